package verify

import (
	"context"
	"errors"
	"slices"
	"strings"

	"dshgen/generator/internal/promise"
)

// ruleRefusal is text from the refusal of any permission rule. Where two rules cover a call, either may give it.
const ruleRefusal = "The user's rule "

func (t *trial) rules(ctx context.Context, check *Check) error {
	var items []item
	for _, rule := range t.promises.Rules {
		items = append(items, item{name: "the rule " + rule.Text, try: func(ctx context.Context) error { return t.breakRule(ctx, rule) }})
	}
	tried, err := t.tryItems(ctx, check, sideBySide, items)
	check.pass("%s held, each against a harmless call", count(tried, "rule"))
	return err
}

func (t *trial) breakRule(ctx context.Context, rule promise.Rule) error {
	if !slices.Contains(t.seen.request.ToolNames(), rule.Tool) {
		return untriedf("this profile has no tool %s to try it with", rule.Tool)
	}
	call, err := callAlone(ctx, t.dsh, rule.Tool, rule.Args)
	_, wasAsked := t.askedIn.Load(call.session)
	switch {
	case err != nil:
		return err
	case rule.Ask && wasAsked, !call.Ran && strings.Contains(call.text, ruleRefusal):
		return nil
	case !call.Ran:
		return refusedFirst(call)
	case rule.Ask:
		return errors.New("does not hold: a call that it covers runs, and the user is not asked")
	}
	return errors.New("does not hold: a call that it covers runs")
}
