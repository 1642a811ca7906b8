package acceptance

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

// portWithHelp writes a port with a skill of its own and a /help.
func portWithHelp(t *testing.T, name string) string {
	t.Helper()
	return sourcetest.Folder(t, sourcetest.Files{
		"port.yaml":                           fmt.Sprintf("spec: 1\npackage: {name: dsh-%s, license: MIT}\nsource: {path: plugin, dialect: claude}\n", name),
		"plugin/commands/help.md":             "---\ndescription: Explains it.\n---\nExplain " + name + ".\n",
		"plugin/skills/" + name + "/SKILL.md": "---\ndescription: Plans the work.\n---\nPlan it.\n",
	})
}

func installedNames(t *testing.T) (names []string) {
	t.Helper()
	_, plugins, err := generator.Installed(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	for _, plugin := range plugins {
		names = append(names, plugin.Port+" "+plugin.Fit)
	}
	slices.Sort(names)
	return names
}

func mustInstall(t *testing.T, results []*generator.Installation, err error) {
	t.Helper()
	for _, result := range results {
		if !result.Installed || result.Status != generator.Passed {
			t.Errorf("%s: %+v", result.Subject, *result.Verification)
		}
	}
	if err != nil || t.Failed() {
		t.Fatal(err)
	}
}

func TestInstallListAndRemoveASet(t *testing.T) {
	home := hosttest.UseAsLocal(t)
	options := generator.InstallOptions{Profile: host.Headless}
	port := portWithHelp(t, "alpha")
	set := []string{port, buildRef(t, portWithHelp(t, "beta"), generator.Options{DSH: hosttest.Default()}).Tarball}

	// The tarball cannot be changed, so the rename is the port's.
	refused, err := generator.InstallAll(t.Context(), set, options)
	if err == nil || len(refused[0].Checks) > 0 || len(installedNames(t)) > 0 {
		t.Fatalf("two plugins with one /help gave %v", err)
	}
	clash := generator.DiagnosticsOf(err)[0]
	assertHas(t, clash.Message, "dsh-alpha and dsh-beta both have /help")
	_, rename, _ := strings.Cut(clash.Hint, "dsh-alpha: ")
	text, err := os.ReadFile(clash.File)
	if err != nil {
		t.Fatal(err)
	}
	sourcetest.Write(t, port, sourcetest.Files{"port.yaml": string(text) + rename})

	results, err := generator.InstallAll(t.Context(), set, options)
	mustInstall(t, results, err)
	release, plugins, err := generator.Installed(t.Context(), host.Headless)
	if err != nil || release != hosttest.Default() || len(plugins) != 2 {
		t.Fatalf("got %v, %s and %+v", err, release, plugins)
	}
	for _, plugin := range plugins {
		size := plugin.PerRequest
		if plugin.BuiltFor != release || plugin.Fit != "current" || plugin.Kept != (plugin.Port == "alpha") || size.Skills != 2 || size.Sections != 1 || size.Bytes < 100 {
			t.Errorf("listed as %+v, with %+v", plugin, size)
		}
	}

	if _, err := generator.Remove(t.Context(), []string{"alpha", "bta"}, options); err == nil || len(installedNames(t)) != 2 {
		t.Fatalf("an unknown name gave %v", err)
	}
	sourcetest.Write(t, home.Dir, sourcetest.Files{"plugin-data/alpha/notes.txt": "mine", "plugin-files/alpha/1/copy.txt": ""})
	if _, err := generator.Remove(t.Context(), []string{"alpha"}, options); err != nil || !slices.Equal(installedNames(t), []string{"beta current"}) {
		t.Fatalf("got %v and %v", err, installedNames(t))
	}
	for name, stays := range map[string]bool{"plugin-data/alpha/notes.txt": true, "plugin-files/alpha": false, "gen-packages/headless/dsh-alpha": false} {
		if _, err := os.Stat(filepath.Join(home.Dir, name)); (err == nil) != stays {
			t.Errorf("%s: %v", name, err)
		}
	}
}
