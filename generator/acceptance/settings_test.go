package acceptance

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/testenv/upstream"
)

const (
	panelSpec    = "testdata/settings"
	panelPackage = "@kit/dsh-panel"
)

// panelRun is the fixture in the web profile, with its card open.
type panelRun struct {
	home    *hosttest.Home
	dsh     *hosttest.DSH
	page    *hosttest.Page
	session *hosttest.Session
}

func (r panelRun) in(t *testing.T) panelRun {
	return panelRun{r.home, r.dsh.In(t), r.page.In(t), r.dsh.In(t).Session()}
}

func (r panelRun) assertConfig(t *testing.T, want map[string]any) {
	t.Helper()
	got := fromJSON[map[string]any](t, r.session.Use("panel_config", host.Args{}))
	for name, value := range want {
		if difference := cmp.Diff(value, got[name]); difference != "" {
			t.Errorf("%s: %s", name, difference)
		}
	}
}

func TestSettingsInTheBrowser(t *testing.T) {
	t.Parallel()
	home := hosttest.Web(t, buildRef(t, panelSpec, generator.Options{}).Tarball, buildRef(t, "example", generator.Options{}).Tarball)
	giveSettings(t, home, panelPackage, "{ratio: 0.25}")
	dsh := home.Start(host.Options{})
	page := dsh.Open(host.PageOptions{})

	page.Click(`text="Double 21"`)
	page.WaitFor("text=42, not today")
	reported, err := page.Raw.Errors(hosttest.Context(t))
	if err != nil || len(reported.Page) > 0 || len(reported.Console) != 1 {
		t.Fatalf("want the broken part's error alone, got %+v, %v", reported, err)
	}
	assertHas(t, reported.Console[0], "[@kit/dsh-panel] the broken part", "on purpose")

	run := panelRun{home: home, dsh: dsh, page: page}
	t.Run("the example's page", func(t *testing.T) { testExamplePage(t, dsh.In(t), page.In(t)) })
	openPluginCard(page, panelPackage, "Panel kit")
	t.Run("edits are staged until Save", func(t *testing.T) { testStagedSettings(t, run.in(t)) })
	t.Run("a default clears the field", func(t *testing.T) { testClearedSettings(t, run.in(t)) })
	t.Run("a switch turns features on and off", func(t *testing.T) { testLiveSwitch(t, run.in(t)) })
	t.Run("leaving keeps unsaved changes", func(t *testing.T) { testLeftCard(t, run.in(t)) })
	t.Run("the language changes in place", func(t *testing.T) {
		run := run.in(t)
		setAppearance(run.dsh, run.page, "dark", "zh")
		assertHas(t, run.page.Text(settingsCard), "重试次数", "放弃修改", "Ratio")
		run.page.WaitFor(`text="加倍 21"`)
		setAppearance(run.dsh, run.page, "light", "en")
	})
	dsh.AssertClean()
	t.Run("a field that is not live waits for a restart", func(t *testing.T) {
		run := run.in(t)
		run.page.WaitFor(`label:text-is("cache") + :text-is("Needs a restart")`)
		run.page.Fill(`[name=cache]`, home.Work)
		run.page.Click(saveButton)
		run.page.WaitFor(`text="Saved. Restart DSH to apply: cache."`)
		if config := fromJSON[map[string]any](t, run.session.Use("panel_config", host.Args{})); config["cache"] == home.Work {
			t.Error("the field changed without a restart")
		}
	})
	t.Run("a refused write is shown", func(t *testing.T) { testRefusedSettings(t, run.in(t)) })
	page.Click(`role=button[name="Discard"]`)
	dsh.Stop()
	run.dsh = home.Start(host.Options{Env: addPluginsWithSettings(t, home)})
	run.in(t).assertConfig(t, map[string]any{"cache": home.Work, "effort": "high"})
	page.Load(run.dsh)
	t.Run("upstream's settings reach text, hooks and servers", func(t *testing.T) { testUpstreamsSettings(t, run.in(t)) })
}

