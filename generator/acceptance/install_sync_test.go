//go:build long

package acceptance

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/otiai10/copy"

	"dshgen/generator"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/testenv"
)

// countingPort writes a port with this limit on its one setting. At each start the plugin prints the limit, the value, and
// how often it has started, which it keeps in its data.
func countingPort(t *testing.T, specs, name string, limit int) string {
	t.Helper()
	sourcetest.Write(t, filepath.Join(specs, name), sourcetest.Files{
		"port.yaml": fmt.Sprintf("spec: 1\npackage: {name: dsh-%s, license: MIT}\nhost: {entry: host.ts}\nrequires: [node, kit-absent-tool]\n"+
			"config: {retries: {type: integer, default: 3, max: %d, live: true}}\n", name, limit),
		"host.ts": fmt.Sprintf(`import { appendFileSync, mkdirSync, statSync } from 'node:fs'
export function apply(_: unknown, port: any): void {
  mkdirSync(port.paths.data, { recursive: true })
  appendFileSync(port.paths.data + '/starts', '.')
  console.log('%s: limit %d, value', port.config.retries + ', start', statSync(port.paths.data + '/starts').size)
}`, name, limit),
	})
	return filepath.Join(specs, name)
}

func failedChecks(result *generator.Installation) (text string) {
	for _, check := range result.Checks {
		if check.Status == generator.Failed {
			text += check.Name + ": " + strings.Join(check.Problems, "\n")
		}
	}
	return text
}

func mustRefuseSetting(t *testing.T, result *generator.Installation, place string) {
	t.Helper()
	if result.Installed || !strings.HasPrefix(failedChecks(result), "settings: ") {
		t.Fatalf("a build that does not take a setting in use gave %+v", *result.Verification)
	}
	assertHas(t, failedChecks(result), "retries", place)
}

