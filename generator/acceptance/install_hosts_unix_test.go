//go:build unix && long

package acceptance

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/testenv"
)

func putFirstOnPath(t *testing.T, dir string) {
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func installExample(t *testing.T, options generator.InstallOptions) (*generator.Installation, error) {
	t.Helper()
	port, err := generator.Load("example")
	if err != nil {
		t.Fatal(err)
	}
	return generator.Install(t.Context(), port, options)
}

func TestInstallInAReleaseNewerThanGen(t *testing.T) {
	home := hosttest.UseAsLocal(t)
	// A real DSH poses as a future one: it reports a later version, and sends its model requests elsewhere.
	dir := t.TempDir()
	launcher := fmt.Sprintf(`#!/bin/sh
[ "$1" = --version ] && exec echo 9.0.0
case "$*" in *remove*) [ -z "$REMOVE_FAILS" ] || exit 1 ;; esac
DEEPSEEK_BASE_URL=${DEEPSEEK_BASE_URL:+$DEEPSEEK_BASE_URL/v9} exec %q "$@"
`, filepath.Join(hosttest.Release(hosttest.Oldest()).Host(t).Tools[0], "dsh"))
	if err := os.WriteFile(filepath.Join(dir, "dsh"), []byte(launcher), 0o755); err != nil {
		t.Fatal(err)
	}
	putFirstOnPath(t, dir)

	refused, err := installExample(t, generator.InstallOptions{Profile: host.Headless})
	if err == nil || refused.Installed || refused.Status != generator.NotRun {
		t.Fatalf("got %v and %+v", err, refused.Verification)
	}
	problem := diag.From(err)[0]
	assertHas(t, problem.Message+problem.Hint, "gen is out of date for DSH 9.0.0", "--unverified")
	assertLacks(t, problem.Hint, "node", "Node", "plugin")

	unverified := generator.InstallOptions{Profile: host.Headless, Unverified: true}
	t.Setenv("REMOVE_FAILS", "1")
	if failed, err := installExample(t, unverified); err == nil || failed.Installed || failed.Status != generator.Failed {
		t.Fatalf("a failed check gave %v and %+v", err, failed.Verification)
	}
	t.Setenv("REMOVE_FAILS", "")
	installed, err := installExample(t, unverified)
	if err != nil || !installed.Installed || installed.Status != generator.NotRun || installed.Diagnostics.Failed() {
		t.Fatalf("got %v and %+v", err, installed.Verification)
	}
	if plugins, _ := home.Raw.Plugins(); !slices.Contains(plugins.Mounted, installed.Package) {
		t.Errorf("the profile has %+v", plugins)
	}
}

func TestInstallInTheWheelsSingleFile(t *testing.T) {
	home := hosttest.UseAsLocal(t)
	wheel := t.TempDir()
	pip := exec.CommandContext(hosttest.Context(t), testenv.Program(t, "python3"), "-m", "pip", "install", "--quiet", "--no-deps", "--target", wheel,
		"--requirement", testenv.Root(t, "generator/internal/host/release/"+dsh.NewestTested()+"/requirements.txt"))
	if out, err := pip.CombinedOutput(); err != nil {
		testenv.Skip(t, "pip cannot install DSH's wheel: %v\n%s", err, out)
	}
	t.Setenv("PYTHONPATH", wheel)
	putFirstOnPath(t, filepath.Join(wheel, "bin"))

	t.Setenv("DSH_HOME", "")
	if _, err := installExample(t, generator.InstallOptions{}); err == nil || !diag.InstallHome.Matches(diag.From(err)[0]) {
		t.Fatalf("without DSH_HOME: %v", err)
	}
	t.Setenv("DSH_HOME", home.Dir)
	result, err := installExample(t, generator.InstallOptions{})
	if err != nil || !result.Installed || result.DSH != dsh.NewestTested() {
		t.Fatalf("got %v and %+v", err, result.Verification)
	}
	for _, check := range result.Checks {
		if ran := check.Status == generator.Passed; ran == (check.Name == "page") {
			t.Errorf("only the page cannot be checked there, but: %+v", check)
		}
	}
	assertHas(t, result.Checks[len(result.Checks)-1].Summary, "single file")
}
