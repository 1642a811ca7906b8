package adapt

import (
	"path"
	"slices"
	"strings"
	"sync"

	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/adapt/rewrite"
	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/markdown"
)

// outcome is the result of adapting or linting one document, file or script.
type outcome struct {
	path     string
	document Document
	// text is a payload file's new content, if changed is set.
	text         string
	changed      bool
	usesVariable bool
	// named lists the payload's files and folders that the text names.
	named []string
	// imports holds the files that a standing instruction has taken in.
	imports     map[string]bool
	importDepth int

	changes  []change
	tallies  ruleset.Tallies
	findings []finding
	problems diag.List
}

// original is a range of an upstream file.
type original struct {
	ruleset.Subject
	text string
	// line is the line of the file on which text starts.
	line  int
	parse func(string) *markdown.Layout
}

// rewritten is a text after its overrides and rules.
type rewritten struct {
	original
	rewrite.Edited
	// layout is that of the edited text.
	layout *markdown.Layout
	// overrides are keyed by the offset in the original at which each starts.
	overrides map[int]override
	lines     func() *diag.Lines
}

// adaptBody rewrites and lints a text, and records that in out.
// It returns the new text, still with marks, and the lines of its prelude.
func (a *adapter) adaptBody(source original, out *outcome) (body string, notes []string, text *rewritten) {
	text = a.rewrite(source, out)
	notes, violations := a.book.Inspect(source.Subject, text.layout, out.tallies)
	if slices.Contains(scriptExtensions, path.Ext(source.Path)) && source.Kind == ruleset.File {
		violations = slices.DeleteFunc(violations, func(v ruleset.Violation) bool { return !v.Own && isInComment(source.Path, text.Text, v.Start) })
	}
	if len(a.Inventory.Settings) == 0 {
		// Nothing fills this in upstream either: it shows how another file is written.
		violations = slices.DeleteFunc(violations, func(v ruleset.Violation) bool {
			return !v.Own && strings.HasPrefix(text.Text[v.Start:v.End], "${user_config.") && isInExample(text, v.Start)
		})
	}
	out.findings = append(out.findings, text.violations(violations)...)
	if a.explains(source.Subject) {
		notes = append(a.followRelativePaths(text, out), notes...)
		a.followInstalledPaths(text, out)
	}
	body, more := a.expandBody(text, out)
	return body, append(more, notes...), text
}

func (a *adapter) unedited(source original) *rewritten {
	return &rewritten{
		original: source, Edited: rewrite.Edited{Text: source.text}, layout: source.parse(source.text),
		lines: sync.OnceValue(func() *diag.Lines { return diag.NewLines(a.Source.Plugin.Name(source.Path), source.text) }),
	}
}

func (a *adapter) rewrite(source original, out *outcome) *rewritten {
	text, editor := a.unedited(source), rewrite.NewEditor(source.text)
	if !source.Description {
		out.problems.Add(a.applyOverrides(text, editor)...)
	}
	out.tallies.Add(a.book.Rewrite(source.Subject, text.layout, editor))
	if !source.Description {
		claimNamedArguments(source.text, out.document.Invocation.Arguments, editor)
		a.claimSettings(source, editor)
	}
	if text.Edited = editor.Apply(); text.Edits != nil {
		text.layout = source.parse(text.Text)
	}
	return text
}

// place maps an offset of the edited text to the place where the author can fix it, and to upstream's line number.
func (r *rewritten) place(offset int) (at diag.Pos, upstreamLine int) {
	origin, inside := r.Origin(offset)
	at = r.lines().Offset(origin)
	at.Line += r.line - 1
	if replaced, ok := r.overrides[origin]; ok && inside >= 0 {
		return replaced.placeOfLine(strings.Count(r.Text[offset-inside:offset], "\n")), at.Line
	}
	return at, at.Line
}

// withPrelude puts the notes before a body, as one block.
func withPrelude(notes []string, body string) string {
	if len(notes) == 0 {
		return body
	}
	var block strings.Builder
	block.WriteString("> In DeepSeek Harness:\n")
	said := map[string]bool{}
	for _, note := range notes {
		if note = unsaid(note, said); note != "" {
			block.WriteString("> - " + strings.ReplaceAll(mark.QuotePaths(markdown.Parse(note)), "\n", "\n>   ") + "\n")
		}
	}
	return block.String() + "\n" + strings.TrimPrefix(body, "\n")
}

// unsaid returns the sentences of a note that no earlier note has, and adds them to said. Rule sets are written
// independently, so their notes often overlap.
func unsaid(note string, said map[string]bool) string {
	sentences := strings.SplitAfter(note, ". ")
	fresh := slices.DeleteFunc(slices.Clone(sentences), func(s string) bool { return said[strings.TrimSpace(s)] })
	for _, s := range sentences {
		// One word is an abbreviation or the number of a step.
		if len(strings.Fields(s)) > 1 {
			said[strings.TrimSpace(s)] = true
		}
	}
	return strings.TrimSpace(strings.Join(fresh, ""))
}
