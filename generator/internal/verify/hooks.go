package verify

import (
	"context"
	"fmt"
	"strings"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/promise"
)

// commandNotFound is how the runtime reports the exit code of a shell that cannot find a command.
const commandNotFound = "exited with 127"

func (t *trial) hooks(ctx context.Context, check *Check) error {
	// The session never takes a turn, so no hook fires by itself.
	session, err := t.dsh.NewSession(ctx, host.SessionOptions{})
	if err != nil {
		return t.blame(err)
	}
	var items []item
	for i, hook := range t.promises.Hooks {
		remark := new(string)
		try := func(ctx context.Context) error { return t.fire(ctx, session, i, hook, remark) }
		items = append(items, item{name: fmt.Sprintf("the %s hook %s", hook.Event, hook.Label), try: try, remark: remark})
	}
	tried, err := t.tryItems(ctx, check, sideBySide, items)
	check.pass("%s started, each on a harmless event", count(tried, "hook"))
	return err
}

// fire fails a hook only if it cannot start. Its exit code is upstream's choice: many exit with 1 when they have
// nothing to say.
func (t *trial) fire(ctx context.Context, session *host.Session, place int, hook promise.Hook, remark *string) error {
	var answer struct {
		Started          bool
		Failure, Refusal string
		// Untried says why a hook that is no command was not fired.
		Untried string
	}
	if err := session.Probe(ctx, t.report.Package, fmt.Sprintf("hook %d", place), &answer); err != nil {
		return fmt.Errorf("cannot be fired: %w", err)
	}
	if answer.Untried != "" {
		return untriedf("%s", answer.Untried)
	}
	if program := t.lackedProgram(answer.Failure); program != "" {
		t.excuse(hook.Label)
		return untriedf("it needs %s, which is not on PATH", program)
	}
	switch {
	case !answer.Started && strings.Contains(answer.Failure, commandNotFound):
		return fmt.Errorf("cannot start: %s; if that is a program for the user to install, list it under requires", host.Gist(answer.Failure))
	case !answer.Started:
		return fmt.Errorf("cannot start: %s", host.Gist(answer.Failure))
	case answer.Failure != "":
		*remark = "starts, but " + excerpt(answer.Failure)
	case answer.Refusal != "":
		*remark = "objects to a harmless event: " + excerpt(answer.Refusal)
	}
	return nil
}
