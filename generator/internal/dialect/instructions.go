package dialect

import (
	"path"

	"dshgen/generator/internal/diag"
)

// standing is a file that the spec's instructions key names. It is in every request, unless its header ties it to
// some files.
const standing Kind = "standing instruction"

func (r *reader) standingFiles() (found []candidate) {
	for i, pattern := range r.spec.Instructions {
		before := len(found)
		cleaned, _ := inside("", pattern)
		for _, place := range r.glob(cleaned) {
			if has(r.files, place) {
				found = append(found, candidate{kind: standing, path: place, name: stem(path.Base(place))})
			}
			for _, file := range r.files.Under(place) {
				if hasExtension(file.Path, []string{".md"}) {
					found = append(found, candidate{kind: standing, path: file.Path, name: stem(file.Path)})
				}
			}
		}
		if len(found) == before {
			r.unmatched(diag.Errorf(diag.DialectUnknownName, r.spec.ValueAt("instructions", i), "instructions: %q matches no file", pattern).
				WithHint("give a file or a folder, relative to the plugin's folder"))
		}
	}
	return found
}

func (g *reading) readStanding() {
	g.document.Kind = Instruction
	g.readFiles("paths")
}
