//go:build long

package install_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/install"
)

const name = "@acme/kit"

func packed(t *testing.T, files map[string]string) install.Package {
	t.Helper()
	tarball := hosttest.Tarball(t, files)
	data, err := os.ReadFile(tarball)
	if err != nil {
		t.Fatal(err)
	}
	return install.Package{Name: name, Tarball: tarball, SHA256: fmt.Sprintf("%x", sha256.Sum256(data))}
}

func TestFailureLeavesTheProfileAsItWas(t *testing.T) {
	// The oldest release installs a broken bundle silently; later ones undo that themselves, if pnpm can.
	for _, release := range []string{hosttest.Oldest(), hosttest.Default()} {
		t.Run(release, func(t *testing.T) { testFailures(t, hosttest.Release(release).UseAsLocal(t)) })
	}
}

func testFailures(t *testing.T, home *hosttest.Home) {
	target, err := install.Find(t.Context(), host.Headless)
	if err != nil {
		t.Fatal(err)
	}
	turn, err := target.TakeTurn(t.Context(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	defer turn.End()
	sound := packed(t, hosttest.Plugin("sound", "export function apply() {}"))
	sound.Name = "sound"
	// pnpm installs this one happily; the fault shows only once its code is in place.
	patchless := hosttest.Plugin(name, "// broken")
	delete(patchless, "cordis.patch.yml")
	broken := packed(t, patchless)
	refuse := func(pkg install.Package, cause string) {
		t.Helper()
		if _, err := turn.Add(t.Context(), sound, pkg); err == nil || diag.From(err)[0].Code != "install-failed" || !strings.Contains(err.Error(), cause) {
			t.Fatalf("want a failure with %q, got %v", cause, err)
		}
	}

	refuse(broken, "cordis.patch.yml")
	if plugins, _ := target.Plugins(); len(plugins.Installed) > 0 || slices.Contains(plugins.Mounted, name) {
		t.Errorf("after a failed first install the profile has %+v", plugins)
	}

	// The first build is added by hand, and its tarball is then deleted, as a later gen build does.
	const code = "export function apply() { console.log('the first build runs') }"
	first := packed(t, hosttest.Plugin(name, code))
	if _, err := target.Host.Run(t.Context(), "plugin", "--profile", host.Headless, "add", first.Tarball); err != nil {
		t.Fatal(err)
	}
	if err := os.Remove(first.Tarball); err != nil {
		t.Fatal(err)
	}
	refuse(broken, "cordis.patch.yml")
	corrupt := packed(t, hosttest.Plugin(name, "// corrupt"))
	if err := os.Truncate(corrupt.Tarball, 40); err != nil {
		t.Fatal(err)
	}
	refuse(corrupt, "nothing was installed")
	if stdout := home.Turn("hello", host.Options{}).Raw.Output().Stdout; !strings.Contains(stdout, "the first build runs") {
		t.Errorf("the earlier install no longer runs: %q", stdout)
	}

	second := packed(t, hosttest.Plugin(name, "// second"))
	added, err := turn.Add(t.Context(), second)
	if err != nil || !added[0].Replaced {
		t.Fatalf("got %+v, %v", added, err)
	}
	if kept, _ := filepath.Glob(filepath.Join(home.Dir, "gen-packages", "*", "*", "*", "*.tgz")); !slices.Equal(kept, []string{added[0].Tarball}) {
		t.Errorf("the kept tarballs are %v", kept)
	}
	if left, _ := filepath.Glob(filepath.Join(home.Dir, "profiles", ".gen*")); len(left) > 0 {
		t.Errorf("DSH's home still holds %v", left)
	}

	// Adding the same build again mends its files.
	index := filepath.Join(target.PackageDir(name), "index.js")
	if err := os.Remove(index); err != nil {
		t.Fatal(err)
	}
	_, err = turn.Add(t.Context(), second)
	if data, _ := os.ReadFile(index); err != nil || string(data) != "// second" {
		t.Errorf("got %v and %q", err, data)
	}
}
