package scenario

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/promise"
)

const (
	// opening is the user's message that starts a turn, when a tool step has no open turn.
	opening = "Go on."
	// subagentWait bounds the wait for a subagent's next request. It may run in the background, where no turn ends with it.
	subagentWait = time.Minute
	// mostRequests ends a turn that the plugin keeps going for ever.
	mostRequests = 100
)

// play is one run of a scenario. Each model request waits for it, so it judges a step before the next one begins.
type play struct {
	Stage
	session *host.Session
	board   *switchboard
	root    *agent
	// turn is nil between turns.
	turn chan ending
}

// ending is how a message or a command ended.
type ending struct {
	host.Exchange
	err error
}

func newPlay(stage Stage, session *host.Session) *play {
	p := &play{Stage: stage, session: session, root: newAgent()}
	p.board = &switchboard{closed: make(chan struct{}), agents: map[string]*agent{session.ID: p.root, "": nil}}
	// Neither a request outside any session, nor what an earlier scenario left running, is a subagent of this one.
	for _, request := range stage.DSH.Requests() {
		if request.Session != session.ID {
			p.board.agents[request.Session] = nil
		}
	}
	stage.DSH.Rescript(p.board.script, p.board.approve)
	return p
}

// end stops the turn that a failed step left open.
func (p *play) end(ctx context.Context) {
	close(p.board.closed)
	if p.turn != nil {
		ctx, cancel := tidying(ctx)
		defer cancel()
		_ = p.session.Cancel(ctx) // A DSH that has gone is reported by the caller.
		<-p.turn
	}
}

func (p *play) steps(ctx context.Context, steps []promise.Step) error {
	for i, step := range steps {
		if step.Tool != "" && p.turn == nil {
			if err := p.step(ctx, fmt.Sprintf("the message that opens a turn for step %d", i+1), promise.Step{User: opening}, false); err != nil {
				return err
			}
		}
		endsTurn := i == len(steps)-1 || steps[i+1].Tool == ""
		if err := p.step(ctx, fmt.Sprintf("step %d (%s)", i+1, nameOf(step)), step, endsTurn); err != nil {
			return err
		}
	}
	return nil
}

func nameOf(step promise.Step) string { return cmp.Or(step.Tool, host.Excerpt(step.User, 40)) }

// step plays one step of the user's session. If it ends the turn, all that the turn still brings is attributed to this
// step.
func (p *play) step(ctx context.Context, where string, step promise.Step, endsTurn bool) error {
	var got observed
	p.board.answerWith(approves(step))
	var child *agent
	if step.Subagent != nil {
		child = p.board.await()
	}
	err := p.begin(ctx, step)
	if err == nil && child != nil {
		err = p.subagent(ctx, where, step, child, &got)
	}
	if err == nil {
		err = p.advance(ctx, step, &got)
	}
	for n := 0; err == nil && endsTurn && p.turn != nil; n++ {
		if n == mostRequests {
			err = errors.New("the turn does not end")
			break
		}
		p.root.answer(host.Reply{})
		err = p.advance(ctx, step, &got)
	}
	got.questions = append(got.questions, p.board.answerWith(false)...)
	return p.conclude(where, step, got, err)
}

func approves(step promise.Step) bool { return !step.Asks.IsZero() && !step.Rejects }

func (p *play) conclude(where string, step promise.Step, got observed, err error) error {
	if err == nil {
		err = p.judge(step, got)
	}
	if _, placed := errors.AsType[*Failure](err); placed || err == nil {
		return err
	}
	return &Failure{Where: where, Problem: err.Error(), Tool: step.Tool, Result: got.result}
}

