package verify

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/host"
)

const (
	dialog = "[role=dialog]"
	// painted resolves once what a click set off has been drawn.
	painted = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
)

// tour goes through the app as a user would, since a component only fails when it is shown.
type tour struct {
	page *host.Page
	dsh  *host.DSH
	// plugins are the packages whose own pages are visited.
	plugins []string
	// stockPages are those of DSH's own settings pages that are visited.
	stockPages []string
	// screenshots is the start of the paths in kept.
	screenshots  string
	kept, errors []string
}

// run opens the app, and goes on if ready, which may be nil, finds nothing wrong with it.
func (t *tour) run(ctx context.Context, ready func() error) error {
	err := t.page.Open(ctx, t.dsh)
	if err == nil && ready != nil {
		err = ready()
	}
	if err == nil {
		err = t.converse(ctx)
	}
	// The picture is kept after a failure too, when it is needed most.
	if err = cmp.Or(err, t.keep(ctx, ".png")); err == nil {
		err = t.showTabs(ctx, "[role=tab]")
	}
	if err == nil {
		err = t.visitOwnPages(ctx)
	}
	if err == nil {
		err = t.visitSettings(ctx)
	}
	found, _ := t.page.Errors(ctx)
	for _, text := range found.Page {
		t.errors = append(t.errors, "uncaught in the page: "+t.brief(text))
	}
	for _, text := range found.Console {
		t.errors = append(t.errors, "console error: "+t.brief(text))
	}
	return err
}

func (t *tour) brief(text string) string {
	return strings.ReplaceAll(host.Gist(text), t.dsh.URL, "")
}

func (t *tour) converse(ctx context.Context) error {
	if err := t.page.Submit(ctx, "Say that you are done."); err != nil {
		return fmt.Errorf("no message can be sent: %w", err)
	}
	if err := t.page.WaitFor(ctx, `text="done"`); err != nil {
		return fmt.Errorf("the model's answer is not shown: %w", err)
	}
	return nil
}

// visitOwnPages opens the page that later releases give each plugin, where its card stands.
func (t *tour) visitOwnPages(ctx context.Context) error {
	if has, err := t.page.HasPluginPages(ctx); err != nil || !has {
		return err
	}
	if len(t.plugins) == 0 {
		return t.page.OpenPlugins(ctx)
	}
	open := t.page.OpenCard
	for _, plugin := range t.plugins {
		if err := open(ctx, plugin); err != nil {
			return fmt.Errorf("the page of %s does not open: %w", plugin, err)
		}
		open = t.page.SwitchCard
		if err := t.page.Eval(ctx, painted, nil); err != nil {
			return err
		}
	}
	return t.keep(ctx, "-plugin.png")
}

// stockPages maps each of DSH's own settings pages to the start of the names of its slots. General is what the dialog opens on.
var stockPages = map[string]string{
	"General": "", "Agent presets": "", "Models": "settings.models.", "Plugins": "settings.plugin", "Built-in plugins": "settings.plugin",
}

// stockPagesWith returns the stock settings pages that show one of these slots.
func stockPagesWith(slots []string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(stockPages)), func(page string) bool {
		return stockPages[page] == "" || !slices.ContainsFunc(slots, func(slot string) bool { return strings.HasPrefix(slot, stockPages[page]) })
	})
}

// visitSettings opens the pages that the plugin added or added to. The picture shows its own, or else the last of those.
func (t *tour) visitSettings(ctx context.Context) error {
	const pages = host.SettingsPages
	if err := t.page.OpenSettings(ctx); err != nil {
		return fmt.Errorf("the settings do not open: %w", err)
	}
	labels, err := t.page.Texts(ctx, pages)
	if err != nil {
		return err
	}
	for _, label := range slices.Concat(t.stockPages, without(labels, slices.Collect(maps.Keys(stockPages)))) {
		i := slices.Index(labels, label)
		if i < 0 {
			continue
		}
		if err := t.show(ctx, pages, i); err != nil {
			return err
		}
		if err := t.showTabs(ctx, dialog+" [role=tab]"); err != nil {
			return err
		}
	}
	return cmp.Or(t.page.Eval(ctx, painted, nil), t.keep(ctx, "-settings.png"))
}

func (t *tour) show(ctx context.Context, selector string, nth int) error {
	if err := t.page.Click(ctx, fmt.Sprintf("%s >> visible=true >> nth=%d", selector, nth)); err != nil {
		return err
	}
	return t.page.Eval(ctx, painted, nil)
}

// showTabs clicks each tab, and ends on the first, where the user would be.
func (t *tour) showTabs(ctx context.Context, selector string) error {
	labels, err := t.page.Texts(ctx, selector)
	for i := 1; err == nil && i <= len(labels); i++ {
		err = t.show(ctx, selector, i%len(labels))
	}
	return err
}

func (t *tour) keep(ctx context.Context, ending string) error {
	if t.screenshots == "" {
		return nil
	}
	file := t.screenshots + ending
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return diag.Environmentf(diag.VerifyScreenshot, "the screenshot cannot be kept: %v", err).WithHint("name a writable folder with --out")
	}
	if err := t.page.Screenshot(ctx, file); err != nil {
		return err
	}
	t.kept = append(t.kept, file)
	return nil
}
