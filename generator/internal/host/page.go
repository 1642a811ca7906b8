package host

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"sync"
	"time"
)

// actionTimeout is how long an action waits for its element.
const actionTimeout = 90 * time.Second

// Page is a Chromium page. Selectors are Playwright's, and an action takes the first visible match.
type Page struct {
	driver         *process
	mu             sync.Mutex
	calls, answers *os.File
	decoder        *json.Decoder
}

// PageErrors are a page's uncaught exceptions, and its console.error lines.
type PageErrors struct {
	Page, Console []string
}

// do calls one of the methods in script/browser.ts.
func (p *Page) do(ctx context.Context, method, selector, text string, result any) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	// Playwright closes its browser on this signal, which also ends the call.
	defer context.AfterFunc(ctx, p.driver.stop)()
	params := Args{"selector": selector, "text": text, "timeout": actionTimeout.Milliseconds()}
	var reply answer
	err := json.NewEncoder(p.calls).Encode(Args{"method": method, "params": params})
	if err == nil {
		err = p.decoder.Decode(&reply)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if err != nil {
		p.driver.stop()
		return fmt.Errorf("the browser has ended: %w", p.driver.exitError())
	}
	return reply.into(result)
}

// Close ends the browser.
func (p *Page) Close() {
	_ = p.calls.Close()
	p.driver.await()
	p.driver.family.kill()
	_ = p.answers.Close()
}

// Goto loads a URL.
func (p *Page) Goto(ctx context.Context, url string) error { return p.do(ctx, "goto", "", url, nil) }

// Resize changes the size of the window.
func (p *Page) Resize(ctx context.Context, width, height int) error {
	return p.do(ctx, "resize", "", fmt.Sprintf(`{"width": %d, "height": %d}`, width, height), nil)
}

// Click clicks an element.
func (p *Page) Click(ctx context.Context, selector string) error {
	return p.do(ctx, "click", selector, "", nil)
}

// Fill replaces the text of a field, and leaves the focus in it.
func (p *Page) Fill(ctx context.Context, selector, text string) error {
	return p.do(ctx, "fill", selector, text, nil)
}

// Choose picks an option of a select element, by value or label.
func (p *Page) Choose(ctx context.Context, selector, option string) error {
	return p.do(ctx, "choose", selector, option, nil)
}

// Type types text key by key.
func (p *Page) Type(ctx context.Context, text string) error { return p.do(ctx, "type", "", text, nil) }

// Press presses a key, such as "Enter" or "Control+a".
func (p *Page) Press(ctx context.Context, key string) error { return p.do(ctx, "press", "", key, nil) }

// WaitFor waits until an element is visible.
func (p *Page) WaitFor(ctx context.Context, selector string) error {
	return p.do(ctx, "waitFor", selector, "", nil)
}

// WaitGone waits until no match is visible.
func (p *Page) WaitGone(ctx context.Context, selector string) error {
	return p.do(ctx, "waitGone", selector, "", nil)
}

// WaitUntil waits until a JavaScript expression is truthy.
func (p *Page) WaitUntil(ctx context.Context, expression string) error {
	return p.do(ctx, "waitUntil", "", expression, nil)
}

// Text waits for an element and returns its text.
func (p *Page) Text(ctx context.Context, selector string) (text string, err error) {
	err = p.do(ctx, "text", selector, "", &text)
	return text, err
}

// Texts returns the text of every visible match, without waiting.
func (p *Page) Texts(ctx context.Context, selector string) (texts []string, err error) {
	err = p.do(ctx, "texts", selector, "", &texts)
	return texts, err
}

// Eval decodes the value of a JavaScript expression into result, which may be nil.
// The page's Cordis context is genObserver.ctx.
func (p *Page) Eval(ctx context.Context, expression string, result any) error {
	return p.do(ctx, "evaluate", "", expression, result)
}

// Screenshot writes a PNG file.
func (p *Page) Screenshot(ctx context.Context, file string) error {
	return p.do(ctx, "screenshot", "", file, nil)
}

// Errors returns the errors so far.
func (p *Page) Errors(ctx context.Context) (errors PageErrors, err error) {
	err = p.do(ctx, "errors", "", "", &errors)
	return errors, err
}
