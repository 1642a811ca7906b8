package adapt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt/expand"
	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/adapt/split"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/markdown"
)

const (
	// DSH cuts the middle out of a tool result that is longer than this.
	resultBytes = 50_000
	// wrapperBytes allows for the tags and the sentences that DSH puts around a skill.
	wrapperBytes = 600
	// descriptionLength is how much of a description DSH's catalog shows.
	descriptionLength = 500
)

func (a *adapter) adaptDocument(upstream dialect.Document, filesUseVariable bool) outcome {
	out := outcome{path: upstream.Path, tallies: ruleset.Tallies{}}
	out.document = Document{Document: upstream, File: fmt.Sprintf("documents/%ss/%s.md", upstream.Kind, upstream.Name)}
	subject := ruleset.Subject{Kind: upstream.Kind, Path: upstream.Path, Dir: upstream.Dir}

	parse := markdown.Parse
	if upstream.Kind == dialect.Command {
		parse = expand.Parse
	}
	body, notes, text := a.adaptBody(original{subject, upstream.Body, max(upstream.BodyLine, 1), parse}, &out)
	out.findings = append(out.findings, a.unfilledWords(text, upstream)...)
	notes = slices.Concat(notes, a.explainRoleFiles(upstream), a.explainPages(out.named, a.hasShell(upstream)))
	leadsToFiles := out.named != nil || strings.Contains(body, mark.Payload)
	if filesUseVariable && leadsToFiles && upstream.Kind != dialect.Instruction {
		notes = append(notes, a.variableNote())
	}
	whole := withPrelude(notes, body)
	out.changes = append(out.changes, change{text.original, whole, text.Edits, notes != nil})
	out.document.Text = mark.ForRuntime(whole)
	if isLoadedByTool(upstream) && split.Size(whole) > textBudget(upstream) {
		a.splitDocument(&out, notes, body)
	}
	a.adaptDescription(subject, &out)
	return out
}

func (a *adapter) variableNote() string {
	return fmt.Sprintf("In this plugin's files, `${%s}` is `%s`. It is set in every `bash` call; other tools need the path itself.",
		a.Spec.RootVariable(), mark.Payload)
}

// isLoadedByTool reports whether a document reaches the model as a tool's result, and through the catalog.
// What the user invokes arrives uncut.
func isLoadedByTool(document dialect.Document) bool {
	return (document.Kind == dialect.Agent || document.Kind == dialect.Skill) && document.ModelInvocable
}

func textBudget(document dialect.Document) int {
	return resultBytes - wrapperBytes - len(document.Name) - split.Size(mark.Path(document.Dir))
}

// splitDocument keeps as much as fits in the document's text, and moves the rest into parts.
// Each piece names only the next, so the first one's size does not depend on their number.
func (a *adapter) splitDocument(out *outcome, notes []string, body string) {
	document := &out.document
	partFile := func(number int) string {
		return fmt.Sprintf("%s.part-%d.md", strings.TrimSuffix(document.File, ".md"), number)
	}
	second := mark.Package + "/" + partFile(2)
	notes = slices.Insert(notes, 0, "This text is too long for one result. Before you act on it, `read` the rest: `"+second+"`.")
	mostNotes := slices.Concat(notes, a.notesOnParts(body))
	ending := "\n\nThis text goes on in `" + second + "`. Open it now with `read`.\n"
	budget := textBudget(document.Document) - split.Size(withPrelude(mostNotes, ending)+"\n")
	if budget < 0 {
		out.problems.Add(diag.Errorf(diag.AdaptPrelude, a.Spec.At("adapt", "notes"), "the prelude of %s is too long to show whole", document.Name).
			WithHint("shorten the notes, or move their text into a file that a note points to"))
		return
	}
	head, _ := split.Head(body, budget)
	head = body[:mark.WholeLength(body, len(head))]
	rest := body[len(head):]
	notes = append(notes, a.notesOnParts(rest)...)
	document.Text = mark.ForRuntime(withPrelude(notes, strings.TrimRight(head, "\n")+ending))
	parts := split.ForRead(mark.ForDisk(rest, a.Spec.RootVariable()))
	for i, part := range parts {
		if i+1 < len(parts) {
			part += fmt.Sprintf("\nThis text goes on in `%s.part-%d.md`, in the same folder. Open it now with `read`.\n", document.Name, i+3)
		}
		document.Parts = append(document.Parts, fileset.Text(partFile(i+2), part))
	}
}

// notesOnParts explains to the model what replaces the marks in a text that it reads from disk.
func (a *adapter) notesOnParts(text string) (notes []string) {
	if !strings.Contains(text, mark.Lead) {
		return nil
	}
	if mark.HasInput(text) {
		notes = append(notes, inputNote)
	}
	return slices.Concat(notes, notesOnSettings(text), notesOnLeftovers(mark.ForDisk(text, a.Spec.RootVariable())), []string{a.variableNote()})
}

func (a *adapter) adaptDescription(subject ruleset.Subject, out *outcome) {
	document := &out.document
	at := document.DescriptionAt
	subject.Description = true
	source := original{subject, document.Description, max(at.Line, 1), markdown.Parse}
	if !a.isFromSpec(at) {
		text := a.rewrite(source, out)
		_, violations := a.book.Inspect(subject, text.layout, nil)
		for _, found := range text.violations(violations) {
			// YAML's quoting and folding make an exact column within the value unknowable.
			found.at = cmp.Or(at, found.at)
			out.findings = append(out.findings, found)
		}
		if strings.TrimSpace(text.Text) != "" {
			document.Description = text.Text
			if isLoadedByTool(document.Document) {
				document.Description = fitDescription(text.Text)
			}
			out.changes = slices.Insert(out.changes, 0, change{source, document.Description, text.Edits, false})
		}
	}
	length := shownLength(document.Description)
	if length > descriptionLength && isLoadedByTool(document.Document) {
		out.findings = append(out.findings, finding{
			kind: "description", file: document.Path, line: at.Line, at: at, found: document.Name,
			message: fmt.Sprintf("the description of %s needs %d characters, and the model sees only the first %d", document.Name, length, descriptionLength),
			hint:    fmt.Sprintf("write a shorter one that keeps its triggers, under %ss.describe", document.Kind),
		})
	}
}
