package payload

import (
	"bytes"
	"encoding/json"
	"maps"
	"path"
	"slices"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/reference"
	"dshgen/generator/internal/source"
)

const nodeManifest = "package.json"

// moduleSettings is what Node takes from the nearest package.json to read a script. With no type, it goes by the
// script's syntax.
type moduleSettings struct {
	Type    string          `json:"type,omitempty"`
	Imports json.RawMessage `json:"imports,omitempty"`
}

// moduleShields returns a package.json for each place where Node would read upstream's scripts by another one than it
// does upstream: the package's own, which says "type": "module", or one above a package.json that does not ship.
func moduleShields(selected fileset.Set, plugin *source.Tree) (shields []fileset.File) {
	wanted := map[string]bool{}
	for _, file := range selected {
		if dependsOnModuleType(file) {
			wanted[nearestManifest(file.Path, selected, plugin.Files)] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		if _, ships := selected.Find(name); ships {
			continue
		}
		var settings moduleSettings
		if text, err := plugin.Text(name); err == nil {
			_ = json.Unmarshal([]byte(text), &settings) // What is not JSON says nothing.
		}
		text, _ := json.Marshal(settings)
		shields = append(shields, fileset.Bytes(name, append(text, '\n')))
	}
	return shields
}

func nearestManifest(script string, sets ...fileset.Set) string {
	for _, base := range reference.Bases(script) {
		for _, set := range sets {
			if file, ok := set.Find(path.Join(base, nodeManifest)); ok {
				return file.Path
			}
		}
	}
	return nodeManifest
}

// dependsOnModuleType is true for .js and .ts files, and for Node scripts with no extension.
func dependsOnModuleType(file fileset.File) bool {
	if extension := path.Ext(file.Path); extension != "" {
		return extension == ".js" || extension == ".ts"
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
