package scenario

import (
	"sync"

	"dshgen/generator/internal/host"
)

// prompt is a model request that waits for the scenario to answer it.
type prompt struct {
	host.Request
	reply chan host.Reply
}

// agent is one conversation whose model the scenario plays.
type agent struct {
	prompts chan *prompt
	// waiting is the request that is to be answered next, if one has come.
	waiting *prompt
}

func newAgent() *agent { return &agent{prompts: make(chan *prompt)} }

func (a *agent) answer(reply host.Reply) {
	a.waiting.reply <- reply
	a.waiting = nil
}

// switchboard routes DSH's model requests and approval questions to the scenario. It answers "done" for the agents that
// the scenario does not script.
type switchboard struct {
	// closed releases every request that still waits.
	closed chan struct{}

	mu sync.Mutex
	// agents holds nil for a session that is not played.
	agents map[string]*agent
	// awaited is the agent that the next new session is assigned to.
	awaited   *agent
	approves  bool
	questions []string
}

func (b *switchboard) script(request host.Request) host.Reply {
	played := b.agentOf(request.Session)
	if played == nil {
		return host.Reply{}
	}
	waiting := &prompt{Request: request, reply: make(chan host.Reply, 1)}
	for prompts := played.prompts; ; prompts = nil {
		select {
		case prompts <- waiting:
		case reply := <-waiting.reply:
			return reply
		case <-b.closed:
			return host.Reply{}
		case <-request.Context.Done():
			return host.Reply{}
		}
	}
}

func (b *switchboard) agentOf(session string) *agent {
	b.mu.Lock()
	defer b.mu.Unlock()
	if _, known := b.agents[session]; !known {
		b.agents[session], b.awaited = b.awaited, nil
	}
	return b.agents[session]
}

// await returns the agent that the next new session will be.
func (b *switchboard) await() *agent {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.awaited = newAgent()
	return b.awaited
}

func (b *switchboard) release(session string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.agents[session] = nil
}

func (b *switchboard) approve(approval host.Approval) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.questions = append(b.questions, approval.Tool+": "+approval.Reason)
	return b.approves
}

// answerWith sets the user's answer from now on, and returns the questions that were asked since it was last set.
func (b *switchboard) answerWith(approves bool) (questions []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	questions, b.questions, b.approves = b.questions, nil, approves
	return questions
}
