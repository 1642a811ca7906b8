package host

import (
	"io"
	"net/http"
	"slices"
	"sync"
	"time"
)

// Script plays the model. It is called from many goroutines, and may block.
type Script func(Request) Reply

// Reply is the model's answer. The zero Reply says "done".
type Reply struct {
	Text string
	// Calls are made in parallel.
	Calls []Call
	// Status, if set, answers with that HTTP error, and Text as its message.
	Status int
	Delay  time.Duration
}

// Call is one tool call; its arguments are JSON.
type Call struct {
	Tool, Arguments string
}

// Args are a tool's arguments.
type Args = map[string]any

// NewCall returns a call with args as its JSON arguments.
func NewCall(tool string, args Args) Call {
	if args == nil {
		args = Args{}
	}
	return Call{Tool: tool, Arguments: string(mustJSON(args))}
}

// Say returns a reply that ends the turn.
func Say(text string) Reply { return Reply{Text: text} }

// Use returns a reply that calls one tool.
func Use(tool string, args Args) Reply { return Reply{Calls: []Call{NewCall(tool, args)}} }

// Steps returns a script that gives the first session these replies in order, and says "done" to all else.
func Steps(replies ...Reply) Script {
	var once sync.Once
	var first string
	return func(request Request) Reply {
		once.Do(func() { first = request.Session })
		if step := request.Step(); request.Session == first && step < len(replies) {
			return replies[step]
		}
		return Reply{}
	}
}

// model answers DSH's requests and records them.
type model struct {
	mu       sync.Mutex
	script   Script
	requests []Request
	// queued holds each session's next replies, which come before the script's.
	queued map[string][]Reply
}

func (m *model) serve(wire protocol, w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	request, err := wire.decode(body)
	if err != nil {
		wire.write(w, Reply{Status: http.StatusBadRequest, Text: err.Error()})
		return
	}
	request.Session, request.Context = r.Header.Get("X-Deepseek-Harness-Session-Id"), r.Context()
	reply := m.answer(request)
	if reply.Text == "" && len(reply.Calls) == 0 {
		reply.Text = "done"
	}
	select {
	case <-time.After(reply.Delay):
		wire.write(w, reply)
	case <-r.Context().Done():
	}
}

func (m *model) answer(request Request) Reply {
	if script := m.record(request); script != nil {
		return script(request)
	}
	return Reply{}
}

// record notes a request, and returns what answers it: the reply that was queued for it, or else the script.
func (m *model) record(request Request) Script {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests = append(m.requests, request)
	queue := m.queued[request.Session]
	if len(queue) == 0 {
		return m.script
	}
	m.queued[request.Session] = queue[1:]
	return func(Request) Reply { return queue[0] }
}

func (m *model) setScript(script Script) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.script = script
}

func (m *model) queue(session string, replies []Reply) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.queued[session] = slices.Concat(m.queued[session], replies)
}

func (m *model) dropQueue(session string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.queued, session)
}

func (m *model) recorded() []Request {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.requests)
}
