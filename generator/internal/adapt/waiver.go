package adapt

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

// lintCodes gives the code for each kind of finding, as checks and waivers name it.
var lintCodes = map[string]diag.Code{
	"residue":     diag.LintResidue,
	"argument":    diag.LintArgument,
	"placeholder": diag.LintPlaceholder,
	"reference":   diag.LintReference,
	"description": diag.LintDescription,
	restriction:   diag.RestrictionNotEnforced,
}

const restriction = "restriction"

// restrictions returns a finding for each of upstream's restrictions that the package does not enforce.
func (a *adapter) restrictions() (findings []finding) {
	for _, r := range a.Inventory.Unenforced {
		findings = append(findings, finding{
			kind: restriction, file: r.Path, line: max(r.At.Line, 1), at: r.At, found: r.Key,
			message: r.Key + " is not enforced: " + r.Reason, hint: r.Hint + "; to accept it, add {code: restriction, reason: …} to adapt.allow",
		})
	}
	return findings
}

type waiver struct {
	spec.Allowance
	match *regexp.Regexp
	used  bool
}

func (w *waiver) covers(found finding) bool {
	return (w.Code == "" && found.kind != restriction || w.Code == found.kind) && w.match.MatchString(found.found) &&
		(w.Files == nil || ruleset.MatchesAny(w.Files, found.file))
}

func (a *adapter) waivers() (waivers []*waiver, problems diag.List) {
	for _, set := range a.book.Sets {
		for _, allowance := range set.Allow {
			// The decoder has already refused a pattern that does not compile.
			match, err := regexp.Compile(allowance.Match)
			switch {
			case allowance.Match == "" && allowance.Code == "" && allowance.Files == nil:
				problems.Add(diag.Errorf(diag.AdaptAllow, allowance.At, "this would waive every finding").WithHint("narrow it with match, code or files"))
			case err == nil && (!allowance.Unpinned || !a.Binding):
				waivers = append(waivers, &waiver{Allowance: allowance, match: match})
			}
		}
	}
	return waivers, problems
}

// judge applies the waivers. It returns every finding as residue, and a warning for each that is not waived.
func (a *adapter) judge(findings []finding) (residue []Finding, problems diag.List) {
	waivers, problems := a.waivers()
	slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Or(cmp.Compare(a.file, b.file), a.line-b.line) })
	type identity struct{ file, kind, found string }
	seen := map[identity]bool{}
	var open []finding
	for _, found := range findings {
		id := identity{found.file, found.kind, found.found}
		if seen[id] {
			continue
		}
		seen[id] = true
		entry := Finding{
			File: found.file, Line: found.line, Code: lintCodes[found.kind].String(), Message: found.message,
			Text: found.found, Unadapted: found.unadapted,
		}
		if i := slices.IndexFunc(waivers, func(w *waiver) bool { return w.covers(found) }); i >= 0 {
			waivers[i].used, entry.Waiver = true, waivers[i].Reason
		} else {
			open = append(open, found)
		}
		residue = append(residue, entry)
	}
	for _, w := range waivers {
		if !w.used && a.Binding {
			problems.Add(diag.Notef(diag.AdaptAllowUnused, w.At, "this waives nothing").WithHint("remove it"))
		}
	}
	return residue, append(problems, warnings(open)...)
}

// warnings gives one for each finding, except that the scripts under one top folder share a warning
// for the same text: a compiled program repeats it in dozens of files.
func warnings(findings []finding) (problems diag.List) {
	type group struct{ folder, found string }
	groupOf := func(found finding) group {
		folder, _, _ := strings.Cut(found.file, "/")
		return group{folder, found.found}
	}
	scripts := map[group]int{}
	for _, found := range findings {
		if found.inScript {
			scripts[groupOf(found)]++
		}
	}
	for _, found := range findings {
		if key := groupOf(found); found.inScript {
			count, first := scripts[key]
			if delete(scripts, key); !first {
				continue
			}
			if count > 1 {
				found.message += fmt.Sprintf("; %d scripts under %s/ have it", count, key.folder)
			}
		}
		problems.Add(diag.Warnf(lintCodes[found.kind], found.at, "%s", found.message).WithHint("%s", found.hint))
	}
	return problems
}
