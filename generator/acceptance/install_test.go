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
)

// upgradable is a port that is installed again and again in one home.
type upgradable struct {
	t    *testing.T
	home *hosttest.Home
	dir  string
}

func (u upgradable) write(path, text string) {
	u.t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		u.t.Fatal(err)
	}
}

// install builds the port with this limit on its one setting. The plugin prints the limit and the value.
func (u upgradable) install(limit int) (*generator.Installation, error) {
	u.t.Helper()
	u.write(filepath.Join(u.dir, "port.yaml"), fmt.Sprintf("spec: 1\npackage: {name: dsh-kit, license: MIT}\nhost: {entry: host.ts}\nrequires: [jq]\n"+
		"config: {retries: {type: integer, default: 3, max: %d, live: true}}\n", limit))
	u.write(filepath.Join(u.dir, "host.ts"), fmt.Sprintf("export function apply(_: unknown, port: any): void { console.log('limit %d, value', port.config.retries) }", limit))
	port, err := generator.Load(u.dir)
	if err != nil {
		u.t.Fatal(err)
	}
	return generator.Install(u.t.Context(), port, generator.InstallOptions{Profile: host.Headless})
}

func (u upgradable) mustRefuse(limit int, place string) {
	u.t.Helper()
	result, err := u.install(limit)
	i := slices.IndexFunc(result.Checks, func(check generator.ChecklistItem) bool { return check.Status == generator.Failed })
	if err == nil || result.Installed || i < 0 || result.Checks[i].Name != "settings" {
		u.t.Fatalf("a build that narrows a setting in use gave %v: %+v", err, result.Verification)
	}
	assertHas(u.t, strings.Join(result.Checks[i].Problems, "\n"), "retries", place)
}

func TestInstallAgain(t *testing.T) {
	for _, release := range []string{hosttest.Oldest(), hosttest.Default()} {
		t.Run(release, func(t *testing.T) {
			port := upgradable{t: t, home: hosttest.Release(release).UseAsLocal(t), dir: t.TempDir()}
			first, err := port.install(9)
			if err != nil || first.Replaced {
				t.Fatalf("%v: %+v", err, first.Verification)
			}
			assertHas(t, strings.Join(first.Built.Setup, "\n"), "jq")

			patch := filepath.Join(port.home.Raw.Folder, "cordis.patch.yml")
			const own = "- id: dsh-kit\r\n  config: {retries: !!js 4 + 4}\r\n"
			port.write(patch, own)
			port.mustRefuse(5, patch)
			assertHas(t, port.home.Turn("hello", host.Options{}).Raw.Output().Stdout, "limit 9, value 8")

			if release == hosttest.Oldest() {
				saved := filepath.Join(port.home.Dir, "settings.yaml")
				port.write(saved, "dsh-kit: {retries: 9}\n")
				port.mustRefuse(8, saved)
				return
			}
			// The other row would stop the check's boot, if more than the plugin's own settings were copied.
			port.write(patch, own+"- {id: tools, disabled: true}\n")
			second, err := port.install(8)
			if err != nil || !second.Replaced || second.Built.Version != first.Built.Version {
				t.Fatalf("%v: %+v", err, second.Verification)
			}
			if _, err := os.Stat(first.Built.Tarball); err == nil {
				t.Error("the replaced tarball is still kept")
			}
			port.write(patch, own)
			assertHas(t, port.home.Turn("hello", host.Options{}).Raw.Output().Stdout, "limit 8, value 8")
		})
	}
}
