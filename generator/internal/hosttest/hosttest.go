// Package hosttest wraps package host for tests: a missing component skips, an error is fatal,
// every wait is bounded, and all is cleaned up. Call its methods from the test's own goroutine;
// elsewhere use the Raw fields.
package hosttest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/testenv"
)

// patience is the timeout of each step. It allows for a loaded machine; a passing test never waits for it.
const patience = 3 * time.Minute

// Context returns a context for one step.
func Context(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeoutCause(context.Background(), patience, fmt.Errorf("no answer within %s", patience))
	t.Cleanup(cancel)
	return ctx
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func skipIfMissing(t testing.TB, err error) {
	t.Helper()
	if problem, ok := errors.AsType[diag.Diagnostic](err); ok && problem.Environment {
		testenv.Skip(t, "%s (%s)", problem.Message, problem.Hint)
	}
	must(t, err)
}

// Browser returns the Chromium that tests run.
func Browser(t testing.TB) *host.Browser {
	t.Helper()
	browser, err := Host(t).Browser(t.Context(), func(step string) { t.Log(step) })
	skipIfMissing(t, err)
	return browser
}

// Eventually waits for something that gives no signal of its own, such as a file or a background agent.
func Eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Home is a throwaway DSH home.
type Home struct {
	// Dir is DSH_HOME, and Work the workspace.
	Dir, Work string
	Raw       *host.Home
	t         testing.TB
}

// In returns the same home for use in a subtest.
func (h *Home) In(t testing.TB) *Home { return &Home{Dir: h.Dir, Work: h.Work, Raw: h.Raw, t: t} }

// Upgrade makes later runs in this home use another release, as a user's upgrade does.
func (h *Home) Upgrade(release string) {
	h.t.Helper()
	h.Raw.UseHost(Release(release).Host(h.t))
}

// Add installs tarballs.
func (h *Home) Add(tarballs ...string) {
	h.t.Helper()
	_, err := h.Raw.Add(Context(h.t), tarballs...)
	must(h.t, err)
}

// Remove uninstalls a package.
func (h *Home) Remove(name string) {
	h.t.Helper()
	_, err := h.Raw.Remove(Context(h.t), name)
	must(h.t, err)
}

// PackageDir returns where a package is installed.
func (h *Home) PackageDir(name string) string { return h.Raw.PackageDir(name) }

// Write writes a file in the workspace, and returns its absolute path.
func (h *Home) Write(name, content string) string {
	h.t.Helper()
	path := filepath.Join(h.Work, filepath.FromSlash(name))
	must(h.t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(h.t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

// Read reads a file in the workspace.
func (h *Home) Read(name string) string {
	h.t.Helper()
	data, err := os.ReadFile(filepath.Join(h.Work, filepath.FromSlash(name)))
	must(h.t, err)
	return string(data)
}

// Turn runs `dsh --profile headless task` to a successful end.
func (h *Home) Turn(task string, options host.Options) *DSH {
	h.t.Helper()
	return h.wrap(h.Raw.Turn(Context(h.t), task, options))
}

// Start boots the profile and leaves it running.
func (h *Home) Start(options host.Options) *DSH {
	h.t.Helper()
	return h.wrap(h.Raw.Start(Context(h.t), options))
}

func (h *Home) wrap(raw *host.DSH, err error) *DSH {
	h.t.Helper()
	if raw != nil {
		h.t.Cleanup(func() {
			if h.t.Failed() {
				h.t.Logf("DSH's stderr:\n%s\nDSH's log: %+v", raw.Output().Stderr, raw.Logs())
			}
		})
	}
	must(h.t, err)
	return &DSH{Raw: raw, home: h, t: h.t}
}
