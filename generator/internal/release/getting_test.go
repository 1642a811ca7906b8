//go:build long

package release_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/release"
	"dshgen/generator/internal/testenv"
)

// publishIndex publishes the part of a release that keep leaves in its index.
func publishIndex(t *testing.T, out string, keep func(*release.Index)) error {
	t.Helper()
	file := filepath.Join(out, release.IndexFile)
	whole, err := os.ReadFile(file)
	check(t, err)
	index, err := release.Read(out)
	check(t, err)
	keep(&index)
	part, err := json.Marshal(index)
	check(t, err)
	check(t, os.WriteFile(file, part, 0o644))
	defer func() { check(t, os.WriteFile(file, whole, 0o644)) }()
	_, err = release.Publish(hosttest.Context(t), out, "")
	return err
}

func publishGen(t *testing.T, out, registry string) {
	// The index lists the foreign platform, this one and the launcher. This run ends after the first.
	check(t, publishIndex(t, out, func(index *release.Index) { index.Packages, index.NPM = nil, index.NPM[:1] }))
	err := publishIndex(t, out, func(index *release.Index) {
		taken, launcher := index.NPM[0], index.NPM[2]
		taken.Asset = launcher.Asset
		index.Packages, index.NPM = nil, []release.SelfPackage{taken, launcher}
	})
	if err == nil || !strings.Contains(err.Error(), "other bytes") || len(fetchPackument(t, registry, "@acme/gen").Versions) > 0 {
		t.Errorf("the launcher must wait while the registry has other bytes for a platform: %v", err)
	}
	check(t, publishIndex(t, out, func(index *release.Index) { index.Packages = nil }))
}

// checkInstallFromFiles follows the README, with nothing in npm's cache.
func checkInstallFromFiles(t *testing.T, out string) {
	index, err := release.Read(out)
	check(t, err)
	prefix := t.TempDir()
	install := []string{"npm", "install", "--global", "--offline", "--prefix", prefix, "--cache", t.TempDir()}
	for _, p := range index.NPM {
		if p.Platform != "aix-ppc64" {
			install = append(install, "./"+p.File)
		}
	}
	command(t, out, nil, install...)
	if printed := command(t, prefix, nil, filepath.Join(prefix, "bin", "gen"), "version"); !strings.Contains(printed, "DSH lines") {
		t.Errorf("gen version printed %q", printed)
	}
}

func checkInstallFromRegistry(t *testing.T) {
	home, prefix, system, work := hosttest.UseAsLocal(t), t.TempDir(), t.TempDir(), t.TempDir()
	// Go may lie beside Node or the shell, so those are linked one by one.
	for _, name := range []string{"node", "npm", "sh", "bash", "sed", "dirname", "uname"} {
		check(t, os.Symlink(testenv.Program(t, name), filepath.Join(system, name)))
	}
	t.Setenv("PATH", strings.Join(slices.Concat([]string{filepath.Join(prefix, "bin"), system}, hosttest.Host(t).Tools), string(os.PathListSeparator)))
	if found, err := exec.LookPath("go"); err == nil {
		t.Fatalf("Go is still on PATH, as %s", found)
	}

	command(t, work, nil, "npm", "install", "--global", "--prefix", prefix, "@acme/gen")
	platforms, _ := filepath.Glob(filepath.Join(prefix, "lib/node_modules/@acme/gen/node_modules/@acme/*"))
	if len(platforms) != 1 {
		t.Errorf("wanted only this platform's package, got %q", platforms)
	}
	command(t, work, nil, "gen", "build", "example")
	built, problems := generator.Inspect(filepath.Join(work, "out", "example"), "")
	if problems.Failed() {
		t.Fatal(problems)
	}
	command(t, work, nil, "gen", "install", "example", "--profile", "headless")
	installed, problems := generator.Inspect(home.PackageDir(built.Name), "")
	if problems.Failed() || installed.Version != built.Version {
		t.Errorf("the profile has %+v, %v", installed, problems)
	}
}
