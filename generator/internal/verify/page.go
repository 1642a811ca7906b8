package verify

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/host"
)

// Why the page is not tried.
const (
	needsWeb = "the client half is only tried with --web"
	noWebApp = "the dsh on PATH is the wheel's single file, whose web app does not start"
)

func (t *trial) client(ctx context.Context, check *Check) error {
	served, err := t.dsh.ServesClient(ctx, t.report.Package)
	if err != nil {
		return err
	}
	if !served {
		check.fail(`DSH does not serve the client half; it needs the platform "web", ` +
			`the exports ./client and ./package.json, and a row that names the bare package`)
	}
	check.pass("the client half is served")
	return nil
}

func (t *trial) showsPage() bool { return t.profile == host.Web && (t.Web || t.hasClient) }

// visit is what one tour of the app showed, for all the plugins of a rig.
type visit struct {
	// skipped says why there was no tour.
	skipped string
	parts   []host.Fiber
	slots   []string
	// errors are those that the same tour does not give without the plugins.
	errors, screenshots []string
}

func (t *trial) browse(ctx context.Context, check *Check) error {
	seen, err := shared(t.rig, "tour", func() (visit, error) { return t.takeTour(ctx) })
	if seen.skipped != "" {
		check.skip("%s", seen.skipped)
		return nil
	}
	t.report.Screenshots = seen.screenshots
	if err == nil {
		t.checkClientParts(check, seen)
	}
	for _, problem := range seen.errors {
		if !t.isOthers(problem) {
			t.failOver(check, problem)
		}
	}
	check.pass("a conversation and the settings show with no page or console error")
	return err
}

func (t *trial) takeTour(ctx context.Context) (seen visit, err error) {
	if t.browser == nil && t.Profile == "" {
		return visit{skipped: needsWeb}, nil
	}
	if t.browser == nil {
		if t.browser, err = t.host.Browser(ctx, t.Setup); err != nil {
			return visit{skipped: strings.TrimPrefix(diag.From(err)[0].Message, "not run: ")}, nil
		}
	}
	page, err := t.browser.NewPage(ctx, t.home, host.PageOptions{})
	if err != nil {
		return seen, err
	}
	defer page.Close()
	walk := tour{page: page, dsh: t.dsh, screenshots: t.Screenshots}
	for _, each := range t.trials {
		if each.showsPage() {
			walk.plugins = append(walk.plugins, each.report.Package)
		}
	}
	err = walk.run(ctx, func() error {
		parts, err := t.clientParts(ctx, page)
		walk.stockPages = stockPagesWith(filledSlots(parts))
		return err
	})
	seen.screenshots = walk.kept
	if errors.Is(err, errNotLoaded) {
		return seen, err
	}
	if broken, ok := errors.AsType[*host.AppError](err); ok && slices.ContainsFunc(t.trials, func(each *trial) bool { return each.isNamedIn(broken.Text) }) {
		return seen, fmt.Errorf("it takes the whole app down: %w", err)
	}
	if err == nil {
		seen.parts, err = t.clientParts(ctx, page)
	}
	if err == nil {
		seen.slots, err = page.Slots(ctx)
	}
	if err != nil || len(walk.errors) > 0 {
		stock, stockErr := t.stockPageErrors(walk.stockPages)
		if stockErr != nil {
			return seen, stockErr
		}
		seen.errors = without(walk.errors, stock)
	}
	return seen, err
}

var errNotLoaded = errors.New("the page does not load the client half")

// clientParts returns the plugins' parts in the page.
func (r *rig) clientParts(ctx context.Context, page *host.Page) ([]host.Fiber, error) {
	fibers, err := page.Fibers(ctx)
	if err != nil {
		return nil, err
	}
	var parts []host.Fiber
	for _, t := range r.trials {
		own := t.partsAmong(fibers)
		if t.hasClient && len(own) == 0 {
			return nil, errNotLoaded
		}
		parts = append(parts, own...)
	}
	return parts, nil
}

func (t *trial) partsAmong(fibers []host.Fiber) []host.Fiber {
	return slices.DeleteFunc(slices.Clone(fibers), func(fiber host.Fiber) bool { return fiber.Row != t.report.Package })
}

var slotLabel = regexp.MustCompile(`^slots\.inject\("(.*)"\)$`)

func filledSlots(parts []host.Fiber) []string {
	var slots []string
	for _, part := range parts {
		for _, label := range part.Effects {
			if match := slotLabel.FindStringSubmatch(label); match != nil {
				slots = append(slots, match[1])
			}
		}
	}
	return slots
}

// checkClientParts finds the failures that the page does not show: a nested part that threw or still waits, and a slot
// that nobody declares.
func (t *trial) checkClientParts(check *Check, seen visit) {
	parts := t.partsAmong(seen.parts)
	for _, part := range parts {
		if part.Stuck() {
			check.fail("in the page, %s", describe(part))
		}
	}
	for _, slot := range without(filledSlots(parts), seen.slots) {
		check.fail("it fills the slot %s, which the page does not have", slot)
	}
}

// stockPageErrors takes the same tour without the plugin.
func (t *trial) stockPageErrors(pages []string) ([]string, error) {
	return t.pages.get(fmt.Sprint(t.stockKey(), pages), func() ([]string, error) {
		walk := tour{stockPages: pages}
		err := t.inStockHost(func(ctx context.Context, home *host.Home, dsh *host.DSH) (err error) {
			walk.dsh = dsh
			if walk.page, err = t.browser.NewPage(ctx, home, host.PageOptions{}); err != nil {
				return err
			}
			return walk.run(ctx, nil)
		})
		return walk.errors, err
	})
}
