package verify

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/host"
)

// allow approves every request: the only calls made are verify's own, which are harmless.
func allow(host.Approval) bool { return true }

// owns reports whether a fiber is part of the plugin, or of a row that it inserted.
func (t *trial) owns(fiber host.Fiber) bool {
	inserted := slices.ContainsFunc(t.added, func(row loaderRow) bool { return row.ID == fiber.ID })
	return inserted || fiber.Row == t.report.Package || strings.HasPrefix(fiber.Row, t.report.Package+"/")
}

func (t *trial) active(ctx context.Context, check *Check) error {
	fibers, err := shared(t.rig, "fibers", func() ([]host.Fiber, error) { return t.dsh.Fibers(ctx) })
	if err != nil {
		return err
	}
	running := 0
	for _, fiber := range fibers {
		switch owned := t.owns(fiber); {
		case owned && fiber.State == "active":
			running++
		case owned && fiber.State == "pending":
			t.waiting = append(t.waiting, fiber)
		case owned && fiber.Stuck():
			check.fail("%s", describe(fiber))
		case fiber.State == "failed" && !slices.ContainsFunc(t.trials, func(other *trial) bool { return other.owns(fiber) }) && !t.failsAnyway(fiber):
			t.unclear.Store(true)
			check.fail("%s", describe(fiber))
		}
	}
	check.pass("%s running", count(running, "part"))
	return nil
}

// failsAnyway reports whether a neighbour's part throws without the plugin too.
func (t *trial) failsAnyway(fiber host.Fiber) bool {
	if len(t.Neighbours) == 0 {
		return false
	}
	stock, err := t.baseline()
	return err == nil && slices.Contains(stock.failed, describe(fiber))
}

// judgeWaiting fails each waiting part, unless the other profile was run and has all the services that it needs.
func (t *trial) judgeWaiting(other *trial) {
	for _, fiber := range t.waiting {
		switch {
		case other != t && other.seen != nil && len(without(fiber.Needs, other.seen.inventory.Services)) == 0:
			t.check("active").note("a part runs only in the %s profile, which has %s", other.profile, strings.Join(fiber.Missing, ", "))
		case t.host.SingleFile && len(without(fiber.Missing, t.line.HostServices)) == 0:
			t.check("active").note("a part that waits for %s was not run: %s", strings.Join(fiber.Missing, ", "), noWebApp)
		default:
			t.check("active").fail("%s", describe(fiber))
		}
	}
}

func describe(fiber host.Fiber) string {
	switch fiber.State {
	case "pending":
		return fmt.Sprintf("a part of %s never starts: it waits for the service %s", fiber.Row, strings.Join(fiber.Missing, ", "))
	case "failed":
		return fmt.Sprintf("a part of %s threw, and all that it registered was undone: %s", fiber.Row, fiber.Error)
	default:
		return fmt.Sprintf("a part of %s is still %s", fiber.Row, fiber.State)
	}
}

// quiet stops DSH first, so that what the plugin says while it unloads counts too.
func (t *trial) quiet(_ context.Context, check *Check) error {
	said, err := shared(t.rig, "stop", func() ([]string, error) {
		if err := t.dsh.Exited(); err != nil {
			return nil, fmt.Errorf("DSH did not stay up: %w", err)
		}
		t.dsh.Stop()
		return noiseOf(t.home, t.dsh), nil
	})
	if err != nil {
		return err
	}
	check.pass("nothing was logged")
	var noise []string
	for _, line := range said {
		switch {
		case t.isOthers(line):
		case t.harmless(line):
			check.pass("no fault was logged")
			check.note("%s", line)
		case !t.isNamedIn(line) && t.harmlessToOthers(line):
		default:
			noise = append(noise, line)
		}
	}
	if len(noise) == 0 {
		return nil
	}
	stock, err := t.baseline()
	if err != nil {
		return err
	}
	for _, line := range without(noise, stock.noise) {
		t.failOver(check, line)
	}
	return nil
}

// harmless reports whether a line is a server's or hook's own output, was provoked by a scenario, or is about something
// that the user must set up. The runtime starts each of its own errors with the package's name.
func (t *trial) harmless(line string) bool {
	text, printed := strings.CutPrefix(line, stderrMark)
	switch {
	case t.promises == nil || !printed:
		return false
	case slices.Contains(t.provoked, line), slices.ContainsFunc(t.excuses, func(words string) bool { return strings.Contains(text, words) }):
		return true
	case !strings.Contains(text, "["+t.report.Package+"] "):
		return t.port.SharesStderr()
	default:
		return slices.ContainsFunc(t.promises.Variables, func(name string) bool {
			return !host.Passes(name) && strings.Contains(text, name)
		})
	}
}

// excuse makes reports that contain these words not fail the plugin.
func (t *trial) excuse(words string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.excuses = append(t.excuses, words)
}

const stderrMark = "stderr: "

// nodePrefix starts Node's own warnings, and differs from run to run.
var nodePrefix = regexp.MustCompile(`^\(node:\d+\) `)

func noiseOf(home *host.Home, dsh *host.DSH) []string {
	var noise []string
	for _, log := range dsh.Logs() {
		noise = append(noise, neutral(fmt.Sprintf("%s from %s: %s", log.Level, cmp.Or(log.Row, log.Logger), host.Gist(log.Text)), home, dsh))
	}
	for _, line := range dsh.Complaints() {
		if line = host.Gist(nodePrefix.ReplaceAllString(line, "")); line != "" {
			noise = append(noise, stderrMark+neutral(line, home, dsh))
		}
	}
	return noise
}
