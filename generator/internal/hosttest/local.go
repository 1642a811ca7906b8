package hosttest

import (
	"os"
	"testing"

	"dshgen/generator/internal/host"
)

// UseAsLocal makes the tests' DSH the one on PATH, and a throwaway headless home the user's own.
func UseAsLocal(t testing.TB) *Home {
	t.Helper()
	return Release(Default()).UseAsLocal(t)
}

// UseAsLocal makes this release the one on PATH, and a throwaway headless home the user's own.
func (r Release) UseAsLocal(t testing.TB) *Home {
	t.Helper()
	home := r.Home(t, host.Headless)
	t.Setenv("PATH", r.Host(t).Tools.String()+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("DSH_HOME", home.Dir)
	t.Setenv("DSH_TELEMETRY_DISABLED", "1")
	t.Setenv("pnpm_config_store_dir", home.Raw.Scratch("store"))
	return home
}
