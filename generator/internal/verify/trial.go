package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/promise"
)

// stepLimit bounds each check, for a plugin that hangs.
const stepLimit = 3 * time.Minute

// trial is a plugin's life in one profile, from add to remove.
type trial struct {
	*job
	profile string
	checks  []*Check
	// stepContext gives a fresh time limit, which the stock host needs after a plugin has used up a check's.
	stepContext func() (context.Context, context.CancelFunc)

	home *host.Home
	// before is the profile's composition without the plugin, and added the rows that the plugin brings.
	before composition
	added  []loaderRow
	// root is the installed package's folder.
	root      string
	hasClient bool
	// promises is nil for a hand-written plugin.
	promises *promise.List
	// sharesStderr reports upstream programs that print on DSH's stderr when all is well.
	sharesStderr bool

	dsh  *host.DSH
	seen *observation
	// found is what a hand-written plugin registered in this profile.
	found *Registered
	// bootWaitsFor and waiting hold what lacked services here, which the other profile may have.
	bootWaitsFor []string
	waiting      []host.Fiber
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

func (t *trial) steps() []step {
	promised := func(size func(*promise.List) int) func() bool {
		return func() bool { return t.promises != nil && size(t.promises) > 0 }
	}
	showsPage := func() bool { return t.profile == host.Web && (t.Web || t.hasClient) }
	return []step{
		{"add", "", nil, t.add},
		{"copies", "add", nil, t.copies},
		{"compose", "add", nil, t.compose},
		{"boot", "compose", nil, t.boot},
		{"turn", "boot", nil, t.turn},
		{"registered", "turn", func() bool { return t.promises == nil && t.root != "" }, t.registered},
		{"prompt", "turn", promised(func(l *promise.List) int { return len(l.Sections) }), t.prompt},
		{"tools", "turn", promised(func(l *promise.List) int { return len(l.Tools) }), t.tools},
		{"skills", "turn", t.hasSkills, t.skills},
		{"commands", "turn", promised(func(l *promise.List) int { return len(l.Commands) }), t.commands},
		{"client", "boot", func() bool { return t.profile == host.Web && t.hasClient }, t.client},
		{"page", "turn", showsPage, t.browse},
		{"active", "boot", nil, t.active},
		{"quiet", "boot", nil, t.quiet},
		{"settings", "quiet", t.hasUserSettings, t.userSettings},
		{"remove", "compose", nil, t.remove},
	}
}

func (t *trial) run(ctx context.Context) (err error) {
	t.stepContext = func() (context.Context, context.CancelFunc) {
		return context.WithTimeoutCause(ctx, stepLimit, fmt.Errorf("it did not finish within %s", stepLimit))
	}
	if t.home, err = t.newHome(ctx, t.profile); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, t.home.Close()) }()
	// A check that the stock host fails too proves nothing, but the others can still find a fault.
	var stockFault error
	for _, step := range t.steps() {
		if step.applies != nil && !step.applies() {
			continue
		}
		check := &Check{Name: step.name, Profile: t.profile}
		t.checks = append(t.checks, check)
		if err == nil && !t.passed(step.after) {
			check.skip("%s did not pass", step.after)
			continue
		}
		if err == nil {
			t.Progress.Say(fmt.Sprintf("verifying %s: %s, %s", t.report.Package, t.profile, step.name))
			err = t.attempt(ctx, step, check)
		}
		if IsStockFault(err) {
			check.skip("it fails without the plugin too")
			stockFault, err = cmp.Or(stockFault, err), nil
		} else if err != nil {
			check.skip("the verification was cut short")
		}
	}
	return cmp.Or(err, stockFault)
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
