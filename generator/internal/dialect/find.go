package dialect

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/sourcehost"
	"dshgen/generator/internal/workflow"
)

// rule is a Cursor rule. Its header decides whether it becomes a skill or an instruction.
const rule Kind = "rule"

// candidate is a file that should hold a document.
type candidate struct {
	kind Kind
	path string
	// name is the name that its path implies.
	name string
	// workflow is set for the command that starts one.
	workflow *workflow.Meta
	// scope is Document.Scope.
	scope string
}

// candidates lists the files of one section of the spec, each once.
func (r *reader) candidates(s section) []candidate {
	var found []candidate
	switch {
	case len(s.From) > 0:
		found = r.fromSpec(s)
	case r.host.FilesOnly:
	case s.kind == Skill:
		found = skillCandidates(r.findSkills())
	default:
		found = r.fromFolders(s.kind, s.key)
	}
	if s.kind == Skill {
		found = slices.Concat(found, r.fromFolders(rule, "rules"), r.contextFiles(), r.standingFiles(), r.styleFiles())
	}
	if s.kind == Command {
		found = append(found, r.workflowCommands...)
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(found, func(c candidate) bool {
		repeated := seen[c.path]
		seen[c.path] = true
		return repeated
	})
}

func skillCandidates(files []string) []candidate {
	found := make([]candidate, len(files))
	for i, file := range files {
		found[i] = candidate{kind: Skill, path: file, name: stem(path.Base(file))}
		if isSkillFile(file) {
			_, found[i].name = path.Split(folderOf(file))
		}
	}
	return found
}

// fromFolders lists the documents in the places that the manifest gives for key, else in the default one.
func (r *reader) fromFolders(kind Kind, key string) []candidate {
	extensions, ok := r.host.Layout.Extensions[key]
	if !ok {
		return nil
	}
	places := []string{path.Join(r.base, key)}
	var found []candidate
	if declared := r.manifest.all(key); len(declared) > 0 {
		places = nil
		for _, v := range declared {
			if v.isObject() {
				found = append(found, r.namedFiles(kind, key, v)...)
			} else {
				places = append(places, r.declaredPaths(key, v)...)
			}
		}
	}
	for _, place := range places {
		found = append(found, r.documentsIn(kind, place, extensions)...)
	}
	return found
}

// namedFiles reads the form {"name": {"source": "./file.md"}}.
func (r *reader) namedFiles(kind Kind, key string, declared value) []candidate {
	var found []candidate
	for _, member := range declared.members() {
		if !member.get("source").exists() {
			r.skip(string(kind)+" "+member.key, member.file, "it is written into the manifest, and has no file")
		}
		for _, file := range r.declaredPaths(key, member.get("source")) {
			found = append(found, candidate{kind: kind, path: file, name: member.key})
		}
	}
	return found
}

func (r *reader) documentsIn(kind Kind, place string, extensions []string) []candidate {
	if has(r.files, place) {
		return []candidate{{kind: kind, path: place, name: stem(path.Base(place))}}
	}
	var found []candidate
	skillFolders := folderSet(skillFiles(r.files.Under(place)))
	delete(skillFolders, place)
	for _, file := range r.files.Under(place) {
		relative := strings.TrimPrefix(file.Path, place+"/")
		switch {
		case !hasExtension(relative, extensions):
		case isSkillFile(file.Path) && skillFolders[folderOf(file.Path)]:
			found = append(found, candidate{kind: kind, path: file.Path, name: path.Base(folderOf(file.Path))})
		case enclosing(file.Path, skillFolders) != "":
		case isNote(relative):
			r.skip(string(kind), file.Path, "its name marks it as a note")
		case kind == Command:
			found = append(found, candidate{kind: kind, path: file.Path, name: strings.ReplaceAll(stem(relative), "/", ":")})
		default:
			folders, name := path.Split(relative)
			found = append(found, candidate{kind: kind, path: file.Path, name: stem(name), scope: strings.ReplaceAll(folders, "/", ":")})
		}
	}
	return found
}

// isNote reports whether a file, such as a README, is an author's note and not a document.
func isNote(relative string) bool {
	hidden := slices.ContainsFunc(strings.Split(relative, "/"), func(part string) bool { return part[0] == '_' || part[0] == '.' })
	name, _, _ := strings.Cut(path.Base(relative), ".")
	isContext := func(h *sourcehost.Host) bool { return stem(h.Layout.ContextFile) == name }
	return hidden || name == "README" || name == "LICENSE" || slices.ContainsFunc(sourcehost.All(), isContext)
}

func stem(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(name, path.Ext(name)), ".agent")
}

// contextFiles returns the files that the source host puts in every request.
func (r *reader) contextFiles() []candidate {
	key, usual := r.host.Layout.ContextKey, r.host.Layout.ContextFile
	if key == "" || !r.manifest.exists() {
		return nil
	}
	declared := r.manifest.all(key)
	files := r.declaredPaths(key, declared...)
	if len(declared) == 0 && has(r.files, usual) {
		files = []string{usual}
	}
	var found []candidate
	for _, file := range files {
		found = append(found, candidate{kind: Instruction, path: file, name: stem(path.Base(file))})
	}
	return found
}

// fromSpec lists the documents that a section's from patterns match, as files or as folders.
func (r *reader) fromSpec(s section) []candidate {
	var found []candidate
	for i, pattern := range s.From {
		before := len(found)
		cleaned, _ := inside("", pattern)
		for _, place := range r.glob(cleaned) {
			found = append(found, r.documentsAt(s, place, place == cleaned || strings.HasSuffix(cleaned, ".md"))...)
		}
		if len(found) == before {
			r.unmatched(diag.Errorf(diag.DialectUnknownName, r.spec.ValueAt(s.key, "from", i), "%s.from: %q matches no %s", s.key, pattern, s.kind).
				WithHint("give a file or a folder, relative to the plugin's folder"))
		}
	}
	return found
}

// documentsAt reads one match of a pattern. A file whose name does not look like a document's counts only if
// spelledOut.
func (r *reader) documentsAt(s section, place string, spelledOut bool) []candidate {
	extensions := append([]string{".md"}, r.host.Layout.Extensions[s.key]...)
	isFile := has(r.files, place)
	switch {
	case s.kind == Skill && (!isFile || spelledOut || isSkillFile(place)):
		return skillCandidates(r.skillsIn(place, true))
	case s.kind != Skill && (!isFile || spelledOut || hasExtension(place, extensions)):
		return r.documentsIn(s.kind, place, extensions)
	}
	return nil
}

// glob returns the files and folders that pattern matches.
func (r *reader) glob(pattern string) []string {
	if has(r.files, pattern) || len(r.files.Under(pattern)) > 0 {
		return []string{pattern}
	}
	var matches []string
	tried := map[string]bool{}
	base, _ := doublestar.SplitPattern(pattern)
	for _, file := range r.files.Under(base) {
		for name := file.Path; name != "" && !tried[name]; name = folderOf(name) {
			tried[name] = true
			if doublestar.MatchUnvalidated(pattern, name) {
				matches = append(matches, name)
			}
		}
	}
	slices.Sort(matches)
	return matches
}
