package generator

import (
	"strings"

	"dshgen/generator/internal/diag"
)

type (
	// Diagnostic is one problem: a stable code, its place, the line itself and what to do.
	Diagnostic = diag.Diagnostic
	// Diagnostics holds all the problems of a run. It is an error.
	Diagnostics = diag.List
	// Explanation says what a diagnostic code means, with an example, and how to fix or waive it. Its texts are Markdown.
	Explanation = diag.Entry
)

// The severities of a Diagnostic.
const (
	Error   = diag.Error
	Warning = diag.Warning
	Note    = diag.Note
)

// DiagnosticsOf returns the diagnostics in an error of this package.
func DiagnosticsOf(err error) Diagnostics { return diag.From(err) }

// Explanations describes every diagnostic code, area by area.
func Explanations() []Explanation { return diag.Entries() }

// Explain describes one diagnostic code.
func Explain(code string) (Explanation, error) {
	if entry, ok := diag.Lookup(code); ok {
		return entry, nil
	}
	var names, containing []string
	for _, entry := range diag.Entries() {
		if names = append(names, entry.Code); code != "" && strings.Contains(entry.Code, code) {
			containing = append(containing, entry.Code)
		}
	}
	problem := diag.Errorf(diag.CodeUnknown, diag.Pos{}, "there is no diagnostic code %q", code)
	if len(containing) > 0 {
		names = containing
	} else if diag.Closest(code, names) == "" {
		return Explanation{}, problem.WithHint("gen explain lists them all")
	}
	return Explanation{}, problem.WithHint("%s", diag.Suggest(code, names))
}

// failure returns the problems as an error if any has the severity Error, and otherwise nil.
func failure(problems diag.List) error {
	if problems.Failed() {
		return problems.Sorted()
	}
	return nil
}
