package needs

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/reference"
)

var (
	runners = strings.Fields("python python3 node bash sh uv run bun tsx deno")
	// sampleFolder holds code that is there to be read or copied, and that the plugin does not run.
	sampleFolder = regexp.MustCompile(`(?:^|/)(?:tests?|__tests__|examples?|templates?|fixtures?|assets|docs?)/|(?:^|/)test_|[._]test\.\w+$`)
	pythonModule = regexp.MustCompile(`\bpython3? +-m +([A-Za-z_][\w.]*\w)`)
)

func (r *reader) readDocuments() {
	for _, document := range r.Inventory.Documents {
		r.seen[document.Path] = true
	}
	for _, document := range r.Inventory.Documents {
		r.readPage(document.Body, append([]string{document.Dir}, reference.Bases(document.Path)...))
		if document.Kind != dialect.Skill || document.Dir == "" {
			continue
		}
		// The model may list this folder, and run what it finds.
		for _, file := range r.Files.Under(path.Join(document.Dir, "scripts")) {
			if !sampleFolder.MatchString(strings.TrimPrefix(file.Path, document.Dir)) {
				r.readScript(file.Path)
			}
		}
	}
}

// readPage follows the scripts that a text has the model run, and the pages that it sends the model to.
func (r *reader) readPage(text string, bases []string) {
	r.followPaths(text, bases, func(name string, before []string) bool {
		if path.Ext(name) == ".md" {
			file, _ := r.Files.Find(name)
			// A page outside the document's own folder, such as a changelog, is about the plugin and no part of its work.
			if isOwn := bases[0] != "" && strings.HasPrefix(name, bases[0]+"/"); isOwn && !r.seen[name] {
				r.seen[name] = true
				if page, ok := r.open(file); ok {
					r.readPage(page.text, append(bases[:1:1], reference.Bases(name)...))
				}
			}
			return false
		}
		isRun := slices.ContainsFunc(before, func(word string) bool { return slices.Contains(runners, word) })
		return isRun || strings.Contains("/"+name, "/scripts/") && !sampleFolder.MatchString(name)
	})
}

// followPaths reads each script that a text names and that wanted accepts, given the few words before it.
func (r *reader) followPaths(text string, bases []string, wanted func(name string, before []string) bool) {
	var before [3]string
	for word := range strings.FieldsFuncSeq(text, isOutsidePath) {
		if reference.IndexDotOrSlash(word) >= 0 {
			if name, ok := r.resolve(strings.TrimRight(word, "."), bases); ok && wanted(name, before[:]) {
				r.readScript(name)
			}
		}
		before = [3]string{before[1], before[2], word}
	}
	if !strings.Contains(text, " -m ") {
		return
	}
	for _, found := range pythonModule.FindAllStringSubmatch(text, -1) {
		if name, base, ok := reference.ResolveModule(r.Files, found[1], bases...); ok {
			if !slices.Contains(r.found.Modules[found[1]], base) {
				r.found.Modules[found[1]] = append(r.found.Modules[found[1]], base)
			}
			r.readScript(name)
		}
	}
}

// resolve finds the file that a word names. The word may start with the name of a variable, as in $ROOT/x.sh.
func (r *reader) resolve(word string, bases []string) (string, bool) {
	if !r.fileNames[path.Base(word)] {
		return "", false
	}
	first, rest, _ := strings.Cut(word, "/")
	if first == "" || variableName.MatchString(first) {
		word = rest
	}
	for _, base := range bases {
		if file, ok := r.Files.Find(path.Join(base, word)); ok {
			return file.Path, true
		}
	}
	return "", false
}

func isOutsidePath(c rune) bool {
	return c < 0x80 && (c|0x20 < 'a' || c|0x20 > 'z') && (c < '0' || c > '9') &&
		c != '_' && c != '.' && c != '/' && c != '@' && c != '+' && c != '-'
}