func TestThePortsHaveCardsInTheBrowser(t *testing.T) {
	t.Parallel()
	ports := []struct{ name, source, pkg, title, label string }{
		{"ars", upstream.Dir(t, "ars"), "dsh-academic-research-skills", "Academic Research Skills", "Python interpreter"},
		{"pstack", upstream.Dir(t, "pstack"), "dsh-pstack", "pstack", "Reasoning budget"},
		{"alphasolve", upstream.Dir(t, "alphasolve"), "dsh-alphasolve", "AlphaSolve", "Workers at once"},
		{"intent", "testdata/intent", "dsh-intent-formation", "Intent Formation", "Server data folder"},
	}
	var tarballs []string
	for _, port := range ports {
		tarballs = append(tarballs, buildRef(t, port.name, generator.Options{Source: port.source}).Tarball)
	}
	dsh := hosttest.Web(t, tarballs...).Start(host.Options{})
	page := dsh.Open(host.PageOptions{})
	for _, port := range ports {
		openPluginCard(page, port.pkg, port.title)
		page.WaitFor(fmt.Sprintf(`label:text-is(%q)`, port.label))
		page.WaitFor(settingsCard + ` input:enabled`)
		assertFitsAPhone(t, page, settingsCard)
		photograph(t, dsh, page, "card-of-"+port.name)
		leavePlugins(page)
	}
	page.AssertClean()
}

func testLeftCard(t *testing.T, run panelRun) {
	const reminder = `form:has-text("Your changes to the settings of Panel kit are not saved.")`
	page := run.page
	page.Fill(`[name=greeting]`, "kept")
	var objects bool
	page.Eval(`!dispatchEvent(new Event('beforeunload', {cancelable: true}))`, &objects)
	if !objects {
		t.Error("the browser would close the page without asking")
	}
	leavePlugins(page)
	page.WaitFor(reminder)
	photograph(t, run.dsh, page, "reminder")
	openPluginCard(page, panelPackage, "Panel kit")
	page.WaitGone(reminder)
	page.WaitUntil(`document.querySelector('[name=greeting]').value === 'kept'`)

	// DSH runs a client half anew when its file is touched.
	page.Eval(`void (window.cardBefore = document.querySelector('`+settingsCard+`'))`, nil)
	if err := os.Chtimes(filepath.Join(run.home.PackageDir(panelPackage), "client.js"), time.Now(), time.Now()); err != nil {
		t.Fatal(err)
	}
	if hasPluginPages(page) {
		page.WaitUntil(`!cardBefore.isConnected && document.querySelector('[name=greeting]')?.value === 'kept'`)
	}

	page.Fill(`[name=cache]`, "~/elsewhere")
	leavePlugins(page)
	page.Click(reminder + ` >> role=button[name="Save"]`)
	page.WaitGone(reminder)
	page.WaitFor(`output:text-is("Saved. Restart DSH to apply: cache.")`)
	run.assertConfig(t, map[string]any{"greeting": "kept"})
	openPluginCard(page, panelPackage, "Panel kit")
}

func testStagedSettings(t *testing.T, run panelRun) {
	page := run.page
	var userHome string
	run.dsh.Eval(`return process.getBuiltinModule('node:os').homedir()`, &userHome)
	assertHas(t, page.Text(settingsCard), "Greeting {x} <i>", "How often a call is tried.")

	page.Fill(`role=textbox[name="Retries"]`, "10")
	page.WaitFor(`text="Enter a whole number. The least is 1. The most is 9."`)
	page.WaitFor(saveButton + `[disabled]`)
	page.WaitFor(`text="Correct this before you save: Retries."`)
	page.Fill(`[name=retries]`, "7")
	page.Fill(`[name=ratio]`, "0.5")
	page.Fill(`[name=greeting]`, "")
	page.Choose(`[name=effort]`, "high")
	page.Fill(`[name=tags]`, " x \n\ny z")
	page.Fill(`[name=log]`, "~/kit.log")
	page.WaitFor(unsavedBadge)
	assertFitsAPhone(t, page, settingsCard)
	photograph(t, run.dsh, page, "card-of-every-type")
	run.assertConfig(t, map[string]any{
		"retries": 3.0, "ratio": 0.25, "greeting": "<b>{hi}</b>", "effort": "low", "tags": []any{"a"},
		"log": "", "cache": filepath.Join(userHome, "cache"),
	})

	page.Press("Enter")
	page.WaitGone(unsavedBadge)
	// The ratio is the spec's default, but not the profile's: it must not go back to 0.25.
	run.assertConfig(t, map[string]any{
		"retries": 7.0, "noticed": 7.0, "ratio": 0.5, "greeting": "", "effort": "high", "tags": []any{"x", "y z"},
		"log": filepath.Join(userHome, "kit.log"),
	})
	assertHas(t, savedSettings(t, run.dsh), "retries: 7", "~/kit.log")
}

