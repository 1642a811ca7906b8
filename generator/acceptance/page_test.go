package acceptance

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"dshgen/generator/internal/hosttest"
)

const (
	settingsCard = `[data-settings-card]`
	saveButton   = settingsCard + ` >> role=button[name="Save"]`
	unsavedBadge = `text="Unsaved"`

	phoneWidth, deskWidth, windowHeight = 390, 1280, 900
)

// hasPluginPages reports whether a card is on its plugin's own page, and not in the settings dialog.
func hasPluginPages(page *hosttest.Page) (has bool) {
	page.Eval("genObserver.ctx.get('configForms') !== undefined", &has)
	return has
}

// openPluginCard opens the card of the package with this English title.
func openPluginCard(page *hosttest.Page, name, title string) {
	page.OpenCard(name)
	if header := fmt.Sprintf(`li > button:has-text(%q)`, title); !hasPluginPages(page) {
		page.WaitFor(header)
		if len(page.Texts(header+`[aria-expanded=false]`)) > 0 {
			page.Click(header)
		}
	}
	page.WaitFor(settingsCard)
}

// leavePlugins goes from a plugin's card to a blank session.
func leavePlugins(page *hosttest.Page) {
	if hasPluginPages(page) {
		page.Click(`role=button[name="Back to plugins"]`)
		page.Click(`role=button[name=/^New session/i]`)
	} else {
		page.Press("Escape")
	}
	page.WaitGone(settingsCard)
}

// setAppearance changes the theme and the language, as the user would in Settings, and waits for the page.
func setAppearance(dsh *hosttest.DSH, page *hosttest.Page, theme, language string) {
	dsh.Eval(fmt.Sprintf(`await ctx.get('settings').update('ui-theme', {preference: %q})
		await ctx.get('settings').update('locale', {preference: %q})`, theme, language), nil)
	page.WaitUntil(fmt.Sprintf(`document.body.hasAttribute('data-ds-dark-theme') === %t &&
		genObserver.ctx.get('locale').getSnapshot().active === %q`, theme == "dark", language))
}

// resize waits for DSH's columns, which slide into place.
func resize(page *hosttest.Page, width int) {
	page.Resize(width, windowHeight)
	page.Eval(`(async () => {
		const moving = (animation) => animation.playState === 'running' && animation.effect.getComputedTiming().endTime < 1000
		for (let still = 0; still < 5; still = document.getAnimations().some(moving) ? 0 : still + 1) {
			await new Promise(requestAnimationFrame)
		}
	})()`, nil)
}

// assertFitsAPhone checks that, in a narrow window, nothing in an element is cut off and no label is squeezed.
func assertFitsAPhone(t *testing.T, page *hosttest.Page, selector string) {
	t.Helper()
	resize(page, phoneWidth)
	defer resize(page, deskWidth)
	var faults []string
	page.Eval(fmt.Sprintf(`(() => {
		const root = document.querySelector(%q), frame = root.getBoundingClientRect()
		return [...root.querySelectorAll('label, button, input, select, textarea, strong, code, td')].flatMap((part) => {
			const box = part.getBoundingClientRect()
			const cut = box.left < Math.max(frame.left, 0) - 1 || box.right > Math.min(frame.right, innerWidth) + 1
			const overflows = part.matches('label, strong, code') && part.scrollWidth > part.clientWidth + 1
			const squeezed = part.matches('label, strong') && box.height > 2 * box.width
			return box.width > 0 && (cut || overflows || squeezed) ? [part.outerHTML.slice(0, 120)] : []
		})
	})()`, selector), &faults)
	if len(faults) > 0 {
		t.Errorf("at %d px, these parts of %s do not fit: %q", phoneWidth, selector, faults)
	}
}

// photograph saves screenshots of the page in both themes, both languages and two widths, if GEN_SCREENSHOTS names a
// folder.
func photograph(t *testing.T, dsh *hosttest.DSH, page *hosttest.Page, name string) {
	t.Helper()
	folder := os.Getenv("GEN_SCREENSHOTS")
	if folder == "" {
		return
	}
	for _, look := range [][2]string{{"light", "zh"}, {"dark", "zh"}, {"dark", "en"}, {"light", "en"}} {
		setAppearance(dsh, page, look[0], look[1])
		for _, width := range []int{phoneWidth, deskWidth} {
			resize(page, width)
			page.Screenshot(filepath.Join(folder, fmt.Sprintf("%s-%d-%s-%s.png", name, width, look[0], look[1])))
		}
	}
}

// giveSettings writes a plugin's config in the profile, as a user would. A card cannot save over Options.Config.
func giveSettings(t *testing.T, home *hosttest.Home, name, config string) {
	t.Helper()
	patch := filepath.Join(home.Dir, "profiles", home.Raw.Name, "cordis.patch.yml")
	if err := os.WriteFile(patch, fmt.Appendf(nil, "- id: %q\n  config: %s\n", name, config), 0o644); err != nil {
		t.Fatal(err)
	}
}

// settingsFile is where this DSH saves what is on a card.
func settingsFile(dsh *hosttest.DSH) (file string) {
	dsh.Eval(`return ctx.get('settings').documentPath`, &file)
	return file
}

func savedSettings(t *testing.T, dsh *hosttest.DSH) string {
	t.Helper()
	data, err := os.ReadFile(settingsFile(dsh))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
