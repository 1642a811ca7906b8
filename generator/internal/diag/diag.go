// Package diag describes problems as data, so that stages never print.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Severity says whether a diagnostic stops the run.
type Severity string

const (
	// Error stops the run.
	Error Severity = "error"
	// Warning is a finding: it fails `gen check`, and a build under --strict.
	Warning Severity = "warning"
	// Note is worth knowing and never fails anything.
	Note Severity = "note"
)

// Diagnostic is one problem, placed in a file that the author can edit.
type Diagnostic struct {
	Severity Severity `json:"severity"`
	// Code is stable across releases, and `gen explain` describes it.
	Code    string `json:"code"`
	Message string `json:"message"`
	Pos
	// Hint says what to do about it.
	Hint string `json:"hint,omitempty"`
	// Environment is set when the cause is the machine (no network, no Node, a full disk) and not the input.
	Environment bool `json:"environment,omitempty"`
}

// Errorf returns an error in the input.
func Errorf(code Code, at Pos, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Error, Code: code.String(), Pos: at, Message: fmt.Sprintf(format, args...)}
}

// Warnf returns a finding.
func Warnf(code Code, at Pos, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Warning, Code: code.String(), Pos: at, Message: fmt.Sprintf(format, args...)}
}

// Notef returns a remark that fails nothing.
func Notef(code Code, at Pos, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Note, Code: code.String(), Pos: at, Message: fmt.Sprintf(format, args...)}
}

// Environmentf returns an error that no change to the input would fix.
func Environmentf(code Code, format string, args ...any) Diagnostic {
	return Diagnostic{Severity: Error, Code: code.String(), Environment: true, Message: fmt.Sprintf(format, args...)}
}

// WithHint returns a copy of d with its hint set.
func (d Diagnostic) WithHint(format string, args ...any) Diagnostic {
	d.Hint = fmt.Sprintf(format, args...)
	return d
}

// Mend returns a copy of d with its hint set.
//
// Deprecated: Use WithHint.
func (d Diagnostic) Mend(format string, args ...any) Diagnostic { return d.WithHint(format, args...) }

// Error gives the one-line form: place, severity, code and message.
func (d Diagnostic) Error() string {
	text := fmt.Sprintf("%s[%s]: %s", d.Severity, d.Code, d.Message)
	if d.File == "" {
		return text
	}
	return d.Location() + ": " + text
}

// List holds all the problems of a run.
type List []Diagnostic

// Add appends diagnostics to the list.
func (l *List) Add(more ...Diagnostic) { *l = append(*l, more...) }

// Has reports whether any diagnostic has the given severity.
func (l List) Has(severity Severity) bool {
	return slices.ContainsFunc(l, func(d Diagnostic) bool { return d.Severity == severity })
}

// Failed reports whether the list holds an error.
func (l List) Failed() bool { return l.Has(Error) }

// mostExcerpts is how many diagnostics on one line carry its text. Thousands of them would each print the whole line.
const mostExcerpts = 20

// Sorted returns the diagnostics in order of place, without repeats.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortStableFunc(sorted, func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column),
			cmp.Compare(a.Code, b.Code), cmp.Compare(a.Message, b.Message),
		)
	})
	sorted = slices.CompactFunc(sorted, func(a, b Diagnostic) bool {
		a.Text, b.Text = "", ""
		return a == b
	})
	for i := mostExcerpts; i < len(sorted); i++ {
		if earlier := sorted[i-mostExcerpts]; earlier.File == sorted[i].File && earlier.Line == sorted[i].Line {
			sorted[i].Text = ""
		}
	}
	return sorted
}

// Error prints each diagnostic on a line of its own.
func (l List) Error() string {
	lines := make([]string, len(l))
	for i, d := range l {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}

// From recovers the diagnostics in err. Any other error becomes an environment error.
func From(err error) List {
	if err == nil {
		return nil
	}
	if list, ok := errors.AsType[List](err); ok {
		return list
	}
	if one, ok := errors.AsType[Diagnostic](err); ok {
		return List{one}
	}
	return List{Environmentf(System, "%v", err)}
}
