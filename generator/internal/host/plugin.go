package host

import "context"

// Outcome is what became of a tool call.
type Outcome struct {
	// Ran is false for a call that was refused before its tool began.
	Ran    bool
	Failed bool
}

// LastCall returns the outcome of the agent's latest tool call. Each outcome is returned only once.
func (s *Session) LastCall(ctx context.Context) (outcome Outcome, err error) {
	err = s.ask(ctx, "lastCall", "", &outcome)
	return outcome, err
}

// Probe has a generated plugin try one of its parts for this agent, and decodes its answer into result.
func (s *Session) Probe(ctx context.Context, plugin, subject string, result any) error {
	return s.dsh.ask(ctx, "probe", Args{"session": s.ID, "plugin": plugin, "text": subject}, result)
}

// Reconfigure restarts a plugin in place, with these settings over those of its row. Nil restores the row's own.
func (d *DSH) Reconfigure(ctx context.Context, plugin string, config Args) error {
	return d.ask(ctx, "reconfigure", Args{"plugin": plugin, "config": config}, nil)
}
