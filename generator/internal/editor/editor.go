// Package editor writes what an editor and tsc need to check a port's spec and code outside this repository.
package editor

import (
	"encoding/json"
	"fmt"
	"path"
	"strings"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/spec"
)

const (
	// Folder holds the generated files, beside the spec. It ignores itself in git.
	Folder = ".dshgen"
	// SchemaFile is the spec's JSON Schema.
	SchemaFile = Folder + "/port.schema.json"
	// ProjectFile is written only once. After that it belongs to the author.
	ProjectFile = "tsconfig.json"
)

// Support is the files for one port, with paths relative to the spec's folder.
type Support struct {
	Files fileset.Set
	// Packages are the npm packages that the types come from, as name@version. A port without code needs none.
	Packages []string
}

// Plan reads the spec alone: it needs neither the source nor the port's code.
func Plan(s *spec.Spec) (Support, error) {
	schema, err := spec.Schema()
	if err != nil {
		return Support{}, err
	}
	files := []fileset.File{fileset.Bytes(SchemaFile, schema), fileset.Text(Folder+"/.gitignore", "*\n")}
	halves := halvesOf(s)
	if len(halves) == 0 {
		return Support{Files: fileset.Sorted(files)}, nil
	}
	runtime, err := readRuntime(halves)
	if err != nil {
		return Support{}, err
	}
	projects, err := projectFiles(halves)
	if err != nil {
		return Support{}, err
	}
	files = append(append(files, runtime.files...), projects...)
	if s.Host != nil {
		files = append(files, fileset.Text(path.Join(Folder, configFile), configDeclaration(s.Config)))
	}
	return Support{Files: fileset.Sorted(files), Packages: packagesFor(runtime.imports)}, nil
}

// configDeclaration adds the spec's fields to the Config of dshgen/host.
func configDeclaration(fields spec.Map[spec.ConfigField]) string {
	var text strings.Builder
	text.WriteString("// Written by gen types, from the spec's config.\nimport 'dshgen/host'\n\n")
	text.WriteString("declare module 'dshgen/host' {\n  interface Config {\n")
	for _, field := range fields {
		if doc := strings.Join(strings.Fields(field.Value.Description.En), " "); doc != "" {
			fmt.Fprintf(&text, "    /** %s */\n", strings.ReplaceAll(doc, "*/", `*\/`))
		}
		fmt.Fprintf(&text, "    readonly %s: %s\n", quote(field.Key), typeOf(field.Value))
	}
	text.WriteString("  }\n}\n")
	return text.String()
}

func typeOf(field spec.ConfigField) string {
	switch {
	case field.Type == spec.BooleanField:
		return "boolean"
	case field.Type == spec.NumberField || field.Type == spec.IntegerField:
		return "number"
	case field.Type == spec.ListField:
		return "readonly string[]"
	case field.Type == spec.EnumField && len(field.Values) > 0:
		choices := make([]string, len(field.Values))
		for i, value := range field.Values {
			choices[i] = quote(value)
		}
		return strings.Join(choices, " | ")
	default:
		return "string"
	}
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // A string always encodes.
	return string(quoted)
}
