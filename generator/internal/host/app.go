package host

import (
	"cmp"
	"context"
	"strings"
)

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
	if err := p.Goto(ctx, dsh.URL); err != nil {
		return err
	}
	landmark := "[role=dialog] button"
	if dsh.home.noticeSeen {
		landmark = "textarea"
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
	if err := p.Fill(ctx, "textarea:enabled:not([readonly])", text); err != nil {
		return err
	}
	return p.Press(ctx, "Enter")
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
