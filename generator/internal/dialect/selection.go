package dialect

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

// section is the part of a spec that selects one kind of document.
type section struct {
	spec.Selection
	key  string
	kind Kind
}

func sectionOf(s *spec.Spec, kind Kind) section {
	switch kind {
	case Command:
		return section{s.Commands, sectionKey(kind), Command}
	case Agent:
		return section{s.Agents.Selection, sectionKey(kind), Agent}
	default:
		return section{s.Skills.Selection, sectionKey(kind), Skill}
	}
}

// sectionKey puts rules and instructions with the skills.
func sectionKey(kind Kind) string {
	if kind == Command || kind == Agent {
		return string(kind) + "s"
	}
	return "skills"
}

func (r *reader) readDocuments() {
	for _, kind := range []Kind{Skill, Command, Agent} {
		s := sectionOf(r.spec, kind)
		r.readSection(s, r.candidates(s))
	}
	empty := len(r.inventory.Documents)+len(r.inventory.Hooks)+len(r.inventory.Servers)+len(r.inventory.Skipped)+len(r.unreadable) == 0
	if empty && r.manifest.own.exists() && len(r.spec.Skills.From) == 0 {
		// A manifest that leads to no skill was written for a source host that searches more widely.
		r.readSection(sectionOf(r.spec, Skill), skillCandidates(scanSkills(r.files)))
	}
}

func (r *reader) readSection(s section, candidates []candidate) {
	var all, kept []Document
	readings := r.readAll(candidates)
	// Of two documents with one name, the one whose path has that name too comes first, and so keeps it.
	slices.SortStableFunc(readings, func(a, b reading) int { return len(a.document.Upstream) - len(b.document.Upstream) })
	for _, result := range readings {
		document := result.document
		all = append(all, document)
		if slices.ContainsFunc(s.Exclude, document.matches) {
			r.skip(string(document.Kind), document.Path, "the spec excludes it")
			continue
		}
		if r.accept(s, result, kept) {
			r.apply(s, &document)
			r.readHeaderHooks(&document, result.fields)
			kept = append(kept, document)
			r.inventory.Unenforced = append(r.inventory.Unenforced, result.unenforced...)
		}
	}
	r.checkKeys(s, all)
	r.inventory.Documents = append(r.inventory.Documents, kept...)
}

// accept reports whether a file that the spec wants gave a document that is not among kept.
func (r *reader) accept(s section, result reading, kept []Document) bool {
	document := result.document
	if i := slices.IndexFunc(result.problems, func(d diag.Diagnostic) bool { return d.Severity == diag.Error }); i >= 0 {
		problem := result.problems[i]
		r.unreadable = append(r.unreadable, unreadable{s.key, document.Path, problem.WithHint("%s, or list %s under %s.exclude",
			strings.TrimSuffix(problem.Hint, ", or exclude it"), document.Path, s.key)})
		return false
	}
	file, _ := r.files.Find(document.Path)
	for _, other := range kept {
		if other.Upstream[0] != document.Upstream[0] {
			continue
		}
		if original, _ := r.files.Find(other.Path); sameBytes(file, original) {
			r.skip(string(document.Kind), document.Path, "it is the same document as "+other.Path)
			return false
		}
	}
	r.problems.Add(result.problems...)
	if result.skipped != "" {
		r.skip(string(document.Kind), document.Path, result.skipped)
	}
	return result.skipped == ""
}

func (r *reader) apply(s section, document *Document) {
	if entry, ok := lookup(s.Rename, *document); ok {
		document.Name = entry.Value
	} else if document.Name != "" {
		document.Name = s.Prefix + document.Name
	}
	if entry, ok := lookup(s.Describe, *document); ok {
		document.Description, document.DescriptionAt = strings.TrimSpace(entry.Value), r.spec.ValueAt(s.key, "describe", entry.Key)
		if document.Description == "" {
			r.problems.Add(diag.Errorf(diag.DialectDescription, document.DescriptionAt, "the description of %q is empty, and DSH refuses that", entry.Key).
				WithHint("say what it does and when to use it"))
		}
	}
	if who := r.spec.Skills.Invocation; who != "" && document.Kind == Skill {
		document.ModelInvocable, document.UserInvocable = who != "user", who != "model"
	}
	if document.Kind == Agent {
		r.applyAgentKeys(document)
	}
}

// lookup finds the entry for a document. A path is more exact than a name, and so comes first.
func lookup[T any](entries spec.Map[T], document Document) (spec.Entry[T], bool) {
	for _, key := range append(document.keys(), document.Name) {
		if i := slices.IndexFunc(entries, func(entry spec.Entry[T]) bool { return path.Clean(entry.Key) == key }); i >= 0 {
			return entries[i], true
		}
	}
	return spec.Entry[T]{}, false
}

// keys are the ways in which a spec may name the document.
func (d Document) keys() []string {
	keys := []string{d.Path}
	if isSkillFile(d.Path) {
		keys = append(keys, folderOf(d.Path))
	}
	keys = append(keys, d.Upstream...)
	for _, name := range d.Upstream {
		keys = append(keys, Slug(name))
	}
	return slices.DeleteFunc(keys, func(key string) bool { return key == "" })
}

// matches reports whether an exclude pattern names the document or a folder that holds it.
func (d Document) matches(pattern string) bool {
	cleaned := path.Clean(pattern)
	return strings.HasPrefix(d.Path, cleaned+"/") || slices.ContainsFunc(d.keys(), func(key string) bool {
		return key == cleaned || doublestar.MatchUnvalidated(cleaned, key)
	})
}

// checkKeys reports the entries of a section that name none of its documents.
func (r *reader) checkKeys(s section, documents []Document) {
	var names, keys []string
	for _, document := range documents {
		names = append(names, document.Upstream[0])
		keys = append(keys, document.keys()...)
	}
	report := func(list, key string, at diag.Pos) {
		hint := diag.Suggest(key, names)
		if near := diag.Closest(key, keys); near != "" {
			hint = diag.Suggest(key, []string{near})
		}
		r.unmatched(diag.Errorf(diag.DialectUnknownName, at, "%s.%s: upstream has no %s %q", s.key, list, s.kind, key).WithHint("%s", hint))
	}
	for i, pattern := range s.Exclude {
		if !slices.ContainsFunc(documents, func(d Document) bool { return d.matches(pattern) }) {
			report("exclude", pattern, r.spec.ValueAt(s.key, "exclude", i))
		}
	}
	for _, entry := range s.Rename {
		if !slices.Contains(keys, path.Clean(entry.Key)) {
			report("rename", entry.Key, entry.At)
		}
	}
	for _, entry := range s.Describe {
		named := func(d Document) bool { return d.Name != "" && s.Prefix+d.Name == entry.Key }
		renamed := func(rename spec.Entry[string]) bool { return rename.Value == entry.Key }
		if !slices.Contains(keys, path.Clean(entry.Key)) && !slices.ContainsFunc(documents, named) && !slices.ContainsFunc(s.Rename, renamed) {
			report("describe", entry.Key, entry.At)
		}
	}
	if s.kind == Agent {
		r.checkAgentKeys(documents, report)
	}
}

// unmatched reports an entry that names nothing. The spec was written for its pin, so against
// another version of upstream that is only worth a note.
func (r *reader) unmatched(problem diag.Diagnostic) {
	if origin := r.source.Origin; origin.Kind == "override" && !origin.Pinned {
		problem.Severity = diag.Note
		problem.Message += " (this source is not the pinned one)"
	}
	r.problems.Add(problem)
}
