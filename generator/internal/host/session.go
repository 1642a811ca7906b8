package host

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
)

// Session is a root agent in a started DSH.
type Session struct {
	ID  string
	dsh *DSH
}

// SessionOptions shape a new session.
type SessionOptions struct {
	// Cwd is the workspace; the default is the home's Work.
	Cwd string
	// Preset names an agent preset of the web profile.
	Preset string
}

// Exchange is what one prompt or command brought about.
type Exchange struct {
	// Requests are the session's own model requests.
	Requests []Request
	// Kind and Text are a command's result: "success" or "error", and what the user is shown.
	Kind, Text string
	// Failure says why the turn failed, if it did.
	Failure string
}

// Last returns the last model request, which holds the whole conversation; it is zero if there was none.
func (e Exchange) Last() Request {
	if len(e.Requests) == 0 {
		return Request{}
	}
	return e.Requests[len(e.Requests)-1]
}

// NewSession creates a fresh agent. In the web profile it goes through the API that the page uses.
func (d *DSH) NewSession(ctx context.Context, options SessionOptions) (*Session, error) {
	options.Cwd = cmp.Or(options.Cwd, d.home.Work)
	session := d.Session("session-" + strings.ToLower(rand.Text()))
	if d.URL != "" {
		return session, d.createWebSession(ctx, session.ID, options)
	}
	return session, d.ask(ctx, "create", Args{"session": session.ID, "cwd": options.Cwd}, nil)
}

// Session returns a handle on an agent that is already live, such as a subagent or the page's own.
func (d *DSH) Session(id string) *Session { return &Session{ID: id, dsh: d} }

// Resume brings back a session that an earlier run in this home saved.
func (d *DSH) Resume(ctx context.Context, id string) (*Session, error) {
	if d.URL != "" {
		return d.Session(id), d.resumeWebSession(ctx, id)
	}
	return d.Session(id), d.ask(ctx, "resume", Args{"session": id}, nil)
}

// Requests returns the session's model requests in this run.
func (s *Session) Requests() []Request {
	return slices.DeleteFunc(s.dsh.Requests(), func(request Request) bool { return request.Session != s.ID })
}

// Send queues a user's message and does not wait. The model gives these replies first, then follows its script.
func (s *Session) Send(ctx context.Context, text string, replies ...Reply) error {
	s.dsh.model.queue(s.ID, replies)
	if s.dsh.URL != "" {
		return s.dsh.promptWebSession(ctx, s.ID, text)
	}
	return s.ask(ctx, "send", text, nil)
}

// Idle waits until the agent has nothing to do and its log is saved. It returns why its last turn failed, if it did.
func (s *Session) Idle(ctx context.Context) (failure string, err error) {
	err = s.ask(ctx, "idle", "", &failure)
	return failure, err
}

// Settle is Idle, but also waits for the agent's background subagents and the turns that their notices start,
// as the headless profile does before it exits. A release that cannot wait for them only waits for the agent.
func (s *Session) Settle(ctx context.Context) (failure string, err error) {
	err = s.ask(ctx, "settle", "", &failure)
	return failure, err
}

// Cancel interrupts the running turn, as the user's stop button does.
func (s *Session) Cancel(ctx context.Context) error { return s.ask(ctx, "cancel", "", nil) }

// Prompt is Send, then Idle.
func (s *Session) Prompt(ctx context.Context, text string, replies ...Reply) (Exchange, error) {
	return s.exchange(ctx, replies, func(*Exchange) error { return s.Send(ctx, text) })
}

// Command dispatches a line such as "/name input", and waits for any turn that it starts.
func (s *Session) Command(ctx context.Context, line string, replies ...Reply) (Exchange, error) {
	return s.exchange(ctx, replies, func(exchange *Exchange) error { return s.ask(ctx, "command", line, exchange) })
}

func (s *Session) exchange(ctx context.Context, replies []Reply, begin func(*Exchange) error) (Exchange, error) {
	var exchange Exchange
	before := len(s.Requests())
	s.dsh.model.queue(s.ID, replies)
	defer s.dsh.model.dropQueue(s.ID)
	err := begin(&exchange)
	if err == nil {
		exchange.Failure, err = s.Idle(ctx)
	}
	exchange.Requests = s.Requests()[before:]
	return exchange, err
}

// Use has the model make these calls in one reply, and returns their results as the model got them.
func (s *Session) Use(ctx context.Context, calls ...Call) ([]Result, error) {
	exchange, err := s.Prompt(ctx, "Use the tools.", Reply{Calls: calls}, Say("done"))
	if err != nil {
		return nil, err
	}
	if len(exchange.Requests) < 2 || len(exchange.Requests[1].LastResults()) != len(calls) {
		return nil, fmt.Errorf("the tool results never reached the model: %s", cmp.Or(exchange.Failure, "the turn ended first"))
	}
	return exchange.Requests[1].LastResults(), nil
}

// Inventory lists the skills, commands and services that this agent has.
func (s *Session) Inventory(ctx context.Context) (inventory Inventory, err error) {
	err = s.ask(ctx, "inventory", "", &inventory)
	return inventory, err
}

// SkillText returns a skill's body from the registry, before DSH wraps or cuts it for the model.
func (s *Session) SkillText(ctx context.Context, name string) (text string, err error) {
	err = s.ask(ctx, "skill", name, &text)
	return text, err
}

func (s *Session) ask(ctx context.Context, method, text string, result any) error {
	return s.dsh.ask(ctx, method, Args{"session": s.ID, "text": text}, result)
}
