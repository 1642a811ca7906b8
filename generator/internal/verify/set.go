package verify

import (
	"context"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/host"
)

// Neighbour is a plugin that the user's profile already has. It runs beside those being verified, and is not checked itself.
type Neighbour struct {
	Name, Tarball string
	// SharesStderr reports that it may print on DSH's stderr when nothing is wrong.
	SharesStderr bool
}

// RunSet is Run for several plugins in one DSH, in place of the request's Tarball. The reports are in the tarballs' order.
func (v *Verifier) RunSet(ctx context.Context, request Request, tarballs []string) ([]*Report, error) {
	reports, err := v.runAndNarrow(ctx, request, tarballs)
	if len(request.Neighbours) == 0 {
		return reports, err
	}
	beside := Check{Name: "beside", Status: Passed, Summary: "it ran with " + count(len(request.Neighbours), "other plugin") + " of your profile"}
	// A neighbour may need settings that the throwaway home lacks. That must not keep every other plugin out of the profile.
	if IsStockFault(err) {
		beside.skip("your profile's other plugins do not run in a fresh home, so it was verified without them")
		beside.note("%s", excerpt(diag.From(err)[0].Message))
		request.Neighbours = nil
		reports, err = v.runAndNarrow(ctx, request, tarballs)
	}
	for _, report := range reports {
		if err == nil {
			report.Checks = slices.Insert(report.Checks, 1, beside) // After the manifest's, the other check of no one profile.
		}
	}
	return reports, err
}

func (j *job) addNeighbours(ctx context.Context, home *host.Home) error {
	if len(j.Neighbours) == 0 {
		return nil
	}
	arguments := []string{"--ignore-scripts"}
	for _, neighbour := range j.Neighbours {
		arguments = append(arguments, neighbour.Tarball)
	}
	if _, err := home.AddSpecifiers(ctx, arguments...); err != nil && ctx.Err() == nil {
		return diag.Environmentf(diag.VerifyHost, "they cannot be added: %v", err)
	}
	return context.Cause(ctx)
}

// runAndNarrow verifies the plugins together. After a failure that names none of them, it verifies each half apart, until
// it has found those at fault.
func (v *Verifier) runAndNarrow(ctx context.Context, request Request, tarballs []string) ([]*Report, error) {
	j := &job{Verifier: v, Request: request, tarballs: tarballs}
	if err := j.run(ctx); err != nil || !anyFailed(j.reports) {
		return j.reports, err
	}
	if len(tarballs) == 1 || !j.unclear.Load() {
		return j.reports, j.replayAlone(ctx)
	}
	var apart []*Report
	for half := range slices.Chunk(tarballs, (len(tarballs)+1)/2) {
		reports, err := v.runAndNarrow(ctx, request, half)
		if err != nil {
			return j.reports, err
		}
		apart = append(apart, reports...)
	}
	if anyFailed(apart) {
		return apart, nil
	}
	for _, report := range j.reports {
		if failed := report.failures(); len(failed) > 0 {
			failed[0].note("it passes in a smaller set, so some of these plugins do not work together")
		}
	}
	return j.reports, j.replayAlone(ctx)
}

// replayAlone gives scenarios that failed among other plugins a DSH of their own. A scenario describes its plugin alone,
// and another may rightly refuse one of its calls, or ask the user first.
func (j *job) replayAlone(ctx context.Context) error {
	if len(j.tarballs)+len(j.Neighbours) == 1 {
		return nil
	}
	for i, report := range j.reports {
		failed := report.failures()
		if len(failed) != 1 || failed[0].Name != "scenarios" {
			continue
		}
		alone := &job{Verifier: j.Verifier, Request: j.Request, tarballs: j.tarballs[i : i+1]}
		alone.Neighbours = nil
		if err := alone.run(ctx); err != nil {
			return err
		}
		if replayed := alone.reports[0].check("scenarios"); alone.reports[0].Status == Passed {
			replayed.note("among the other plugins it goes otherwise: %s", strings.Join(failed[0].Problems, "; "))
			*failed[0] = *replayed
			report.conclude(true)
		}
	}
	return nil
}

func anyFailed(reports []*Report) bool {
	return slices.ContainsFunc(reports, func(report *Report) bool { return report.Status == Failed })
}

func (r *Report) failures() []*Check {
	var failed []*Check
	for i := range r.Checks {
		if r.Checks[i].Status == Failed {
			failed = append(failed, &r.Checks[i])
		}
	}
	return failed
}
