package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/promise"
)

// workflows has DSH's engine load each script. What a script does depends on what its agents say, so a return is put
// before its first statement for the call.
func (t *trial) workflows(ctx context.Context, check *Check) error {
	var items []item
	for _, workflow := range t.promises.Workflows {
		items = append(items, item{name: "the workflow " + workflow.Name, try: func(ctx context.Context) error { return t.loadWorkflow(ctx, workflow) }})
	}
	tried, err := t.tryItems(ctx, check, sideBySide, items)
	check.pass("%s loaded by DSH's engine, and stopped before the first statement", count(tried, "workflow"))
	return err
}

func (t *trial) loadWorkflow(ctx context.Context, workflow promise.Workflow) (err error) {
	if !slices.Contains(t.seen.request.ToolNames(), dsh.ToolWorkflow) {
		return untriedf("this profile lacks DSH's %s tool", dsh.ToolWorkflow)
	}
	script, err := t.read(workflow.File)
	if err != nil {
		return fmt.Errorf("has no script in the package: %w", err)
	}
	restore, err := t.replace(workflow.File, "return 6 * args;"+script)
	if err != nil {
		return fmt.Errorf("cannot be tried: %w", err)
	}
	defer func() { err = errors.Join(err, restore()) }()
	call, err := callAlone(ctx, t.dsh, workflow.Tool, host.Args{"name": workflow.Name, "args": 7007})
	switch {
	case err != nil:
		return err
	case !call.Ran, strings.Contains(call.text, ruleRefusal):
		return refusedFirst(call)
	case call.Failed || !strings.Contains(call.text, "42042"):
		return fmt.Errorf("does not start: %s", excerpt(call.text))
	}
	return nil
}
