package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/scenario"
)

// scenarios runs the spec's tests one at a time, and after the other checks, since they may change the plugin's settings.
func (t *trial) scenarios(ctx context.Context, check *Check) error {
	defer t.dsh.Rescript(nil, allow)
	before := noiseOf(t.home, t.dsh)
	var items []item
	for i, one := range t.promises.Scenarios {
		stage := scenario.Stage{
			DSH: t.dsh, Plugin: t.report.Package, Root: t.root, Workspace: t.home.Scratch(fmt.Sprintf("scenario-%d", t.played+i+1)),
		}
		try := func(context.Context) error {
			ctx, cancel := t.stepContext()
			defer cancel()
			return t.judgeScenario(stage.Run(ctx, one))
		}
		items = append(items, item{name: fmt.Sprintf("%q", one.Name), try: try})
	}
	t.played += len(items)
	// Each scenario has a time limit of its own, in place of the check's.
	tried, err := t.tryItems(context.WithoutCancel(ctx), check, 1, items)
	// A scenario may provoke a fault to see it handled, and its own assertions judge that.
	t.provoked = append(t.provoked, without(noiseOf(t.home, t.dsh), before)...)
	check.pass("%s passed", count(tried, "scenario"))
	return err
}

// judgeScenario turns a failure into "not run" if its cause is something that the user or the machine lacks.
func (t *trial) judgeScenario(err error) error {
	failure, ok := errors.AsType[*scenario.Failure](err)
	if !ok {
		return err
	}
	if program := t.lackedProgram(failure.Result); program != "" {
		return untriedf("it needs %s, which is not on PATH", program)
	}
	if t.ofIdleServer(failure.Tool) {
		return untriedf("it calls %s, whose server was not run", failure.Tool)
	}
	runsScripts := slices.ContainsFunc(t.promises.Scripts, func(script promise.Script) bool { return script.Tool == failure.Tool })
	if failure.Tool == dsh.ToolBash || runsScripts {
		return t.blameShell(err)
	}
	return err
}
