package verify

import (
	"context"
	"regexp"
	"slices"

	"github.com/goccy/go-yaml"

	"dshgen/generator/internal/host"
)

type loaderRow struct {
	ID        string
	Intercept any
	// origin names the bundle that inserted the row, and those that changed it.
	origin string
}

type composition struct {
	host.Output
	rows []loaderRow
}

func (c composition) has(id string) bool {
	return slices.ContainsFunc(c.rows, func(row loaderRow) bool { return row.ID == id })
}

// rowOrOrigin matches the start of each row, and the comment with which DSH says where the next rows come from.
var rowOrOrigin = regexp.MustCompile(`(?m)^(?:-\s|# == (.+))`)

func compose(ctx context.Context, home *host.Home) (composed composition, err error) {
	if composed.Output, err = home.Compose(ctx); err != nil {
		return composed, err
	}
	if err := yaml.Unmarshal([]byte(composed.Stdout), &composed.rows); err != nil {
		return composed, err
	}
	origin, next := "", 0
	for _, match := range rowOrOrigin.FindAllStringSubmatch(composed.Stdout, -1) {
		if match[1] != "" {
			origin = match[1]
		} else if next < len(composed.rows) {
			composed.rows[next].origin = origin
			next++
		}
	}
	return composed, nil
}

func (t *trial) compose(ctx context.Context, check *Check) error {
	after, err := shared(t.rig, "compose", func() (composition, error) { return compose(ctx, t.home) })
	if err != nil {
		return err
	}
	own := slices.DeleteFunc(slices.Clone(after.rows), func(row loaderRow) bool { return t.isOthers(row.origin) })
	t.added = slices.DeleteFunc(slices.Clone(own), func(row loaderRow) bool { return t.before.has(row.ID) })
	for _, warning := range without(lines(after.Stderr), lines(t.before.Stderr)) {
		if !t.isOthers(warning) {
			t.failOver(check, warning)
		}
	}
	changesRows := len(t.added) > 0 || slices.ContainsFunc(own, func(row loaderRow) bool { return t.isNamedIn(row.origin) })
	if after.Stdout == t.before.Stdout || len(t.trials) > 1 && !changesRows {
		check.fail("its patch file changes none of DSH's rows")
	}
	check.pass("adds %s", count(len(t.added), "row"))
	return nil
}
