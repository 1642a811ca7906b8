package hosttest

import (
	"os"
	"testing"
)

// UseAsLocal makes the tests' DSH the one on PATH, and a throwaway headless home the user's own.
func UseAsLocal(t testing.TB) *Home {
	t.Helper()
	home := Headless(t)
	t.Setenv("PATH", Host(t).Tools.String()+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("DSH_HOME", home.Dir)
	t.Setenv("DSH_TELEMETRY_DISABLED", "1")
	t.Setenv("pnpm_config_store_dir", home.Raw.Scratch("store"))
	return home
}
