package payload

import (
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// Dir is the payload's folder in a package.
const Dir = "payload"

// Files returns the payload under its paths in the package, with PROVENANCE.json and REFERENCE-INDEX.json.
// Adapted holds the new text of the selected files that the spec rewrites.
func Files(selected fileset.Set, adapted map[string]string, src *source.Source, port *spec.Spec) ([]fileset.File, diag.List) {
	records, problems := describe(selected, src)
	if problems.Failed() {
		return nil, problems
	}
	files := make([]fileset.File, 0, len(selected)+3)
	for i, file := range selected {
		if text, ok := adapted[file.Path]; ok {
			file.Disk, file.Data, file.Size = "", []byte(text), int64(len(text))
			records[i].adapt(file.Data)
		}
		files = append(files, file)
	}
	index, err := fileset.JSON("REFERENCE-INDEX.json", newReferenceIndex(files))
	problems.Add(diag.From(err)...)
	for _, shield := range moduleShields(selected, src.Plugin) {
		files = append(files, shield)
		records = append(records, generated(shield))
	}
	for i := range files {
		files[i].Path = Dir + "/" + files[i].Path
	}
	provenance, err := fileset.JSON("PROVENANCE.json", newProvenance(port, src, selected, records))
	problems.Add(diag.From(err)...)
	return append(files, provenance, index), problems
}
