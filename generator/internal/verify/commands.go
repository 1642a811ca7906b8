package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/placeholder"
	"dshgen/generator/internal/promise"
)

// probeInput has what naive substitution damages: replacement patterns, a template, and quotes.
const probeInput = `gen-verify a$&b $1 {{x}} "two words"`

// probeWords is probeInput as a shell would split it.
func probeWords() []string { return []string{"gen-verify", "a$&b", "$1", "{{x}}", "two words"} }

func (t *trial) commands(ctx context.Context, check *Check) error {
	var items []item
	for _, command := range t.promises.Commands {
		items = append(items, item{name: "/" + command.Name, try: func(ctx context.Context) error { return t.dispatch(ctx, command) }})
	}
	tried, err := t.tryItems(ctx, check, sideBySide, items)
	check.pass("%s dispatched, each with its input", count(tried, "command"))
	return err
}

// dispatch runs one command on a fresh agent. Its error completes a sentence that begins with the command.
func (t *trial) dispatch(ctx context.Context, command promise.Command) error {
	i := slices.Index(commandNames(t.seen), command.Name)
	if i < 0 {
		return errors.New("is not registered")
	}
	input := command.Input
	if command.File != "" {
		input = probeInput
	}
	if input != "" && t.seen.inventory.Commands[i].Hint == "" {
		return errors.New("has no input hint, so the web app would send it to the model as chat when it has input")
	}
	session, err := t.dsh.NewSession(ctx, host.SessionOptions{})
	if err != nil {
		return fmt.Errorf("has no session to run in: %w", err)
	}
	exchange, err := session.Command(ctx, strings.TrimSpace("/"+command.Name+" "+input))
	switch {
	case err != nil:
		return fmt.Errorf("cannot be dispatched: %w", err)
	case exchange.Kind != "success":
		return fmt.Errorf("fails: %s", exchange.Text)
	case isUntriable(exchange.Failure):
		return untriedf("%s", excerpt(exchange.Failure))
	case exchange.Failure != "":
		return fmt.Errorf("starts a turn that fails: %s", exchange.Failure)
	case command.File == "":
		return nil
	case len(exchange.Requests) == 0:
		return errors.New("sends nothing to the model")
	}
	text, err := t.read(command.File)
	if err != nil {
		return fmt.Errorf("has no text in the package: %w", err)
	}
	got := exchange.Requests[0].UserText()
	if command.Fork {
		got = t.subagentTasks()
	}
	values := placeholder.Values{Root: t.root, Input: probeInput, Words: probeWords()}
	if lack := lacking(placeholder.Known(text, values), got); lack != "" {
		return fmt.Errorf("does not give the model its prompt as written: %s", lack)
	}
	if !placeholder.TakesInput(text) && !strings.Contains(got, probeInput) {
		return errors.New("drops or changes the user's input")
	}
	return nil
}

// isUntriable reports whether a shell line failed, as many rightly do in an empty workspace, or a fork lacks another
// plugin's agent. Neither is a fault of the package.
func isUntriable(failure string) bool {
	return slices.ContainsFunc([]string{": its shell line `", "a shell line cannot quote it", ", which no installed plugin has"},
		func(cause string) bool { return strings.Contains(failure, cause) })
}

// subagentTasks joins the first message of every session. A fork's text is one of them.
func (t *trial) subagentTasks() string {
	var tasks strings.Builder
	for _, request := range t.dsh.Requests() {
		if request.Step() == 0 {
			tasks.WriteString(request.UserText())
		}
	}
	return tasks.String()
}
