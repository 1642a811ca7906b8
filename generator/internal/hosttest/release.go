package hosttest

import (
	"cmp"
	"os"
	"testing"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
)

// Release is a DSH release that tests can run.
type Release string

// Default returns the release that tests run unless they name one: GEN_TEST_DSH, or else the newest.
func Default() string { return cmp.Or(os.Getenv("GEN_TEST_DSH"), dsh.NewestTested()) }

// Oldest returns the oldest release that tests run.
func Oldest() string { return dsh.Tested()[0] }

// Host returns the release, and installs it on first use.
func (r Release) Host(t testing.TB) *host.Host {
	t.Helper()
	installed, err := host.Setup(t.Context(), string(r), func(step string) { t.Log(step) })
	skipIfMissing(t, err)
	return installed
}

// Home returns a home whose profile has these tarballs added.
func (r Release) Home(t testing.TB, profile string, tarballs ...string) *Home {
	t.Helper()
	raw, err := r.Host(t).NewHome(profile)
	must(t, err)
	t.Cleanup(func() { must(t, raw.Close()) })
	home := &Home{Dir: raw.Dir, Work: raw.Work, Raw: raw, t: t}
	if len(tarballs) > 0 {
		home.Add(tarballs...)
	}
	return home
}

// Host returns the default release.
func Host(t testing.TB) *host.Host {
	t.Helper()
	return Release(Default()).Host(t)
}

// Headless returns a home of the default release whose headless profile has these tarballs added.
func Headless(t testing.TB, tarballs ...string) *Home {
	t.Helper()
	return Release(Default()).Home(t, host.Headless, tarballs...)
}

// Web returns a home of the default release whose web profile has these tarballs added.
func Web(t testing.TB, tarballs ...string) *Home {
	t.Helper()
	return Release(Default()).Home(t, host.Web, tarballs...)
}
