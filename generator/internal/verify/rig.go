package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"dshgen/generator/internal/host"
)

// rig is a throwaway home with one profile, and the DSH that runs in it. The trials of a job's plugins share it, so that
// DSH's slow commands run once however many plugins there are.
type rig struct {
	*job
	profile string
	trials  []*trial
	// stepContext gives a fresh time limit, which the stock DSH needs after a plugin has used up a check's.
	stepContext func() (context.Context, context.CancelFunc)

	home *host.Home
	// before is the profile's composition without the plugins, and copiesBefore the copies of DSH's packages that it held.
	before       composition
	copiesBefore []string
	dsh          *host.DSH
	seen         *observation
	// played counts the scenarios so far, and provoked is what was printed or logged during them.
	played   int
	provoked []string
	// askedIn has a key for each session in which the user was asked for approval.
	askedIn sync.Map
	// done holds the results of the work that the trials share in the current stage.
	done *memo[any]
}

// trialsAtOnce keeps a large set from using up each check's time limit while it waits for the others.
const trialsAtOnce = 12

// exclusiveChecks take over the scripted model or the home, so the plugins take turns at them.
var exclusiveChecks = []string{"scenarios", "settings"}

func (j *job) newRig(profile string) *rig {
	r := &rig{job: j, profile: profile}
	for _, report := range j.reports {
		r.trials = append(r.trials, &trial{rig: r, report: report})
	}
	return r
}

// run takes the trials through the stages together.
func (r *rig) run(ctx context.Context) (err error) {
	r.stepContext = func() (context.Context, context.CancelFunc) {
		return context.WithTimeoutCause(ctx, stepLimit, fmt.Errorf("it did not finish within %s", stepLimit))
	}
	if r.home, err = r.newHome(ctx, r.profile); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.home.Close()) }()
	plans := make([][][]step, len(r.trials))
	for i, t := range r.trials {
		if plans[i] = t.stages(); r.rearrange != nil {
			plans[i] = r.rearrange(plans[i])
		}
	}
	// A check that a stock DSH fails too proves nothing, but the others can still find a fault.
	var stockFault error
	for stage := range plans[0] {
		for _, failure := range r.runTogether(ctx, plans, stage, err != nil) {
			if IsStockFault(failure) {
				stockFault = cmp.Or(stockFault, failure)
			} else {
				err = cmp.Or(err, failure)
			}
		}
	}
	return cmp.Or(err, stockFault)
}

// runTogether runs one stage of each trial's plan.
func (r *rig) runTogether(ctx context.Context, plans [][][]step, stage int, cutShort bool) []error {
	r.done = &memo[any]{}
	var group errgroup.Group
	if group.SetLimit(trialsAtOnce); slices.Contains(exclusiveChecks, plans[0][stage][0].name) {
		group.SetLimit(1)
	}
	failures := make([][]error, len(r.trials))
	for i, t := range r.trials {
		group.Go(func() error {
			failures[i] = t.runStage(ctx, plans[i][stage], cutShort)
			return nil
		})
	}
	_ = group.Wait()
	return slices.Concat(failures...)
}

// shared does a piece of work once in a stage, and gives its result to every trial that asks.
func shared[T any](r *rig, name string, work func() (T, error)) (T, error) {
	result, err := r.done.get(name, func() (any, error) { return work() })
	if err != nil {
		r.unclear.Store(true)
	}
	return result.(T), err
}

// once is shared, for work without a result.
func (r *rig) once(name string, work func() error) error {
	_, err := shared(r, name, func() (bool, error) { return true, work() })
	return err
}

func (r *rig) recordAndAllow(approval host.Approval) bool {
	r.askedIn.Store(approval.Session, true)
	return allow(approval)
}

func (r *rig) packages() []string {
	var names []string
	for _, report := range r.reports {
		names = append(names, report.Package)
	}
	return names
}

// subject is what progress calls the plugins.
func (r *rig) subject() string {
	if len(r.reports) == 1 {
		return r.reports[0].Package
	}
	return count(len(r.reports), "plugin")
}
