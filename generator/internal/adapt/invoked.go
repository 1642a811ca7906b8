package adapt

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt/expand"
	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/adapt/rewrite"
	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/spec"
)

const (
	runNote   = "Before anything else, run each command marked \"(run first)\" with `bash`, and read its output as standing in that place."
	readNote  = "Before anything else, open each file marked \"(read first)\" with `read`."
	inputNote = "`<arguments>` stands for what the user wrote after the skill's name, and a placeholder such as `$1` for one word of it."
	// deepestImport is how far Gemini CLI follows imports.
	deepestImport = 5
)

func isInvoked(kind dialect.Kind) bool { return kind == dialect.Command || kind == dialect.Skill }

var variable = regexp.MustCompile(`(\\?)\$(?:([A-Za-z_][\w-]*)|\{([A-Za-z_][\w-]*)\})`)

// claimNamedArguments makes each $name that the header declares a word of the input, unless a rule has claimed it.
func claimNamedArguments(text string, names []string, editor *rewrite.Editor) {
	if len(names) == 0 {
		return
	}
	for _, found := range variable.FindAllStringSubmatchIndex(text, -1) {
		whole := text[found[0]:found[1]]
		name := strings.Trim(whole, `\${}`)
		// In $issue-fix the name may end at the hyphen.
		for !slices.Contains(names, name) && strings.Contains(name, "-") && !strings.HasSuffix(whole, "}") {
			cut := len(name) - strings.LastIndexByte(name, '-')
			name, whole = name[:len(name)-cut], whole[:len(whole)-cut]
		}
		index := slices.Index(names, name)
		if index < 0 {
			continue
		}
		replacement, isEscaped := strings.CutPrefix(whole, `\`)
		if !isEscaped {
			replacement = mark.Word(index, name)
		}
		editor.Claim(rewrite.Edit{Start: found[0], End: found[0] + len(whole), Text: replacement, By: "arguments"})
	}
}

var unfilledWord = spec.Check{
	Message: "looks like a word of the input, and nothing fills it in",
	Hint:    "if it is one, set adapt.positional to from-1 or from-0; else waive it under adapt.allow",
}

// unfilledWords finds $0 to $2 in a port that does not number its input. A skill's code is full of other people's $1,
// so there it counts only if the skill says that it takes input.
func (a *adapter) unfilledWords(text *rewritten, document dialect.Document) []finding {
	if a.Spec.Adapt.Positional != "" || !isInvoked(document.Kind) {
		return nil
	}
	var violations []ruleset.Violation
	takesInput := document.Kind == dialect.Command || document.Hint != "" || document.Invocation.Arguments != nil
	upstream := a.unedited(text.original)
	for _, word := range ruleset.NumberedIn(upstream.layout) {
		isEdited := slices.ContainsFunc(text.Edits, func(edit rewrite.Edit) bool { return edit.Start <= word.Start && word.Start < edit.End })
		if strings.ContainsAny(upstream.Text[word.Start:word.End], "012") && (takesInput || !word.InCode) && !isEdited {
			violations = append(violations, ruleset.Violation{Check: &unfilledWord, Start: word.Start, End: word.End})
		}
	}
	findings := upstream.violations(violations)
	for i := range findings {
		findings[i].kind = "placeholder"
	}
	return findings
}

// expandBody writes out a text's shell lines and mentions, and returns the lines that they add to its prelude.
func (a *adapter) expandBody(text *rewritten, out *outcome) (body string, notes []string) {
	runs := a.Spec.Shell && !out.document.Invocation.NoShell
	body, commands := expand.Text(text.layout, expand.Policy{Runs: runs, Mention: func(file string) string {
		if isInvoked(text.Kind) {
			return mark.File + file + mark.End
		}
		if imported, more, ok := a.imported(text.Subject, file, out); ok {
			notes = append(notes, more...)
			return imported
		}
		return mark.ToRead + file
	}})
	for _, command := range commands {
		out.document.ShellLines = append(out.document.ShellLines, ShellLine{Command: mark.ForPeople(command), Runs: runs})
	}
	return body, append(notesOnLeftovers(body), notes...)
}

// notesOnLeftovers explains what a text leaves to the model.
func notesOnLeftovers(text string) (notes []string) {
	if strings.Contains(text, strings.TrimSpace(mark.ToRun)) {
		notes = append(notes, runNote)
	}
	if strings.Contains(text, mark.ToRead) {
		notes = append(notes, readNote)
	}
	return notes
}

// imported gives the adapted text of a payload file that a standing instruction imports. A file is imported once.
func (a *adapter) imported(from ruleset.Subject, name string, out *outcome) (text string, notes []string, ok bool) {
	if from.Kind != dialect.Instruction || out.importDepth == deepestImport {
		return "", nil, false
	}
	target, isInstalled := strings.CutPrefix(name, mark.Payload+"/")
	if !isInstalled {
		target = path.Join(path.Dir(from.Path), name)
	}
	file, found := a.Payload.Find(target)
	if !found {
		return "", nil, false
	}
	if out.imports == nil {
		out.imports = map[string]bool{from.Path: true}
	}
	if out.imports[target] {
		return name, nil, true
	}
	whole, isText, _ := a.readText(file) // What is not text stays a file for the model to open.
	if !isText {
		return "", nil, false
	}
	out.imports[target] = true
	header := whole[:markdown.BodyStart(whole)]
	subject := ruleset.Subject{Kind: dialect.Instruction, Path: target, Dir: a.skillFolder(target)}
	inner := outcome{tallies: ruleset.Tallies{}, imports: out.imports, importDepth: out.importDepth + 1}
	text, notes, _ = a.adaptBody(original{subject, whole[len(header):], strings.Count(header, "\n") + 1, markdown.Parse}, &inner)
	out.named = append(out.named, inner.named...)
	// A file that is adapted in its own right has its findings already.
	isDocument := slices.ContainsFunc(a.Inventory.Documents, func(d dialect.Document) bool { return d.Path == target })
	if !isDocument && !ruleset.MatchesAny(a.Spec.Adapt.Files, target) {
		out.findings = append(out.findings, inner.findings...)
	}
	return fmt.Sprintf("<!-- %s -->\n%s\n<!-- end of %[1]s -->", target, strings.TrimSpace(text)), notes, true
}
