//go:build long

package acceptance

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

// savedByTheFirstRelease is settings.yaml as the packages of gen's first release leave it after this test's commands.
const savedByTheFirstRelease = `dsh-edit-approval:
  bashEnabled: true
kit-dsh-panel:
  announce: false
  retries: 7
  effort: high
`

func TestSettingsOutliveAnUpgrade(t *testing.T) {
	t.Parallel()
	packagesFor := func(release string) []string {
		options := generator.Options{DSH: release}
		return []string{buildRef(t, "edit-approval", options).Tarball, buildRef(t, panelSpec, options).Tarball}
	}
	home := hosttest.Release(hosttest.Oldest()).Home(t, host.Headless, packagesFor(hosttest.Oldest())...)
	before := home.Start(host.Options{})
	session := before.Session()
	session.Command("/approval-bash on")
	session.Command("/panel-announce off")
	before.Eval(`await ctx.get('settings').update('kit-dsh-panel', {retries: 7, effort: 'high'})`, nil)
	if saved := savedSettings(t, before); saved != savedByTheFirstRelease {
		t.Fatalf("the settings were saved as:\n%s", saved)
	}
	before.Stop()

	// The new DSH starts once before the plugins are rebuilt, so its own import has no row to put them in.
	home.Upgrade(dsh.NewestTested())
	refused := home.Start(host.Options{})
	hosttest.Eventually(t, "DSH's own import", func() bool {
		_, err := os.Stat(filepath.Join(home.Dir, "settings.yaml.imported"))
		return err == nil
	})
	refused.Stop()

	rebuilt := packagesFor(dsh.NewestTested())
	home.Add(rebuilt...)
	first := home.Turn("go", host.Options{})
	assertLacks(t, first.Requests()[0].System(), "The panel kit is installed.")
	first.AssertClean()

	home.Raw.UseProfile(host.Web)
	home.Add(rebuilt...)
	giveSettings(t, home, panelPackage, "{retries: 2}")
	after, gate := startGated(home, host.Options{})
	g := gate(t)
	g.asks("bash", commandOf("true"), "bash · Try it", "$ true")
	panelRun{session: g.Session}.assertConfig(t, map[string]any{"announce": false, "effort": "high", "retries": 2.0})
	assertHas(t, after.Stderr(), "retries: 7, saved under an earlier DSH, is not in force")
	hosttest.Eventually(t, "the profile to hold them, for the cards", func() bool {
		saved := savedSettings(t, after)
		return strings.Contains(saved, "bashEnabled: true") && strings.Contains(saved, "effort: high")
	})

	// What the user then changes back stays changed.
	g.Command("/approval-bash off")
	after.Stop()
	later, gate := startGated(home, host.Options{})
	gate(t).asks("bash", commandOf("true"))
	later.AssertClean()
}
