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

func (t *trial) browse(ctx context.Context, check *Check) (err error) {
	if t.browser == nil && t.Profile == "" {
		check.skip(needsWeb)
		return nil
	}
	if t.browser == nil {
		if t.browser, err = t.host.Browser(ctx, t.Setup); err != nil {
			check.skip("%s", strings.TrimPrefix(diag.From(err)[0].Message, "not run: "))
			return nil
		}
	}
	page, err := t.browser.NewPage(ctx, t.home, host.PageOptions{})
	if err != nil {
		return err
	}
	defer page.Close()
	visit := tour{page: page, dsh: t.dsh, plugin: t.report.Package, screenshots: t.Screenshots}
	err = visit.run(ctx, func() error {
		parts, err := t.clientParts(ctx, page)
		visit.stockPages = stockPagesWith(filledSlots(parts))
		return err
	})
	t.report.Screenshots = visit.kept
	if errors.Is(err, errNotLoaded) {
		return err
	}
	if broken, ok := errors.AsType[*host.AppError](err); ok && strings.Contains(broken.Text, t.report.Package) {
		return fmt.Errorf("it takes the whole app down: %w", err)
	}
	if err == nil {
		err = t.checkClientParts(ctx, check, page)
	}
	if err != nil || len(visit.errors) > 0 {
		stock, stockErr := t.stockPageErrors(visit.stockPages)
		if stockErr != nil {
			return stockErr
		}
		for _, problem := range without(visit.errors, stock) {
			check.fail("%s", problem)
		}
	}
	check.pass("a conversation and the settings show with no page or console error")
	return err
}

var errNotLoaded = errors.New("the page does not load the client half")

// clientParts returns the plugin's parts in the page.
func (t *trial) clientParts(ctx context.Context, page *host.Page) ([]host.Fiber, error) {
	fibers, err := page.Fibers(ctx)
	fibers = slices.DeleteFunc(fibers, func(fiber host.Fiber) bool { return fiber.Row != t.report.Package })
	if err == nil && t.hasClient && len(fibers) == 0 {
		return nil, errNotLoaded
	}
	return fibers, err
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
func (t *trial) checkClientParts(ctx context.Context, check *Check, page *host.Page) error {
	parts, err := t.clientParts(ctx, page)
	if err != nil {
		return err
	}
	slots, err := page.Slots(ctx)
	if err != nil {
		return err
	}
	for _, part := range parts {
		if part.Stuck() {
			check.fail("in the page, %s", describe(part))
		}
	}
	for _, slot := range without(filledSlots(parts), slots) {
		check.fail("it fills the slot %s, which the page does not have", slot)
	}
	return nil
}

// stockPageErrors takes the same tour without the plugin.
func (t *trial) stockPageErrors(pages []string) ([]string, error) {
	return t.pages.get(fmt.Sprint(t.stockKey(), pages), func() ([]string, error) {
		visit := tour{stockPages: pages}
		err := t.inStockHost(func(ctx context.Context, home *host.Home, dsh *host.DSH) (err error) {
			visit.dsh = dsh
			if visit.page, err = t.browser.NewPage(ctx, home, host.PageOptions{}); err != nil {
				return err
			}
			return visit.run(ctx, nil)
		})
		return visit.errors, err
	})
}
