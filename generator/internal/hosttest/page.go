package hosttest

import (
	"testing"

	"dshgen/generator/internal/host"
)

// Page is DSH's web app in Chromium; host.Page describes its methods.
type Page struct {
	Raw *host.Page
	t   testing.TB
}

// Open starts Chromium on a started web profile, past the first-run notice.
func (d *DSH) Open(options host.PageOptions) *Page {
	d.t.Helper()
	raw, err := Browser(d.t).NewPage(Context(d.t), d.home.Raw, options)
	skipIfMissing(d.t, err)
	d.t.Cleanup(func() {
		if d.t.Failed() {
			text, _ := raw.Texts(Context(d.t), "body")
			errors, _ := raw.Errors(Context(d.t))
			d.t.Logf("the page's text:\n%s\nits errors: %+v", text, errors)
		}
		raw.Close()
	})
	must(d.t, raw.Open(Context(d.t), d.Raw))
	return &Page{Raw: raw, t: d.t}
}

// In returns the same page for use in a subtest.
func (p *Page) In(t testing.TB) *Page { return &Page{Raw: p.Raw, t: t} }

// Load loads the app again, from this run of DSH or from a later one in the same home.
func (p *Page) Load(dsh *DSH) {
	p.t.Helper()
	must(p.t, p.Raw.Open(Context(p.t), dsh.Raw))
}

// Submit sends a message or a command from the composer.
func (p *Page) Submit(text string) {
	p.t.Helper()
	must(p.t, p.Raw.Submit(Context(p.t), text))
}

// OpenSettings opens the settings dialog.
func (p *Page) OpenSettings() {
	p.t.Helper()
	must(p.t, p.Raw.OpenSettings(Context(p.t)))
}

// OpenCard shows the place where a package's settings card stands.
func (p *Page) OpenCard(name string) {
	p.t.Helper()
	must(p.t, p.Raw.OpenCard(Context(p.t), name))
}

// AssertClean fails the test on any page or console error so far, or if a part of a client plugin is inactive.
func (p *Page) AssertClean() {
	p.t.Helper()
	errors, err := p.Raw.Errors(Context(p.t))
	must(p.t, err)
	if len(errors.Page)+len(errors.Console) > 0 {
		p.t.Errorf("the page has errors: %+v", errors)
	}
	fibers, err := p.Raw.Fibers(Context(p.t))
	must(p.t, err)
	reportStuck(p.t, fibers)
}

// Resize changes the size of the window.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	must(p.t, p.Raw.Resize(Context(p.t), width, height))
}

// Click clicks an element.
func (p *Page) Click(selector string) {
	p.t.Helper()
	must(p.t, p.Raw.Click(Context(p.t), selector))
}

// Fill replaces the text of a field.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	must(p.t, p.Raw.Fill(Context(p.t), selector, text))
}

// Choose picks an option of a select element.
func (p *Page) Choose(selector, option string) {
	p.t.Helper()
	must(p.t, p.Raw.Choose(Context(p.t), selector, option))
}

// Type types text key by key.
func (p *Page) Type(text string) {
	p.t.Helper()
	must(p.t, p.Raw.Type(Context(p.t), text))
}

// Press presses a key.
func (p *Page) Press(key string) {
	p.t.Helper()
	must(p.t, p.Raw.Press(Context(p.t), key))
}

// WaitFor waits until an element is visible.
func (p *Page) WaitFor(selector string) {
	p.t.Helper()
	must(p.t, p.Raw.WaitFor(Context(p.t), selector))
}

// WaitGone waits until no match is visible.
func (p *Page) WaitGone(selector string) {
	p.t.Helper()
	must(p.t, p.Raw.WaitGone(Context(p.t), selector))
}

// WaitUntil waits until a JavaScript expression is truthy.
func (p *Page) WaitUntil(expression string) {
	p.t.Helper()
	must(p.t, p.Raw.WaitUntil(Context(p.t), expression))
}

// Eval decodes the value of a JavaScript expression into result.
func (p *Page) Eval(expression string, result any) {
	p.t.Helper()
	must(p.t, p.Raw.Eval(Context(p.t), expression, result))
}

// Screenshot writes a PNG file.
func (p *Page) Screenshot(file string) {
	p.t.Helper()
	must(p.t, p.Raw.Screenshot(Context(p.t), file))
}

// Text waits for an element and returns its text.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	text, err := p.Raw.Text(Context(p.t), selector)
	must(p.t, err)
	return text
}

// Texts returns the text of every visible match, without waiting.
func (p *Page) Texts(selector string) []string {
	p.t.Helper()
	texts, err := p.Raw.Texts(Context(p.t), selector)
	must(p.t, err)
	return texts
}
