package verify

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/promise"
)

// stepLimit bounds each check, for a plugin that hangs.
const stepLimit = 3 * time.Minute

// trial is the verification of one plugin in one profile, from add to remove.
type trial struct {
	*rig
	report *Report
	checks []*Check
	// added are the rows that the plugin brings.
	added []loaderRow
	// root is the installed package's folder.
	root      string
	hasClient bool
	// promises is nil for a hand-written plugin.
	promises *promise.List
	port     promise.Package

	// found is what a hand-written plugin registered in this profile.
	found *Registered
	// bootWaitsFor and waiting record what lacked a service in this profile. The other profile may have that service.
	bootWaitsFor []string
	waiting      []host.Fiber

	// mu guards what follows, which checks that run in parallel add to.
	mu sync.Mutex
	// idleServers need the user to set something up. Reports that contain one of excuses do not fail the plugin.
	idleServers []promise.Server
	excuses     []string
}

// step is one check. What it returns as an error is the plugin's fault, unless it is a diagnostic that blames the machine.
type step struct {
	name string
	// after names the check that must have passed.
	after string
	// applies is nil for a check that always does.
	applies func() bool
	run     func(context.Context, *Check) error
}

// stages lists the checks in order. Those of one stage run in parallel, in sessions of their own.
func (t *trial) stages() [][]step {
	promised := func(size func(*promise.List) int) func() bool {
		return func() bool { return t.promises != nil && size(t.promises) > 0 }
	}
	return [][]step{
		{{"add", "", nil, t.add}},
		{
			{"files", "add", t.hasPayload, t.files},
			{"programs", "add", promised(func(l *promise.List) int { return len(l.Programs) }), t.programs},
			{"copies", "add", nil, t.copies},
			{"compose", "add", nil, t.compose},
		},
		{{"boot", "compose", nil, t.boot}},
		{{"folder", "boot", t.hasWorkingCopy, t.workingCopy}},
		{{"turn", "boot", nil, t.turn}},
		{{"registered", "turn", func() bool { return t.promises == nil && t.root != "" }, t.registered}},
		{
			{"prompt", "turn", promised(func(l *promise.List) int { return len(l.Sections) }), t.prompt},
			{"skills", "turn", t.hasSkills, t.skills},
			{"commands", "turn", promised(func(l *promise.List) int { return len(l.Commands) }), t.commands},
			t.featureStep("hooks", "hooks", func(l *promise.List) int { return len(l.Hooks) }, t.hooks),
			t.featureStep("servers", "mcp", func(l *promise.List) int { return len(l.Servers) }, t.servers),
			t.featureStep("guard", "protect", func(l *promise.List) int { return len(l.Protected) }, t.guard),
			{"rules", "turn", promised(func(l *promise.List) int { return len(l.Rules) }), t.rules},
			{"lsp", "turn", promised(func(l *promise.List) int { return len(l.LanguageServers) }), t.languageServers},
		},
		// These two checks must know which servers need the user to set something up.
		{
			{"tools", "turn", promised(func(l *promise.List) int { return len(l.Tools) }), t.tools},
			t.featureStep("agents", "delegate", func(l *promise.List) int { return len(l.Agents) }, t.agents),
		},
		// These two replace files of the package for a moment.
		{
			t.featureStep("scripts", "scripts", func(l *promise.List) int { return len(l.Scripts) }, t.scripts),
			{"workflows", "turn", promised(func(l *promise.List) int { return len(l.Workflows) }), t.workflows},
		},
		{{"client", "boot", func() bool { return t.profile == host.Web && t.hasClient }, t.client}},
		{{"page", "turn", t.showsPage, t.browse}},
		{{"scenarios", "turn", promised(func(l *promise.List) int { return len(l.Scenarios) }), t.scenarios}},
		{{"active", "boot", nil, t.active}},
		{{"quiet", "boot", nil, t.quiet}},
		{{"settings", "quiet", t.hasUserSettings, t.userSettings}},
		{{"remove", "compose", nil, t.remove}},
	}
}

// featureStep is a check of a feature's code. Where the package has that code and no promise for it, the check says so.
func (t *trial) featureStep(name, feature string, size func(*promise.List) int, run func(context.Context, *Check) error) step {
	applies := func() bool { return t.promises != nil && (size(t.promises) > 0 || t.port.Has(feature)) }
	return step{name, "turn", applies, func(ctx context.Context, check *Check) error {
		if size(t.promises) > 0 {
			return run(ctx, check)
		}
		check.skip("the package promises nothing to try: an earlier gen built it, or none is on")
		return nil
	}}
}

// runStage returns what attempt gave for each step.
func (t *trial) runStage(ctx context.Context, stage []step, cutShort bool) []error {
	const unfinished = "the verification was cut short"
	failures := make([]error, len(stage))
	var running sync.WaitGroup
	for i, step := range stage {
		applies, untried := step.applies == nil || step.applies(), t.untriedBy(step.name)
		if !applies && untried == nil {
			continue
		}
		check := &Check{Name: step.name, Profile: t.profile}
		t.checks = append(t.checks, check)
		switch {
		case !applies:
			check.Status, check.NotRun = NotRun, untried
		case cutShort:
			check.skip(unfinished)
		case !t.passed(step.after):
			check.skip("%s did not pass", step.after)
		default:
			t.Progress.Say(fmt.Sprintf("verifying %s: %s, %s", t.subject(), t.profile, step.name))
			running.Go(func() {
				if failures[i] = t.attempt(ctx, step, check); IsStockFault(failures[i]) {
					check.skip("it fails without the plugin too")
				} else if failures[i] != nil {
					check.skip(unfinished)
				} else {
					check.NotRun = append(check.NotRun, untried...)
				}
			})
		}
	}
	running.Wait()
	return failures
}

// untriedBy lists what the package itself says that a check cannot try.
func (t *trial) untriedBy(check string) (items []string) {
	if t.promises == nil {
		return nil
	}
	for _, one := range t.promises.Untried {
		if one.Check == check {
			items = append(items, one.Name+": "+one.Reason)
		}
	}
	return items
}

// attempt runs a step, and returns only what must end the whole verification.
func (t *trial) attempt(ctx context.Context, step step, check *Check) error {
	limited, cancel := t.stepContext()
	defer cancel()
	err := step.run(limited, check)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if problem, ok := errors.AsType[diag.Diagnostic](err); ok && problem.Environment {
		return problem
	}
	if err != nil {
		check.fail("%v", err)
	}
	return nil
}

func (t *trial) check(name string) *Check {
	if i := slices.IndexFunc(t.checks, func(c *Check) bool { return c.Name == name }); i >= 0 {
		return t.checks[i]
	}
	return nil
}

func (t *trial) passed(name string) bool {
	check := t.check(name)
	return name == "" || check != nil && check.Status != NotRun && len(check.Problems) == 0
}
