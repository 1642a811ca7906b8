package verify

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"

	"dshgen/generator/internal/host"
)

// untried is the error of an item that could not be tried, through no fault of the plugin's.
type untried struct{ reason string }

func (u untried) Error() string { return u.reason }

func untriedf(format string, args ...any) error { return untried{fmt.Sprintf(format, args...)} }

// item is one promise among those of a check, such as one hook.
type item struct {
	name string
	// try returns an error that completes a sentence which begins with the name.
	try func(context.Context) error
	// remark is a note that try may leave.
	remark *string
}

// sideBySide is how many items are tried at once. DSH runs no more subagents than this.
const sideBySide = 8

// tryItems tries the items, some at a time, and records their results in order. It returns how many were tried.
func (t *trial) tryItems(ctx context.Context, check *Check, atOnce int, items []item) (int, error) {
	results := make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(atOnce)
	for i, item := range items {
		group.Go(func() error {
			results[i] = item.try(ctx)
			return nil
		})
	}
	_ = group.Wait()
	if err := errors.Join(context.Cause(ctx), t.dsh.Exited()); err != nil {
		return 0, err
	}
	for i, item := range items {
		if _, skipped := errors.AsType[untried](results[i]); skipped {
			check.NotRun = append(check.NotRun, fmt.Sprintf("%s: %v", item.name, results[i]))
		} else if results[i] != nil {
			check.fail("%s %v", item.name, results[i])
		}
		if item.remark != nil && *item.remark != "" {
			check.note("%s %s", item.name, *item.remark)
		}
	}
	if len(check.Problems) > 0 {
		if _, err := t.baseline(); err != nil {
			return 0, err
		}
	}
	tried := len(items) - len(check.NotRun)
	if tried == 0 {
		check.Status = NotRun
	}
	return tried, nil
}

// called is one tool call as the model saw it, with its outcome.
type called struct {
	host.Outcome
	text, session string
}

// callAlone makes one tool call in a fresh session.
func callAlone(ctx context.Context, dsh *host.DSH, tool string, args host.Args) (called, error) {
	session, err := dsh.NewSession(ctx, host.SessionOptions{})
	if err != nil {
		return called{}, fmt.Errorf("has no session to run in: %w", err)
	}
	results, err := session.Use(ctx, host.NewCall(tool, args))
	if err != nil {
		return called{}, fmt.Errorf("cannot be tried: %w", err)
	}
	outcome, err := session.LastCall(ctx)
	if err != nil {
		return called{}, fmt.Errorf("cannot be tried: %w", err)
	}
	return called{outcome, results[0].Text, session.ID}, nil
}

// refusedFirst is the result of an item whose call one of the plugin's guards refused, which is not a failure.
func refusedFirst(call called) error {
	return untriedf("a guard refused the call first: %s", excerpt(strings.TrimPrefix(call.text, "Error: ")))
}