func (p *play) begin(ctx context.Context, step promise.Step) error {
	if step.Tool != "" {
		if p.root.waiting == nil {
			return errors.New("the turn ends before the model is asked, so it cannot make this call")
		}
		p.root.answer(host.Use(step.Tool, p.fillAll(step.Args)))
		return nil
	}
	text, send := p.fill(step.User), p.session.Prompt
	// As in the web app, a first word that is no command goes to the model. That is how a user loads a skill.
	if word, slashed := strings.CutPrefix(strings.TrimSpace(text), "/"); slashed {
		inventory, err := p.session.Inventory(ctx)
		if err != nil {
			return err
		}
		name := append(strings.Fields(word), "")[0]
		if slices.ContainsFunc(inventory.Commands, func(command host.Command) bool { return command.Name == name }) {
			send = p.session.Command
		}
	}
	turn := make(chan ending, 1)
	p.turn = turn
	go func() {
		exchange, err := send(ctx, text)
		turn <- ending{exchange, err}
	}()
	return nil
}

// advance waits until the model is asked or the turn has ended, unless one of those has happened already.
func (p *play) advance(ctx context.Context, step promise.Step, got *observed) error {
	if p.root.waiting != nil || p.turn == nil {
		return nil
	}
	select {
	case request := <-p.root.prompts:
		return p.asked(ctx, p.root, request, step, got)
	case end := <-p.turn:
		return p.ended(end, step, got)
	}
}

// asked records a model request. The first one after a tool call holds the call's result.
func (p *play) asked(ctx context.Context, who *agent, request *prompt, step promise.Step, got *observed) error {
	who.waiting, got.requests = request, append(got.requests, request.Request)
	if step.Tool == "" || len(got.requests) > 1 {
		return nil
	}
	outcome, err := p.DSH.Session(request.Session).LastCall(ctx)
	if results := request.LastResults(); len(results) > 0 {
		got.result, got.failed = results[0].Text, outcome.Failed
	}
	return err
}

func (p *play) ended(end ending, step promise.Step, got *observed) error {
	p.turn = nil
	switch {
	case end.err != nil:
		return end.err
	case end.Kind == "error":
		got.result, got.failed = end.Text, true
	case end.Failure != "":
		got.result, got.failed = strings.TrimSpace(got.result+"\n"+end.Failure), true
	case step.Tool == "":
		got.result = end.Text
	case len(got.requests) == 0:
		return errors.New("the turn ended before the model had the result")
	}
	return nil
}

// subagent plays the subagent that a step starts, to its last message.
func (p *play) subagent(ctx context.Context, where string, step promise.Step, child *agent, got *observed) error {
	next := func(call promise.Step, seen *observed) error {
		for limit := time.After(subagentWait); !got.failed; {
			select {
			case request := <-child.prompts:
				return p.asked(ctx, child, request, call, seen)
			case request := <-p.root.prompts:
				if err := p.asked(ctx, p.root, request, step, got); err != nil {
					return err
				}
			case end := <-p.turn:
				if err := p.ended(end, step, got); err != nil {
					return err
				}
			case <-limit:
				return fmt.Errorf("no subagent asks the model within %s", subagentWait)
			case <-ctx.Done():
				return context.Cause(ctx)
			}
		}
		return fmt.Errorf("no subagent asks the model: %s", host.Excerpt(got.result, mostQuoted))
	}
	var first observed
	start := promise.Step{Sent: step.Subagent.Sent}
	err := next(start, &first)
	if err := p.conclude(where+", its subagent's start", start, first, err); err != nil {
		return err
	}
	got.questions = p.board.answerWith(false)
	for i, call := range step.Subagent.Calls {
		var seen observed
		p.board.answerWith(approves(call))
		child.answer(host.Use(call.Tool, p.fillAll(call.Args)))
		err := next(call, &seen)
		seen.questions = p.board.answerWith(false)
		if err := p.conclude(fmt.Sprintf("%s, its subagent's call %d (%s)", where, i+1, call.Tool), call, seen, err); err != nil {
			return err
		}
	}
	p.board.release(child.waiting.Session)
	child.answer(host.Say(p.fill(step.Subagent.Says)))
	return nil
}
