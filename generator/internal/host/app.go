package host

import (
	"cmp"
	"context"
	"fmt"
	"strings"
)

// Composer selects the field that takes the user's message, once it does: a textarea at first, later an editable element.
const Composer = `[data-composer-input][contenteditable=true], textarea:enabled:not([readonly])`

// AppError reports that DSH's page showed its failure screen in place of the app.
type AppError struct {
	Text string
}

func (e *AppError) Error() string { return "the page shows: " + e.Text }

// Open loads a started web profile in the page, on its workspace, and dismisses the first-run notice.
func (p *Page) Open(ctx context.Context, dsh *DSH) error {
	const failure = `text="Failed to load plugins"`
	// With a workspace to open, the page starts on a session and not on the folder picker.
	if _, err := dsh.workspace(ctx, dsh.home.Work); err != nil {
		return err
	}
	if err := p.Goto(ctx, dsh.web.Login); err != nil {
		return err
	}
	landmark := "[role=dialog] button"
	if dsh.home.noticeSeen {
		landmark = Composer
	}
	if err := p.WaitFor(ctx, landmark+`, :text-is("Failed to load plugins")`); err != nil {
		return err
	}
	if failed, err := p.Texts(ctx, failure); err != nil || len(failed) > 0 {
		text, _ := p.Text(ctx, "body")
		return cmp.Or[error](err, &AppError{Text: strings.Join(strings.Fields(text), " ")})
	}
	if dsh.home.noticeSeen {
		return nil
	}
	if err := p.Click(ctx, "[role=dialog] button >> nth=-1"); err != nil {
		return err
	}
	dsh.home.noticeSeen = true
	return p.WaitGone(ctx, "[role=dialog]")
}

// Submit sends a message or a command from the composer.
func (p *Page) Submit(ctx context.Context, text string) error {
	if err := p.Fill(ctx, Composer, text); err != nil {
		return err
	}
	return p.Press(ctx, "Enter")
}

const (
	accountMenu    = `role=button[name=/^(Account menu|账号菜单)$/]`
	settingsButton = `role=button[name=/^(Settings|设置)$/]`
	pluginsLabel   = `/^(Plugins|插件)$/`
	pluginsButton  = "role=button[name=" + pluginsLabel + "]"
	// SettingsPages selects the buttons that switch between the pages of the settings dialog.
	SettingsPages = "[role=dialog] nav >> nth=0 >> button"
)

// HasPluginPages reports whether each plugin has a page of its own, outside the settings dialog.
func (p *Page) HasPluginPages(ctx context.Context) (has bool, err error) {
	err = p.Eval(ctx, "genObserver.ctx.get('configForms') !== undefined", &has)
	return has, err
}

// OpenSettings opens the settings dialog, from the account menu where the app has one.
func (p *Page) OpenSettings(ctx context.Context) error {
	menus, err := p.Texts(ctx, accountMenu)
	if err != nil {
		return err
	}
	clicks := []string{settingsButton}
	if len(menus) > 0 {
		clicks = []string{accountMenu, `role=menuitem[name=/^(Settings|设置)/]`}
	}
	if err := p.clickAll(ctx, clicks...); err != nil {
		return err
	}
	return p.WaitFor(ctx, SettingsPages)
}

// OpenPlugins shows the list of plugins, in an app that has plugin pages.
func (p *Page) OpenPlugins(ctx context.Context) error {
	if err := p.Click(ctx, pluginsButton); err != nil {
		return err
	}
	return p.WaitFor(ctx, "[data-plugin-panel]")
}

// OpenCard shows the place where a package's settings card stands: its own page, or the Plugins page of the settings.
func (p *Page) OpenCard(ctx context.Context, name string) error {
	own, err := p.HasPluginPages(ctx)
	if err != nil {
		return err
	}
	if own {
		if err := p.clickAll(ctx, pluginsButton, fmt.Sprintf("[data-plugin-package=%q] button", name)); err != nil {
			return err
		}
		return p.WaitFor(ctx, fmt.Sprintf("[data-plugin-detail=%q]", name))
	}
	if err := p.OpenSettings(ctx); err != nil {
		return err
	}
	return p.Click(ctx, SettingsPages+" >> text="+pluginsLabel)
}

// SwitchCard goes from one package's own page to another's. It clicks from inside the page, which is several times as fast
// as the pointer.
func (p *Page) SwitchCard(ctx context.Context, name string) error {
	for _, step := range [][2]string{
		{"[data-plugin-detail] button", fmt.Sprintf("[data-plugin-package=%q] button", name)},
		{fmt.Sprintf("[data-plugin-package=%q] button", name), fmt.Sprintf("[data-plugin-detail=%q]", name)},
	} {
		if err := p.Eval(ctx, fmt.Sprintf("document.querySelector(%s).click()", mustJSON(step[0])), nil); err != nil {
			return err
		}
		if err := p.WaitFor(ctx, step[1]); err != nil {
			return err
		}
	}
	return nil
}

func (p *Page) clickAll(ctx context.Context, selectors ...string) error {
	for _, selector := range selectors {
		if err := p.Click(ctx, selector); err != nil {
			return err
		}
	}
	return nil
}

// Fibers returns every part of every client plugin, once none is still loading.
func (p *Page) Fibers(ctx context.Context) (fibers []Fiber, err error) {
	err = p.Eval(ctx, "genObserver.fibers()", &fibers)
	return fibers, err
}

// Slots returns the names of the slots that the page declares.
func (p *Page) Slots(ctx context.Context) (slots []string, err error) {
	err = p.Eval(ctx, "genObserver.ctx.get('slots').snapshot()"+
		".flatMap(function names(slot) { return [slot.name, ...slot.children.flatMap(names)] })", &slots)
	return slots, err
}
