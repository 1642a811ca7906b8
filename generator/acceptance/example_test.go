package acceptance

import (
	"os"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

func TestExampleVerifiesInTheBrowser(t *testing.T) {
	t.Parallel()
	verifyExample(t, hosttest.Default())
}

func verifyExample(t *testing.T, release string) {
	hosttest.Release(release).Host(t)
	hosttest.Browser(t)
	port, err := generator.Load("example")
	if err != nil {
		t.Fatal(err)
	}
	options := generator.VerifyOptions{Web: true}
	options.Out, options.DSH = t.TempDir(), release
	result, err := generator.Verify(hosttest.Context(t), port, options)
	if err != nil {
		t.Fatalf("%v\n%+v", err, result)
	}
	for _, name := range []string{"files", "skills", "commands", "agents", "client", "page", "scenarios"} {
		passed := func(check generator.ChecklistItem) bool {
			return check.Name == name && check.Status == generator.Passed
		}
		if !slices.ContainsFunc(result.Checks, passed) {
			t.Errorf("%s did not pass: %+v", name, result.Checks)
		}
	}
	if kept, _ := os.ReadDir(options.Out); len(kept) == 0 {
		t.Error("no screenshot was kept")
	}
}

// testExamplePage shares the DSH and the page of TestSettingsInTheBrowser.
func testExamplePage(t *testing.T, dsh *hosttest.DSH, page *hosttest.Page) {
	const steps, source = `section[class*="example"]`, `role=textbox[name=/^Source/]`
	if hasPluginPages(page) {
		page.OpenCard("dsh-gen-example")
		defer leavePlugins(page)
	} else {
		page.OpenSettings()
		page.Click(host.SettingsPages + ` >> text="Port a plugin"`)
		defer page.Press("Escape")
	}
	assertHas(t, page.Text(steps), "gen is a command-line program")
	for typed, word := range map[string]string{"~/code/plug": "~/code/plug", "~/my plug": "~/'my plug'", "a;b": "'a;b'"} {
		page.Fill(source, typed)
		assertHas(t, page.Text(steps), "gen init "+word+" --dir")
	}

	long := "https://example.com/" + strings.Repeat("long", 40)
	page.Fill(source, long)
	assertFitsAPhone(t, page, steps)
	photograph(t, dsh, page, "example")
	page.Fill(source, long)
	page.Press("Tab")
	page.Press("Enter")
	page.WaitFor(`role=button[name="Copied"]`)
	page.Fill(source, "")
	page.Press("ControlOrMeta+V")
	page.WaitUntil(`document.activeElement.value === 'gen init ` + long + ` --dir my-port'`)
}
