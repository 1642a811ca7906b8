// Package testenv finds what tests need from outside the Go module, and skips a test that lacks it.
package testenv

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// NoSkip names the variable that turns every skip into a failure when it is 1.
const NoSkip = "GEN_TEST_NO_SKIP"

// Skip ends a test that lacks a component. Under NoSkip the test fails instead.
func Skip(t testing.TB, format string, args ...any) {
	t.Helper()
	reason := fmt.Sprintf(format, args...)
	if os.Getenv(NoSkip) == "1" {
		t.Fatalf("%s=1 forbids this skip: %s", NoSkip, reason)
	}
	t.Skip(reason)
}

// startDir is read before any test can change the working directory.
var startDir, _ = os.Getwd()

// Root returns a slash path under the repository's root as an absolute path; "." is the root itself.
func Root(t testing.TB, path string) string {
	t.Helper()
	for dir := startDir; ; dir = filepath.Dir(dir) {
		if exists(filepath.Join(dir, "go.mod")) {
			return filepath.Join(dir, filepath.FromSlash(path))
		}
		if dir == filepath.Dir(dir) {
			t.Fatalf("no go.mod in %s or above it", startDir)
		}
	}
}

// NodeModule returns the real folder of an npm package among the repository's development dependencies.
func NodeModule(t testing.TB, name string) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(Root(t, "node_modules/"+name))
	if err != nil {
		Skip(t, "the npm package %s is not installed; `make test` installs it", name)
	}
	return dir
}

// Program returns the path of a program on PATH.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Skip(t, "%s is not on PATH", name)
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
