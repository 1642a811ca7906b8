package verify

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/host"
)

var waitingRow = regexp.MustCompile(`pending \(waiting for services?: ([^)]+)\)`)

func (t *trial) boot(ctx context.Context, check *Check) error {
	err := t.once("boot", func() (err error) {
		var rows []loaderRow
		for _, each := range t.trials {
			rows = append(rows, each.added...)
		}
		t.dsh, err = t.home.Start(ctx, host.Options{Approve: t.recordAndAllow, Patch: keepWarnings(rows)})
		return err
	})
	if err == nil {
		err = t.inactiveRows(ctx, t.dsh)
	}
	if err == nil {
		check.pass("DSH starts")
		return nil
	}
	said := err.Error()
	if exit, ok := errors.AsType[*host.ExitError](err); ok {
		said = exit.Stderr
	}
	for _, match := range waitingRow.FindAllStringSubmatch(said, -1) {
		t.bootWaitsFor = append(t.bootWaitsFor, pieces(match[1], ",")...)
	}
	return t.blame(err)
}

// inactiveRows names the plugin's rows that did not start. Older releases exit over one; later ones boot without it.
func (t *trial) inactiveRows(ctx context.Context, dsh *host.DSH) error {
	rows, err := dsh.InactiveRows(ctx)
	for _, row := range rows {
		if slices.ContainsFunc(t.added, func(added loaderRow) bool { return added.ID == row.ID }) {
			err = errors.Join(err, fmt.Errorf("DSH starts without %s: %s", row.ID, row.Cause))
		}
	}
	return err
}

// keepWarnings raises the rows' log level. Otherwise Cordis drops a warning that comes before the observer has loaded.
func keepWarnings(rows []loaderRow) string {
	const warnLevel = 2
	patch := []any{}
	for _, row := range rows {
		if row.ID != "" && row.Intercept == nil {
			patch = append(patch, host.Args{"id": row.ID, "intercept": host.Args{"logger": host.Args{"level": warnLevel}}})
		}
	}
	text, _ := json.Marshal(patch)
	return string(text)
}

// excuseBoot passes the boot check of a plugin that works only in the other profile.
func (t *trial) excuseBoot(other *trial) {
	if len(t.bootWaitsFor) > 0 && other.passed("turn") {
		t.check("boot").skip("it works only in the %s profile, which has %s; here it would not start",
			other.profile, strings.Join(t.bootWaitsFor, ", "))
	}
}

func (t *trial) turn(ctx context.Context, check *Check) error {
	err := t.once("turn", func() (err error) {
		t.seen, err = observe(ctx, t.home, t.dsh)
		return err
	})
	if err != nil {
		return t.blame(err)
	}
	check.pass("the model is asked, uses a tool and answers")
	return nil
}
