package payload

import (
	"bytes"
	"encoding/json"
	"path"
	"slices"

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
	if shield, needed := moduleShield(selected, src.Plugin); needed {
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

// moduleShield returns a package.json for the payload, so that the package's own "type": "module" does not change how
// Node reads upstream's scripts.
func moduleShield(selected fileset.Set, plugin *source.Tree) (fileset.File, bool) {
	if _, own := selected.Find("package.json"); own || !slices.ContainsFunc(selected, dependsOnModuleType) {
		return fileset.File{}, false
	}
	var manifest struct{ Type string }
	if text, err := plugin.Text("package.json"); err == nil && json.Unmarshal([]byte(text), &manifest) == nil && manifest.Type == "module" {
		return fileset.Text("package.json", `{"type":"module"}`+"\n"), true
	}
	return fileset.Text("package.json", `{"type":"commonjs"}`+"\n"), true
}

// dependsOnModuleType is true for .js files, and for Node scripts with no extension.
func dependsOnModuleType(file fileset.File) bool {
	if extension := path.Ext(file.Path); extension != "" {
		return extension == ".js"
	}
	content, err := file.Open()
	if err != nil {
		return false
	}
	defer content.Close()
	head := make([]byte, 128)
	n, _ := content.Read(head)
	line, _, _ := bytes.Cut(head[:n], []byte("\n"))
	return bytes.HasPrefix(line, []byte("#!")) && bytes.Contains(line, []byte("node"))
}
