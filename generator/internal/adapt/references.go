package adapt

import (
	"fmt"
	"path"
	"regexp"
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

// followRelativePaths records in out where a text's relative paths lead, or that they lead nowhere.
// It returns the prelude's lines on what they are relative to.
func (a *adapter) followRelativePaths(text *rewritten, out *outcome) (notes []string) {
	bases := text.Bases()
	examples, settled := map[string][]string{}, map[string]bool{}
	for _, found := range reference.In(text.layout) {
		if settled[found.Path] || !found.Link && isLikelyTheUsers(found.Path) {
			continue
		}
		target, base, ok := reference.Resolve(a.Payload, found.Path, bases...)
		switch {
		case !ok && a.isMeantToExist(text, found, bases):
			out.findings = append(out.findings, a.dangling(text, found.Offset, found.Path, bases))
		case ok && isImport(text, found):
			continue
		// A bare name that happens to exist further up is more likely a file of the user's.
		case ok && (found.Link || base == text.Dir || strings.Contains(found.Path, "/")):
			examples[base] = withExample(examples[base], found.Path)
			out.named = append(out.named, target)
		default:
			continue
		}
		settled[found.Path] = true
	}
	var clauses []string
	for _, base := range bases {
		if examples[base] != nil && !isObvious(text.Subject, base) {
			clauses = append(clauses, fmt.Sprintf("like `%s` are relative to `%s`", strings.Join(examples[base], "`, `"), mark.Path(base)))
		}
	}
	if clauses == nil {
		return nil
	}
	return []string{"Paths of this plugin's files " + strings.Join(clauses, "; those ") + "."}
}

// isImport reports whether a page's text will stand in place of its path, which the model then never sees.
func isImport(text *rewritten, found reference.Reference) bool {
	before := strings.TrimSuffix(text.Text[:found.Offset], " ")
	return text.Kind == dialect.Instruction && markdown.IsFile(found.Path) && strings.HasSuffix(before, mark.Mention)
}

// isLikelyTheUsers reports whether a path more likely means the user's project, even if the plugin has it too.
func isLikelyTheUsers(file string) bool {
	commonplace := []string{"readme", "agents", "claude", "gemini", "skill", "changelog", "contributing", "license", "package", "tsconfig", "index"}
	stem, _, _ := strings.Cut(strings.ToLower(file), ".")
	isHidden := stem == "" && !strings.HasPrefix(file, "./") && !strings.HasPrefix(file, "../")
	return strings.HasSuffix(file, "/") || isHidden || slices.Contains(commonplace, stem)
}

// isObvious reports whether the model already knows a base folder: DSH names a skill's, and the model knows where a
// file is that it opened itself.
func isObvious(subject ruleset.Subject, base string) bool {
	if subject.Kind == ruleset.File {
		return base == reference.Bases(subject.Path)[0]
	}
	return subject.Kind == dialect.Skill && base == subject.Dir
}

// withExample adds a path to the examples, unless one of them has the same top folder.
func withExample(examples []string, file string) []string {
	first, _, _ := strings.Cut(file, "/")
	if len(examples) == mostExamples || slices.ContainsFunc(examples, func(example string) bool {
		return example == file || strings.HasPrefix(example, first+"/")
	}) {
		return examples
	}
	return append(examples, file)
}

// isMeantToExist distinguishes a reference to the plugin's own file from an example, or a file that the model will
// write. Such a reference is a link to a document, a file that the payload leaves out, or a file in a folder that the
// skill has.
func (a *adapter) isMeantToExist(text *rewritten, found reference.Reference, bases []string) bool {
	if text.layout.At(found.Offset).Region == markdown.Fence {
		return false
	}
	upstream := a.Source.Plugin.Files
	if _, _, ok := reference.Resolve(upstream, found.Path, bases...); ok {
		return found.Link || strings.Contains(found.Path, "/")
	}
	if found.Link {
		return path.Ext(found.Path) != "" && !isInExample(text, found.Offset)
	}
	folder := path.Dir(found.Path)
	isInOwnFolder := text.Dir != "" && strings.Trim(folder, "./") != "" && len(upstream.Under(path.Join(text.Dir, folder))) > 0
	return isInOwnFolder && !isInExample(text, found.Offset)
}

// introducesExample ends where a made-up name may stand: in the sentence that announces one.
var introducesExample = regexp.MustCompile(`(?i)(?:\bfor example|\be\.g\.|\bsuch as|\bexamples?\**:|例如)(?:[^.;]|\.\S)*$`)

// isInExample reports whether an offset is in a sample of another file, or in a sentence that gives examples.
func isInExample(text *rewritten, offset int) bool {
	if span := text.layout.At(offset); span.Region == markdown.Fence {
		return slices.Contains([]string{"markdown", "md", "json", "jsonc", "yaml", "yml", "toml"}, span.Language)
	}
	const reach = 500
	before := text.Text[max(offset-reach, 0):offset]
	return introducesExample.MatchString(before[markdown.LineStart(before, len(before)):])
}

// followInstalledPaths does the same for the absolute paths that rules and overrides made.
func (a *adapter) followInstalledPaths(text *rewritten, out *outcome) {
	const root = mark.Payload + "/"
	settled := map[string]bool{"": true}
	for from := 0; ; {
		i := strings.Index(text.Text[from:], root)
		if i < 0 {
			return
		}
		start := from + i
		from = start + len(root)
		end := from + reference.PathLength(text.Text[from:])
		file := text.Text[from:end]
		if settled[file] || strings.HasSuffix(file, "/") || pathGoesOn(text.Text[end:]) {
			continue
		}
		settled[file] = true
		if target, _, ok := reference.Resolve(a.Payload, file, ""); ok {
			out.named = append(out.named, target)
		} else if _, _, isLeftOut := reference.Resolve(a.Source.Plugin.Files, file, ""); isLeftOut || !isInExample(text, start) {
			out.findings = append(out.findings, a.dangling(text, start, file, []string{""}))
		} else {
			delete(settled, file) // A later mention of the same path may be a real reference.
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
