package payload

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/privacy"
	"dshgen/generator/internal/spec"
)

// mostNamed bounds the files and folders that one note names.
const mostNamed = 20

// leftOut holds the files that the spec's globs match but that are withheld as private.
type leftOut map[privacy.Reason][]string

// notes says what was left out, for each reason. A folder of which nothing ships is listed in place of its files.
func (l leftOut) notes(port *spec.Spec, shipped fileset.Set) (notes diag.List) {
	for _, reason := range slices.Sorted(maps.Keys(l)) {
		var names []string
		for _, name := range l[reason] {
			for dir := path.Dir(name); reason != privacy.Credentials && dir != "." && len(shipped.Under(dir)) == 0; dir = path.Dir(dir) {
				name = dir + "/"
			}
			names = append(names, name)
		}
		names = slices.Compact(names)
		listed := strings.Join(names[:min(len(names), mostNamed)], ", ")
		if len(names) > mostNamed {
			listed += fmt.Sprintf(" and %d more", len(names)-mostNamed)
		}
		notes.Add(diag.Notef(diag.PayloadPrivate, port.At("source"), "these files are left out, as %s: %s", reason, listed).
			WithHint("to ship one, name it in payload.include; \".\" there keeps the rest of the plugin"))
	}
	return notes
}
