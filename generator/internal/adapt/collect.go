package adapt

import (
	"slices"

	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/diag"
)

// collect joins the outcomes in their order, so that the result does not depend on which finished first.
func (a *adapter) collect(documents, files, linted []outcome) (*Result, diag.List) {
	result := &Result{Files: map[string]string{}, Names: a.book.Names()}
	isDocument, newDescriptions := map[string]bool{}, map[string]string{}
	for i, out := range documents {
		result.Documents = append(result.Documents, out.document)
		isDocument[out.path] = true
		if out.document.Description != a.Inventory.Documents[i].Description || a.isFromSpec(out.document.DescriptionAt) {
			newDescriptions[out.path] = out.document.Description
		}
	}
	for _, out := range files {
		if description, ok := newDescriptions[out.path]; ok && out.text != "" {
			out.text, out.changed = withDescription(out.text, description), true
		}
		if out.changed {
			result.Files[out.path] = out.text
		}
	}

	// The payload's copy of a document has the same changes and findings, which need not be reported twice.
	files = slices.DeleteFunc(files, func(out outcome) bool { return isDocument[out.path] })
	var problems diag.List
	var findings []finding
	tallies := ruleset.Tallies{}
	for _, out := range slices.Concat(documents, files, linted) {
		problems.Add(out.problems...)
		findings = append(findings, out.findings...)
		result.changes = append(result.changes, out.changes...)
		tallies.Add(out.tallies)
	}
	findings = a.weighFolders(a.withoutUnusedScripts(findings), result.Documents)
	var counted, judged diag.List
	result.Rules, counted = a.countRules(tallies)
	result.Residue, judged = a.judge(append(findings, a.restrictions()...))
	return result, slices.Concat(problems, counted, judged)
}

func (a *adapter) isFromSpec(at diag.Pos) bool { return at.File != "" && at.File == a.Spec.At().File }

func (a *adapter) countRules(tallies ruleset.Tallies) (counts []RuleCount, problems diag.List) {
	for i, rule := range a.book.Rules {
		tally := tallies[i]
		switch {
		case rule.Set.Own:
			counts = append(counts, RuleCount{rule.Set.Name, rule.ID, tally.Matched})
		case tally.Changed > 0:
			counts = append(counts, RuleCount{rule.Set.Name, rule.ID, tally.Changed})
		}
		if a.Binding && rule.Expect != nil && *rule.Expect != tally.Matched {
			problems.Add(diag.Warnf(diag.AdaptExpect, rule.At, "rule %s expects %d matches, and has %d", rule.ID, *rule.Expect, tally.Matched).
				WithHint("see what it does now with gen diff, then mend the rule or set expect: %d", tally.Matched))
		}
	}
	return counts, problems
}
