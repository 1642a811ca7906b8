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
	err = visit.run(ctx)
	t.report.Screenshots = visit.kept
	if broken, ok := errors.AsType[*host.AppError](err); ok && strings.Contains(broken.Text, t.report.Package) {
		return fmt.Errorf("it takes the whole app down: %w", err)
	}
	if err == nil {
		err = t.checkClientParts(ctx, check, page)
	}
	if err != nil || len(visit.errors) > 0 {
		stock, stockErr := t.stockPageErrors()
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

var slotLabel = regexp.MustCompile(`^slots\.inject\("(.*)"\)$`)

// checkClientParts finds what the page keeps silent about: a nested part that threw or waits, and a slot that nobody declares.
func (t *trial) checkClientParts(ctx context.Context, check *Check, page *host.Page) error {
	fibers, err := page.Fibers(ctx)
	if err != nil {
		return err
	}
	slots, err := page.Slots(ctx)
	if err != nil {
		return err
	}
	fibers = slices.DeleteFunc(fibers, func(fiber host.Fiber) bool { return fiber.Row != t.report.Package })
	if t.hasClient && len(fibers) == 0 {
		check.fail("the page does not load the client half")
	}
	for _, fiber := range fibers {
		if fiber.Stuck() {
			check.fail("in the page, %s", describe(fiber))
		}
		for _, label := range fiber.Effects {
			if match := slotLabel.FindStringSubmatch(label); match != nil && !slices.Contains(slots, match[1]) {
				check.fail("it fills the slot %s, which the page does not have", match[1])
			}
		}
	}
	return nil
}

func (t *trial) stockPageErrors() ([]string, error) {
	return t.pages.get(t.stockKey(), func() ([]string, error) {
		var visit tour
		err := t.inStockHost(func(ctx context.Context, home *host.Home, dsh *host.DSH) (err error) {
			visit.dsh = dsh
			if visit.page, err = t.browser.NewPage(ctx, home, host.PageOptions{}); err != nil {
				return err
			}
			return visit.run(ctx)
		})
		return visit.errors, err
	})
}
