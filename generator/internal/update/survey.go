package update

import (
	"context"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/pipeline"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// compare fills in the report. It fails only if the pin should not move.
func (r Request) compare(ctx context.Context, moved *spec.Spec, report *Report) error {
	target, problems := dsh.Resolve(dsh.Own(moved.DSH), moved.ValueAt("dsh"))
	if problems.Failed() {
		return problems
	}
	after, problems := r.survey(ctx, moved, target)
	if after == nil {
		return problems
	}
	report.Version = moved.Package.Version
	before, problems := r.survey(ctx, r.Spec, target)
	switch {
	case before != nil:
		report.Changes = after.redact(before.redact(changes(before, after)))
		report.Diagnostics = newFindings(before, after)
		report.Drift = len(report.Changes) > 0
	case problems[0].Environment:
		return problems
	default:
		report.Drift = true
		report.Diagnostics = append(slices.Clip(after.problems),
			diag.Warnf(diag.UpdateNoBaseline, moved.At("source"), "nothing was compared, because the old pin cannot be read: %s", problems[0].Message).
				WithHint("review the whole port with gen check and gen diff"))
	}
	return nil
}

// survey is the result of building a port in memory at one pin.
type survey struct {
	source *source.Source
	// read is nil if the spec's errors kept the documents from being adapted.
	read     *pipeline.Reading
	problems diag.List
}

// survey returns nil, with the reason, if the source cannot be opened.
func (r Request) survey(ctx context.Context, port *spec.Spec, target dsh.Target) (*survey, diag.List) {
	opened, problems := source.Open(ctx, source.Request{Spec: r.withClone(port), Progress: r.Progress})
	if opened == nil {
		return nil, problems
	}
	request := pipeline.Request{Spec: port, Source: opened, Target: target, Binding: true}
	// Plan finds every problem, but gives no inventory when one is an error.
	planned, problems := pipeline.Plan(ctx, request)
	result := &survey{source: opened, problems: problems.Sorted()}
	if planned != nil {
		result.read = &planned.Reading
	} else {
		result.read, _ = pipeline.Read(request)
	}
	return result, nil
}

// redact takes the credentials found at this pin out of the changes, which quote commands.
func (s *survey) redact(changes []Change) []Change {
	for i, change := range changes {
		if s.read != nil {
			changes[i].Name, changes[i].Detail = s.read.Secrets.Keys.Redact(change.Name), s.read.Secrets.Keys.Redact(change.Detail)
		}
	}
	return changes
}

// identity returns a key for matching a finding across pins. It leaves out line numbers and the source's label, which
// change with the pin. withText adds the line's text, to distinguish similar findings in one file.
func (s *survey) identity(problem diag.Diagnostic, withText bool) string {
	parts := []string{problem.Code, problem.File, problem.Message}
	if withText {
		parts = append(parts, problem.Text)
	}
	return strings.ReplaceAll(strings.Join(parts, "\x00"), s.source.Outer.Label, "")
}

// newFindings returns the errors after, and the findings that before did not have.
// Findings on unchanged lines are paired first, and then those whose line was only reworded.
func newFindings(before, after *survey) diag.List {
	old, found := before.problems, after.problems
	for _, withText := range []bool{true, false} {
		oldKey := func(problem diag.Diagnostic) string { return before.identity(problem, withText) }
		newKey := func(problem diag.Diagnostic) string { return after.identity(problem, withText) }
		old, found = unpaired(old, oldKey, tally(found, newKey)), unpaired(found, newKey, tally(old, oldKey))
	}
	return found
}

func tally(problems diag.List, key func(diag.Diagnostic) string) map[string]int {
	counts := map[string]int{}
	for _, problem := range problems {
		counts[key(problem)]++
	}
	return counts
}

// unpaired returns the errors, and the findings that have no unused match in partners.
func unpaired(problems diag.List, key func(diag.Diagnostic) string, partners map[string]int) diag.List {
	var left diag.List
	for _, problem := range problems {
		if partners[key(problem)]--; partners[key(problem)] < 0 || problem.Severity == diag.Error {
			left.Add(problem)
		}
	}
	return left
}
