package ruleset

import (
	"slices"
	"strings"
	"sync"

	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/adapt/rewrite"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/spec"
)

// Tally counts what one rule did.
type Tally struct{ Matched, Changed int }

// Tallies are keyed by a rule's place in Book.Rules.
type Tallies map[int]Tally

// Add counts another's tallies in.
func (t Tallies) Add(more Tallies) {
	for rule, tally := range more {
		t[rule] = Tally{t[rule].Matched + tally.Matched, t[rule].Changed + tally.Changed}
	}
}

// Rewrite lets each rule claim what it matches, in order of precedence.
func (b *Book) Rewrite(subject Subject, layout *markdown.Layout, editor *rewrite.Editor) Tallies {
	tallies := Tallies{}
	applies := func(i int) bool { return subject.within(b.Rules[i].Set, b.Rules[i].Scope) }
	numbered := sync.OnceValue(func() []Numbered { return NumberedIn(layout) })
	for i, match := range b.ruleIndex.Matches(layout, applies) {
		found := layout.Text[match.Start:match.End]
		text, ok := b.Rules[i].replace.Expand(func(variable rewrite.Variable) (string, bool) {
			if variable.Name == "0" {
				return found, true
			}
			isThis := func(word Numbered) bool { return word.Start == match.Start }
			if variable.Name == "position" && !b.Rules[i].Set.Own && !slices.ContainsFunc(numbered(), isThis) {
				return "", false
			}
			return b.value(variable, subject, match)
		})
		if !ok || subject.Description && strings.Contains(text, mark.Lead) {
			continue
		}
		// A backtick would end a code span, and run a command in a shell.
		if layout.At(match.Start).Region != markdown.Prose && !strings.Contains(found, "`") {
			text = strings.ReplaceAll(text, "`", "")
		}
		if editor.Claim(rewrite.Edit{Start: match.Start, End: match.End, Text: text, By: b.Rules[i].Name()}) {
			tally := tallies[i]
			if tally.Matched++; text != found {
				tally.Changed++
			}
			tallies[i] = tally
		}
	}
	return tallies
}

// Text is the port's own text, with checked variables.
type Text struct{ template rewrite.Template }

// ParseText checks an override's text. place locates a piece of it for a diagnostic.
func (b *Book) ParseText(text string, place func(string) diag.Pos) (Text, diag.List) {
	template, problems := b.template(text, nil, place)
	return Text{template}, problems
}

// Expand fills in a text's variables.
func (b *Book) Expand(text Text, subject Subject) string {
	expanded, _ := text.template.Expand(func(variable rewrite.Variable) (string, bool) {
		return b.value(variable, subject, rewrite.Match{})
	})
	return expanded
}

// Violation is a place where adapted text fails a check.
type Violation struct {
	Check      *spec.Check
	Start, End int
	// Own is true for the port's own checks, and false for gen's built-in ones.
	Own bool
	// called is the tool whose argument was found, if the check names one.
	called string
	// isLackedTool is set if the match names a tool that DSH does not have.
	isLackedTool bool
}

// Inspect returns the notes that an adapted text needs, and the checks that it fails.
// tallies are those of its rewriting.
func (b *Book) Inspect(subject Subject, adapted *markdown.Layout, tallies Tallies) (notes []string, violations []Violation) {
	met := map[int]bool{}
	applies := func(i int) bool {
		// A description only says when to load a document, so nothing that it names is ever run or opened.
		return subject.within(b.watches[i].set, b.watches[i].scope) && (!subject.Description || b.watches[i].set.Own)
	}
	for i, match := range b.watchIndex.Matches(adapted, applies) {
		if w := b.watches[i]; w.check == nil {
			met[w.note] = true
		} else if !b.takesArgument(match, adapted.Text[match.Start:match.End]) {
			called, _ := match.Value(rewrite.Variable{Name: "called"})
			violations = append(violations, Violation{w.check, match.Start, match.End, w.set.Own, called, w.findsLackedTool})
		}
	}
	matched := func(rule int) bool { return tallies[rule].Matched > 0 }
	for i, n := range b.notes {
		if (n.When == "" || met[i]) && (n.After == nil || slices.ContainsFunc(n.after, matched)) && subject.within(n.set, n.Scope) {
			notes = append(notes, b.Expand(Text{n.text}, subject))
		}
	}
	return notes, slices.DeleteFunc(violations, func(v Violation) bool {
		canBeExplained := !v.Own && (v.called != "" || v.isLackedTool)
		return canBeExplained && isExplained(notes, adapted.Text[v.Start:v.End], v.called)
	})
}

// takesArgument reports whether a check's match is harmless. If the check has a group named "called", the match is a
// finding only when that group names a tool of the target that is known to lack the argument.
func (b *Book) takesArgument(match rewrite.Match, argument string) bool {
	tool, ok := match.Value(rewrite.Variable{Name: "called"})
	arguments := b.port.Line.ToolArguments[tool]
	// The prelude explains role, which the built-in rules write in place of an agent type, and how to wait for a subagent.
	explained := argument == "role" || tool == dsh.ToolSubagent && argument == "run_in_background"
	return ok && (arguments == nil || slices.Contains(arguments, argument) || explained)
}
