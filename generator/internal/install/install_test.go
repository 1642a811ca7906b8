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
	// pnpm installs this one happily; the fault shows only once its code is in place.
	patchless := hosttest.Plugin(name, "// broken")
	delete(patchless, "cordis.patch.yml")
	broken := packed(t, patchless)
	refuse := func(pkg install.Package, cause string) {
		t.Helper()
		if _, err := target.Add(t.Context(), pkg); err == nil || diag.From(err)[0].Code != "install-failed" || !strings.Contains(err.Error(), cause) {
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

	second, err := target.Add(t.Context(), packed(t, hosttest.Plugin(name, "// second")))
	if err != nil || !second.Replaced {
		t.Fatalf("got %+v, %v", second, err)
	}
	if kept, _ := filepath.Glob(filepath.Join(filepath.Dir(second.Tarball), "*")); !slices.Equal(kept, []string{second.Tarball}) {
		t.Errorf("the kept tarballs are %v", kept)
	}
	if left, _ := filepath.Glob(filepath.Join(target.Folder, ".gen*")); len(left) > 0 {
		t.Errorf("the profile still holds %v", left)
	}
}

func TestUnknownProfileIsRefused(t *testing.T) {
	hosttest.UseAsLocal(t)
	for profile, mend := range map[string]string{"wbe": `did you mean "web"?`, "../web": "give a name", "--help": "give a name", "Desktop": "Add plugin"} {
		_, err := install.Find(t.Context(), profile)
		if problems := diag.From(err); len(problems) != 1 || problems[0].Environment || !strings.Contains(problems[0].Hint, mend) {
			t.Errorf("%s: got %+v", profile, problems)
		}
	}
}
