package hosttest

import (
	"testing"

	"dshgen/generator/internal/host"
)

// Session is one agent.
type Session struct {
	ID  string
	Raw *host.Session
	t   testing.TB
}

// Prompt sends a user's message and waits for its turn, which must succeed.
// The model gives these replies first, then follows its script.
func (s *Session) Prompt(text string, replies ...host.Reply) host.Exchange {
	s.t.Helper()
	exchange, err := s.Raw.Prompt(Context(s.t), text, replies...)
	must(s.t, err)
	if exchange.Failure != "" {
		s.t.Fatalf("the turn for %q failed: %s", text, exchange.Failure)
	}
	return exchange
}

// Command dispatches "/name input" and waits for any turn that it starts. Its result may be an error.
func (s *Session) Command(line string, replies ...host.Reply) host.Exchange {
	s.t.Helper()
	exchange, err := s.Raw.Command(Context(s.t), line, replies...)
	must(s.t, err)
	return exchange
}

// Use has the model call a tool, and returns the result that the model got.
func (s *Session) Use(tool string, args host.Args) string {
	s.t.Helper()
	results, err := s.Raw.Use(Context(s.t), host.NewCall(tool, args))
	must(s.t, err)
	return results[0].Text
}

// Bash is Use for a shell command.
func (s *Session) Bash(command string) string {
	s.t.Helper()
	return s.Use("bash", host.Args{"command": command, "description": "Run the test's command"})
}

// Send queues a user's message and does not wait.
func (s *Session) Send(text string, replies ...host.Reply) {
	s.t.Helper()
	must(s.t, s.Raw.Send(Context(s.t), text, replies...))
}

// Idle waits for the agent, and returns why its last turn failed, if it did.
func (s *Session) Idle() string {
	s.t.Helper()
	failure, err := s.Raw.Idle(Context(s.t))
	must(s.t, err)
	return failure
}

// Settle waits for the agent and its background subagents, and returns why its last turn failed, if it did.
func (s *Session) Settle() string {
	s.t.Helper()
	failure, err := s.Raw.Settle(Context(s.t))
	must(s.t, err)
	return failure
}

// Cancel interrupts the running turn.
func (s *Session) Cancel() {
	s.t.Helper()
	must(s.t, s.Raw.Cancel(Context(s.t)))
}

// Requests returns the session's model requests.
func (s *Session) Requests() []host.Request { return s.Raw.Requests() }

// Inventory lists the agent's skills, commands and services.
func (s *Session) Inventory() host.Inventory {
	s.t.Helper()
	inventory, err := s.Raw.Inventory(Context(s.t))
	must(s.t, err)
	return inventory
}
