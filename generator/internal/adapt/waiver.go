package adapt

import (
	"cmp"
	"regexp"
	"slices"

	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

type waiver struct {
	spec.Allowance
	match *regexp.Regexp
	used  bool
}

func (w *waiver) covers(found finding) bool {
	return (w.Code == "" || w.Code == found.kind) && w.match.MatchString(found.found) &&
		(w.Files == nil || ruleset.MatchesAny(w.Files, found.file))
}

func (a *adapter) waivers() (waivers []*waiver, problems diag.List) {
	for _, set := range a.book.Sets {
		for _, allowance := range set.Allow {
			// The decoder has already refused a pattern that does not compile.
			match, err := regexp.Compile(allowance.Match)
			switch {
			case allowance.Match == "" && allowance.Code == "" && allowance.Files == nil:
				problems.Add(diag.Errorf("adapt-allow", allowance.At, "this would waive every finding").Mend("narrow it with match, code or files"))
			case err == nil && (!allowance.Unpinned || !a.Binding):
				waivers = append(waivers, &waiver{Allowance: allowance, match: match})
			}
		}
	}
	return waivers, problems
}

// judge turns findings into the result's residue, and into warnings where no waiver covers them.
func (a *adapter) judge(findings []finding) (residue []Finding, problems diag.List) {
	waivers, problems := a.waivers()
	slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Or(cmp.Compare(a.file, b.file), a.line-b.line) })
	type identity struct{ file, kind, found string }
	seen := map[identity]bool{}
	for _, found := range findings {
		id := identity{found.file, found.kind, found.found}
		if seen[id] {
			continue
		}
		seen[id] = true
		entry := Finding{File: found.file, Line: found.line, Code: "lint-" + found.kind, Message: found.message}
		if i := slices.IndexFunc(waivers, func(w *waiver) bool { return w.covers(found) }); i >= 0 {
			waivers[i].used, entry.Waiver = true, waivers[i].Reason
		} else {
			problems.Add(diag.Warnf(entry.Code, found.at, "%s", found.message).Mend("%s", found.hint))
		}
		residue = append(residue, entry)
	}
	for _, w := range waivers {
		if !w.used && a.Binding {
			problems.Add(diag.Notef("adapt-allow-unused", w.At, "this waives nothing").Mend("remove it"))
		}
	}
	return residue, problems
}
