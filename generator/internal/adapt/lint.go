package adapt

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/markdown"
)

// largestScript keeps bundled scripts, which nobody would fix by hand, out of lint.
const largestScript = 512 << 10

// finding is a lint finding before waivers are applied.
type finding struct {
	kind, file string
	line       int
	at         diag.Pos
	// found is the offending text, which a waiver may match.
	found               string
	message, hint       string
	inScript, unadapted bool
	// own marks a match of the port's own forbid.
	own bool
	use folderUse
}

func (r *rewritten) findingAt(kind string, offset int, found string) finding {
	at, line := r.place(offset)
	return finding{
		kind: kind, file: r.Path, line: line, at: at, found: found,
		inScript: r.Kind == ruleset.Script, unadapted: r.Kind == ruleset.Unadapted,
	}
}

// violations reports each offending text once, where it first occurs.
func (r *rewritten) violations(all []ruleset.Violation) (findings []finding) {
	type offence struct {
		text string
		use  folderUse
	}
	offenceOf := func(v ruleset.Violation) offence {
		if v.Own {
			return offence{text: r.Text[v.Start:v.End]}
		}
		return offence{r.Text[v.Start:v.End], folderUseAt(r.Text, v.Start, v.End)}
	}
	counts := map[offence]int{}
	for _, violation := range all {
		counts[offenceOf(violation)]++
	}
	for _, violation := range all {
		key, check := offenceOf(violation), violation.Check
		text, count := key.text, counts[key]
		if count == 0 {
			continue
		}
		delete(counts, key)
		found := r.findingAt(cmp.Or(check.Code, "residue"), violation.Start, mark.ForPeople(text))
		found.use, found.own = key.use, violation.Own
		found.message = fmt.Sprintf("%q %s", found.found, check.Message)
		if count > 1 {
			found.message += fmt.Sprintf(" (%d times in this file)", count)
		}
		found.hint = cmp.Or(check.Hint, "rewrite it with a rule or an override, or waive it under adapt.allow")
		findings = append(findings, found)
	}
	return findings
}

var neverRun = regexp.MustCompile(`(?:^|/)(?:node_modules|tests?|__tests__|fixtures|evals|\.github)/|(?:^|/)test[_-][^/]*$|[._](?:test|spec|d)\.\w+$`)

var scriptExtensions = []string{".sh", ".bash", ".zsh", ".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl", ".ps1"}

// isScript leaves out tests, and what they need.
func isScript(file fileset.File) bool {
	extension := path.Ext(file.Path)
	return (slices.Contains(scriptExtensions, extension) || extension == "" && file.Executable) && !neverRun.MatchString(file.Path)
}

// selectScripts returns the payload's scripts that the model or a hook may run.
func (a *adapter) selectScripts() (scripts fileset.Set) {
	for _, file := range a.Payload {
		isIdleHook := !a.Spec.Hooks.On && strings.HasPrefix(file.Path, "hooks/")
		if isScript(file) && !isIdleHook && file.Size <= largestScript && !ruleset.MatchesAny(a.Spec.Adapt.Files, file.Path) {
			scripts = append(scripts, file)
		}
	}
	return scripts
}

// selectUnadapted returns the Markdown files that adapted text names, and that ship as they are.
func (a *adapter) selectUnadapted(adapted []outcome) (files fileset.Set) {
	var named []string
	for _, out := range adapted {
		named = append(named, out.named...)
	}
	slices.Sort(named)
	for _, name := range slices.Compact(named) {
		if file, ok := a.Payload.Find(name); ok && markdown.IsFile(name) && !ruleset.MatchesAny(a.Spec.Adapt.Files, name) {
			files = append(files, file)
		}
	}
	return files
}

// lintFile checks a script or an unadapted file. It skips one that is not UTF-8 text, which ships as it is and may well
// work.
func (a *adapter) lintFile(file fileset.File) outcome {
	content, isText, _ := a.readText(file)
	if !isText {
		return outcome{}
	}
	subject := ruleset.Subject{Kind: ruleset.Script, Path: file.Path}
	if markdown.IsFile(file.Path) {
		subject.Kind = ruleset.Unadapted
	}
	text := a.unedited(original{subject, content, 1, markdown.Plain})
	_, violations := a.book.Inspect(subject, text.layout, nil)
	violations = slices.DeleteFunc(violations, func(v ruleset.Violation) bool {
		return subject.Kind == ruleset.Script && isInComment(file.Path, content, v.Start)
	})
	return outcome{findings: text.violations(violations)}
}

// isInComment reports whether an offset is on a line that is all comment, in any of the usual script languages, or in a
// Python docstring.
func isInComment(file, script string, offset int) bool {
	const reach = 500
	before := script[max(offset-reach, 0):offset]
	line := strings.TrimLeft(before[markdown.LineStart(before, len(before)):], " \t")
	return slices.ContainsFunc([]string{"#", "//", "/*", "* "}, func(start string) bool { return strings.HasPrefix(line, start) }) ||
		path.Ext(file) == ".py" && endsInDocstring(script[:offset])
}

// endsInDocstring reports whether code ends inside a string that opens a file, or the block after a colon.
func endsInDocstring(code string) bool {
	const quotes = `"""`
	if strings.Count(code, quotes)%2 == 0 {
		return false
	}
	before := code[:strings.LastIndex(code, quotes)]
	for line := range strings.Lines(before) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			return strings.HasSuffix(strings.TrimSpace(before), ":")
		}
	}
	return true
}
