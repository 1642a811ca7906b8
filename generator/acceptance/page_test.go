package acceptance

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"dshgen/generator/internal/hosttest"
)

// openPluginCard opens Settings > Plugins in English, and the card with this title.
func openPluginCard(page *hosttest.Page, title string) {
	page.Click(`role=button[name="Settings"]`)
	page.Click(`role=dialog >> role=button[name="Plugins"]`)
	page.Click(fmt.Sprintf(`li > button:has-text(%q)`, title))
}

// setAppearance changes the theme and the language, as the user would in Settings, and waits for the page.
func setAppearance(dsh *hosttest.DSH, page *hosttest.Page, theme, language string) {
	dsh.Eval(fmt.Sprintf(`await ctx.get('settings').update('ui-theme', {preference: %q})
		await ctx.get('settings').update('locale', {preference: %q})`, theme, language), nil)
	page.WaitUntil(fmt.Sprintf(`document.body.hasAttribute('data-ds-dark-theme') === %t &&
		genObserver.ctx.get('locale').getSnapshot().active === %q`, theme == "dark", language))
}

// photograph saves the page in both themes and languages, if GEN_SCREENSHOTS names a folder.
func photograph(t *testing.T, dsh *hosttest.DSH, page *hosttest.Page, name string) {
	t.Helper()
	folder := os.Getenv("GEN_SCREENSHOTS")
	if folder == "" {
		return
	}
	for _, look := range [][2]string{{"light", "zh"}, {"dark", "zh"}, {"dark", "en"}, {"light", "en"}} {
		setAppearance(dsh, page, look[0], look[1])
		page.Screenshot(filepath.Join(folder, fmt.Sprintf("%s-%s-%s.png", name, look[0], look[1])))
	}
}

func savedSettings(t *testing.T, home *hosttest.Home) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(home.Dir, "settings.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
