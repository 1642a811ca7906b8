package acceptance

import (
	"maps"
	"slices"
	"testing"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

// releaseCheck is a port's main job, or one use of a seam, which must work on every release that can be run.
// The checks of one profile share a DSH, with all their plugins installed, and run one after another.
type releaseCheck struct {
	name string
	// profile is host.Headless or host.Web.
	profile string
	// prepare builds the check's plugins for the release, and may write files in the home.
	prepare func(t *testing.T, release string, home *hosttest.Home) preparedCheck
}

type preparedCheck struct {
	tarballs []string
	// options are merged with those of the other checks, but Model and Approve apply only while this one runs.
	options host.Options
	run     func(t *testing.T, dsh *hosttest.DSH)
}

var releaseChecks []releaseCheck

// onEveryRelease adds a check to TestEveryRelease. Call it beside the feature's other tests, in an init function.
func onEveryRelease(check releaseCheck) { releaseChecks = append(releaseChecks, check) }

// A name such as TestEveryRelease/0.1.2/headless/ars picks one check, and then only its plugins are installed.
func TestEveryRelease(t *testing.T) {
	t.Parallel()
	for _, release := range hosttest.Among(dsh.Tested()...) {
		t.Run(release, func(t *testing.T) {
			t.Parallel()
			for _, profile := range []string{host.Headless, host.Web} {
				t.Run(profile, func(t *testing.T) { runInOneBoot(t, release, profile) })
			}
		})
	}
}

func runInOneBoot(t *testing.T, release, profile string) {
	home := hosttest.Release(release).Home(t, profile)
	prepared := map[string]preparedCheck{}
	var tarballs []string
	shared := host.Options{Config: map[string]any{}}
	for _, check := range releaseChecks {
		if check.profile != profile || !hosttest.Selected(t, check.name) {
			continue
		}
		ready := check.prepare(t, release, home)
		prepared[check.name] = ready
		tarballs = append(tarballs, ready.tarballs...)
		maps.Copy(shared.Config, ready.options.Config)
		shared.Patch += ready.options.Patch + "\n"
		shared.Drivers = append(shared.Drivers, ready.options.Drivers...)
		shared.Env = append(shared.Env, ready.options.Env...)
	}
	if len(prepared) == 0 {
		return
	}
	home.Add(tarballs...)
	booted := home.Start(shared)
	for _, name := range slices.Sorted(maps.Keys(prepared)) {
		t.Run(name, func(t *testing.T) {
			check := prepared[name]
			booted.Raw.Rescript(check.options.Model, check.options.Approve)
			check.run(t, booted.In(t))
		})
	}
}