func testClearedSettings(t *testing.T, run panelRun) {
	page := run.page
	page.Fill(`[name=retries]`, "1")
	page.Click(`role=button[name="Discard"]`)
	page.WaitUntil(`document.querySelector('[name=retries]').value === '7'`)

	page.Fill(`[name=retries]`, "3")
	page.Click(`label:text-is("Tags") ~ button`)
	page.Click(saveButton)
	page.WaitGone(unsavedBadge)
	run.assertConfig(t, map[string]any{"retries": 3.0, "tags": []any{"a"}, "effort": "high"})
	assertLacks(t, savedSettings(t, run.dsh), "retries", "tags")
}

func testLiveSwitch(t *testing.T, run panelRun) {
	page, session := run.page, run.session
	expect := func(on bool) {
		t.Helper()
		request := session.Prompt("go").Last()
		announced := strings.Contains(request.System(), "The panel kit is installed.")
		if tool := slices.Contains(request.ToolNames(), "panel_status"); announced != on || tool != on {
			t.Errorf("want both features to be %t; the announcement is %t and the tool %t", on, announced, tool)
		}
	}
	expect(true)
	assertHas(t, session.Command("/panel-announce off").Text, "Announce: off")
	expect(false)
	assertHas(t, session.Command("/panel-announce status").Text, "Announce: off")
	if wrong := session.Command("/panel-announce maybe"); wrong.Kind != "error" {
		t.Errorf("a wrong word gave %+v", wrong)
	}
	page.WaitFor(`role=switch[name="Announce"][checked=false]`)

	// From the next field, by the keyboard alone.
	page.Click(`[name=retries]`)
	page.Press("Shift+Tab")
	page.Press("Space")
	page.Press("Tab")
	page.Press("Enter")
	page.WaitGone(unsavedBadge)
	expect(true)

	session.Command("/panel-announce off")
	session.Command("/panel-announce on")
	assertLacks(t, savedSettings(t, run.dsh), "announce")
}

func testRefusedSettings(t *testing.T, run panelRun) {
	// A folder in the file's place fails the write even for root.
	file := settingsFile(run.dsh)
	if err := os.Rename(file, file+".aside"); err != nil {
		t.Fatal(err)
	}
	if err := os.Mkdir(file, 0o755); err != nil {
		t.Fatal(err)
	}
	defer func() {
		if err := errors.Join(os.Remove(file), os.Rename(file+".aside", file)); err != nil {
			t.Error(err)
		}
	}()
	run.page.Fill(`[name=retries]`, "5")
	run.page.Click(saveButton)
	run.page.WaitFor(`text=DSH did not save: Retries.`)
	run.page.WaitUntil(`document.querySelector('[name=retries]').value === '5'`)
	run.assertConfig(t, map[string]any{"retries": 3.0})
	if refused := run.session.Command("/panel-announce off"); refused.Kind != "error" || !strings.Contains(refused.Text, "not changed") {
		t.Errorf("a write that failed gave %+v", refused)
	}
}

// Only the releases up to 0.1.5 keep saved settings apart from the profile, and can have them arrive late or broken.
func TestSettingsAtBoot(t *testing.T) {
	t.Parallel()
	oldest := hosttest.Oldest()
	home := hosttest.Release(oldest).Home(t, host.Headless, buildRef(t, panelSpec, generator.Options{DSH: oldest}).Tarball)
	save := func(section string) {
		if err := os.WriteFile(filepath.Join(home.Dir, "settings.yaml"), []byte("kit-dsh-panel: "+section), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	save("{announce: false, cache: " + home.Work + "}")
	dsh := home.Turn("go", host.Options{Model: host.Steps(host.Use("panel_config", host.Args{})), Config: map[string]any{panelPackage: map[string]any{"retrys": 2}}})
	first := dsh.Requests()[0]
	assertLacks(t, first.System()+strings.Join(first.ToolNames(), " "), "The panel kit is installed.", "panel_status")
	assertHas(t, dsh.Requests()[1].LastResults()[0].Text, home.Work)
	assertHas(t, dsh.Stderr(), "the setting retrys is ignored", "retries")

	save("{announce: false, effort: extreme}")
	dsh = home.Turn("go", host.Options{})
	assertHas(t, dsh.Stderr(), "saved settings are not in use", "effort")
	assertHas(t, dsh.Requests()[0].System(), "The panel kit is installed.")

	_, err := home.Raw.Start(hosttest.Context(t), host.Options{Config: map[string]any{panelPackage: map[string]any{"retries": 12}}})
	if err == nil {
		t.Fatal("DSH started with a value out of bounds")
	}
	assertHas(t, err.Error(), "retries expected number <= 9")
}