func TestASetOutlivesAnUpgradeOfDSH(t *testing.T) {
	home, specs := hosttest.Release(hosttest.Oldest()).UseAsLocal(t), t.TempDir()
	options := generator.InstallOptions{Profile: host.Headless}
	install := func(limit int, more ...string) ([]*generator.Installation, error) {
		ports := []string{countingPort(t, specs, "alpha", limit), countingPort(t, specs, "beta", limit)}
		return generator.InstallAll(t.Context(), append(ports, more...), options)
	}
	first, err := install(9, countingPort(t, specs, "gamma", 9))
	if mustInstall(t, first, err); first[0].Replaced {
		t.Error("a first install replaced something")
	}
	assertHas(t, strings.Join(first[0].Built.Setup, "\n"), "kit-absent-tool")
	assertLacks(t, strings.Join(first[0].Built.Setup, "\n"), "node")

	// One has a setting in the patch, and the other in the file that the app saves to.
	const own = "- id: dsh-alpha\r\n  config: {retries: !!js 4 + 4}\r\n"
	patch, saved := filepath.Join(home.Raw.Folder, "cordis.patch.yml"), filepath.Join(home.Dir, "settings.yaml")
	setPatch := func(text string) { sourcetest.Write(t, home.Raw.Folder, sourcetest.Files{"cordis.patch.yml": text}) }
	setPatch(own)
	sourcetest.Write(t, home.Dir, sourcetest.Files{"settings.yaml": "dsh-beta: {retries: 9}\ndsh-gamma: {retries: 7}\n"})
	narrower, _ := install(5)
	mustRefuseSetting(t, narrower[0], patch)
	mustRefuseSetting(t, narrower[1], saved)
	assertHas(t, home.Turn("hello", host.Options{}).Raw.Output().Stdout, "alpha: limit 9, value 8, start 1", "beta: limit 9")

	// gen's first release kept nothing but the tarball.
	earlier := testenv.Root(t, "generator/acceptance/testdata/format1")
	shelved := filepath.Join(home.Dir, "gen-packages/headless/dsh-kit/0123456789abcdef.tgz")
	if err := copy.Copy(filepath.Join(earlier, "out/dsh-kit-1.0.0.tgz"), shelved); err != nil {
		t.Fatal(err)
	}
	if _, err := hosttest.Release(hosttest.Oldest()).Host(t).Run(t.Context(), "plugin", "--profile", host.Headless, "add", shelved); err != nil {
		t.Fatal(err)
	}

	if err := os.RemoveAll(specs); err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	home.Upgrade(dsh.NewestTested())
	t.Setenv("PATH", hosttest.Release(dsh.NewestTested()).Host(t).Tools.String()+string(os.PathListSeparator)+os.Getenv("PATH"))
	if got := installedNames(t); !slices.Equal(got, []string{"alpha refused", "beta refused", "gamma refused", "kit refused"}) {
		t.Errorf("after the upgrade: %v", got)
	}
	lost, err := generator.Sync(t.Context(), []string{"kit"}, generator.InstallOptions{})
	if err != nil || len(lost) != 1 || lost[0].Installed {
		t.Fatalf("without its spec: %v, %+v", err, lost)
	}
	assertHas(t, lost[0].Diagnostics[0].Hint, "package.name is dsh-kit", "gen sync ./")
	if err := copy.Copy(filepath.Join(earlier, "kit"), "specs/kit"); err != nil {
		t.Fatal(err)
	}

	// The last row would stop the check's boot, if more than each plugin's own settings were copied.
	setPatch(own + "- {id: dsh-beta, config: {retries: 99}}\n- {id: tools, disabled: true}\n")
	synced, err := generator.Sync(t.Context(), nil, generator.InstallOptions{})
	if err != nil || len(synced) != 4 {
		t.Fatalf("got %v and %+v", err, synced)
	}
	mustRefuseSetting(t, synced[1], patch)
	if mustInstall(t, []*generator.Installation{synced[0], synced[2], synced[3]}, nil); !synced[0].Replaced {
		t.Error("the earlier build was not replaced")
	}
	if got := installedNames(t); !slices.Equal(got, []string{"alpha current", "beta refused", "gamma current", "kit current"}) {
		t.Errorf("after the sync: %v", got)
	}
	if _, err := os.Stat(first[0].Built.Tarball); err == nil {
		t.Error("the replaced tarball is still kept")
	}
	setPatch(own)
	assertHas(t, home.Turn("hello", host.Options{}).Raw.Output().Stdout, "alpha: limit 9, value 8, start 2", "gamma: limit 9, value 7")
}

func TestAFaultThatNamesNoPluginIsTracedBesideTheProfilesOwn(t *testing.T) {
	home := hosttest.Release(hosttest.Oldest()).UseAsLocal(t)
	neighbour := hosttest.Tarball(t, hosttest.Plugin("theirs", "export function apply() { globalThis.theirs = true }"))
	if _, err := hosttest.Release(hosttest.Oldest()).Host(t).Run(t.Context(), "plugin", "--profile", host.Headless, "add", neighbour); err != nil {
		t.Fatal(err)
	}
	if err := os.Remove(neighbour); err != nil {
		t.Fatal(err)
	}
	noisy := sourcetest.Folder(t, sourcetest.Files{
		"port.yaml": "spec: 1\npackage: {name: dsh-noisy, license: MIT}\nhost: {entry: host.ts}\n",
		"host.ts":   "export function apply(ctx: any): void { ctx.on('session/event', () => { if ('theirs' in globalThis) console.error('two of us') }) }",
	})
	results, err := generator.InstallAll(t.Context(), []string{portWithHelp(t, "alpha"), noisy}, generator.InstallOptions{Profile: host.Headless})
	if err == nil || results[0].Status != generator.Passed || failedChecks(results[1]) != "quiet: stderr: two of us" {
		t.Fatalf("got %v, %+v and %+v", err, *results[0].Verification, *results[1].Verification)
	}
	if plugins, _ := home.Raw.Plugins(); len(plugins.Installed) != 1 {
		t.Errorf("the profile has %+v", plugins)
	}
}
