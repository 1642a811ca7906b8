package adapt

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/reference"
)

// mostExamples bounds the paths that a line of the prelude names.
const mostExamples = 4

// followReferences returns the prelude's lines on where a text's relative paths lead,
// and findings for the paths that lead nowhere.
func (a *adapter) followReferences(text *rewritten) (notes []string, findings []finding) {
	bases := text.Bases()
	examples, resolved := map[string][]string{}, map[string]bool{}
	for _, found := range reference.In(text.layout) {
		if resolved[found.Path] || !found.Link && isLikelyTheUsers(found.Path) {
			continue
		}
		if _, base, ok := reference.Resolve(a.Payload, found.Path, bases...); ok {
			resolved[found.Path] = true
			// A bare name that happens to exist further up is more likely a file of the user's.
			if found.Link || base == text.Dir || strings.Contains(found.Path, "/") {
				examples[base] = withExample(examples[base], found.Path)
			}
		} else if a.isMeantToExist(text, found, bases) {
			findings = append(findings, a.dangling(text, found.Offset, found.Path, bases))
		}
	}
	for _, base := range bases {
		if examples[base] != nil && !isObvious(text.Subject, base) {
			notes = append(notes, fmt.Sprintf("Paths of this plugin's files like `%s` are relative to `%s`.", strings.Join(examples[base], "`, `"), mark.Path(base)))
		}
		delete(examples, base)
	}
	return notes, append(findings, a.danglingRootPaths(text)...)
}

// isLikelyTheUsers reports whether a path more likely means the user's project, even if the plugin has it too.
func isLikelyTheUsers(file string) bool {
	commonplace := []string{"readme", "agents", "claude", "gemini", "skill", "changelog", "contributing", "license", "package", "tsconfig", "index"}
	stem, _, _ := strings.Cut(strings.ToLower(file), ".")
	isHidden := stem == "" && !strings.HasPrefix(file, "./") && !strings.HasPrefix(file, "../")
	return strings.HasSuffix(file, "/") || isHidden || slices.Contains(commonplace, stem)
}

// isObvious reports whether the model knows a base untold: DSH gives a skill's, and it opened a file itself.
func isObvious(subject ruleset.Subject, base string) bool {
	if subject.Kind == ruleset.File {
		return base == reference.Bases(subject.Path)[0]
	}
	return subject.Kind == dialect.Skill && base == subject.Dir
}

// withExample keeps one path for each first folder.
func withExample(examples []string, file string) []string {
	first, _, _ := strings.Cut(file, "/")
	if len(examples) == mostExamples || slices.ContainsFunc(examples, func(example string) bool {
		return example == file || strings.HasPrefix(example, first+"/")
	}) {
		return examples
	}
	return append(examples, file)
}

// isMeantToExist tells a reference to the plugin's own file from an example, or a file that the model will write.
// Such a reference is a link to a document, a file that the payload leaves out, or a file
// in a folder that the skill has.
func (a *adapter) isMeantToExist(text *rewritten, found reference.Reference, bases []string) bool {
	if text.layout.At(found.Offset).Region == markdown.Fence {
		return false
	}
	upstream := a.Source.Plugin.Files
	if _, _, ok := reference.Resolve(upstream, found.Path, bases...); ok {
		return found.Link || strings.Contains(found.Path, "/")
	}
	if found.Link {
		return path.Ext(found.Path) != ""
	}
	folder := path.Dir(found.Path)
	return text.Dir != "" && strings.Trim(folder, "./") != "" && len(upstream.Under(path.Join(text.Dir, folder))) > 0
}

// danglingRootPaths checks the absolute paths that rules and overrides made.
func (a *adapter) danglingRootPaths(text *rewritten) (findings []finding) {
	const root = mark.Payload + "/"
	for from := 0; ; {
		i := strings.Index(text.Text[from:], root)
		if i < 0 {
			return findings
		}
		start := from + i
		from = start + len(root)
		end := from + reference.PathLength(text.Text[from:])
		file := text.Text[from:end]
		if file == "" || strings.HasSuffix(file, "/") || pathGoesOn(text.Text[end:]) {
			continue
		}
		if _, _, ok := reference.Resolve(a.Payload, file, ""); !ok {
			findings = append(findings, a.dangling(text, start, file, []string{""}))
		}
	}
}

// pathGoesOn reports whether the text after a plain path makes it a pattern, a template or a longer name.
func pathGoesOn(after string) bool {
	after = strings.TrimLeft(after, ".")
	return after != "" && (after[0] >= utf8.RuneSelf || strings.IndexByte("*$<{[?"+mark.Lead, after[0]) >= 0)
}

func (a *adapter) dangling(text *rewritten, offset int, file string, bases []string) finding {
	found := text.findingAt("reference", offset, file)
	if target, _, ok := reference.Resolve(a.Source.Plugin.Files, file, bases...); ok {
		found.message = fmt.Sprintf("%s is left out of the payload", target)
		found.hint = "ship it, with payload.include and payload.exclude, or waive this under adapt.allow"
	} else {
		found.message = fmt.Sprintf("%s is not in the source", file)
		found.hint = "add it with payload.add, rewrite the reference, or waive this under adapt.allow"
	}
	return found
}
