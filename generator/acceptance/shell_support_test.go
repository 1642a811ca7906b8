package acceptance

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/testenv"
)

// userShell is a terminal in an empty folder, with gen and the tests' DSH on PATH, and a throwaway home as the user's own.
type userShell struct {
	t    *testing.T
	home *hosttest.Home
	dir  string
	env  []string
}

func newUserShell(t *testing.T, home *hosttest.Home, env ...string) userShell {
	t.Helper()
	programs := t.TempDir()
	compile := exec.CommandContext(t.Context(), testenv.Program(t, "go"), "build", "-o", programs, "dshgen/cmd/gen")
	if output, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	path := strings.Join([]string{programs, hosttest.Host(t).Tools.String(), os.Getenv("PATH")}, string(filepath.ListSeparator))
	env = append(env, "PATH="+path, "GEN_CACHE="+t.TempDir(), "DSH_HOME="+home.Dir, "DSH_TELEMETRY_DISABLED=1")
	return userShell{t: t, home: home, dir: t.TempDir(), env: append(os.Environ(), env...)}
}

// run returns the output of a script, which must succeed.
func (u userShell) run(script string) string {
	u.t.Helper()
	shell := exec.CommandContext(hosttest.Context(u.t), testenv.Program(u.t, "sh"), "-exc", script)
	shell.Dir, shell.Env = u.dir, u.env
	output, err := shell.CombinedOutput()
	if err != nil {
		u.t.Fatalf("%v\n%s", err, output)
	}
	return string(output)
}
