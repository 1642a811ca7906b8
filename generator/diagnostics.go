package generator

import "dshgen/generator/internal/diag"

type (
	// Diagnostic is one problem: a stable code, its place, the line itself and what to do.
	Diagnostic = diag.Diagnostic
	// Diagnostics holds all the problems of a run. It is an error.
	Diagnostics = diag.List
)

// The severities of a Diagnostic.
const (
	Error   = diag.Error
	Warning = diag.Warning
	Note    = diag.Note
)

// DiagnosticsOf returns the diagnostics in an error of this package.
func DiagnosticsOf(err error) Diagnostics { return diag.From(err) }

// failure returns the problems as an error if one of them is an error.
func failure(problems diag.List) error {
	if problems.Failed() {
		return problems.Sorted()
	}
	return nil
}
