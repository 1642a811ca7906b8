package scaffold

import (
	"cmp"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/render"
	"dshgen/generator/internal/spec"
	"dshgen/templates"
)

var oldSchemaLine = regexp.MustCompile(`(?m)^# yaml-language-server:.*\n`)

// writeBlank writes a port with a host half, a client half and no upstream. Its folder names it.
func writeBlank(dir string) (*Port, diag.List) {
	dir = cmp.Or(dir, filepath.Join(defaultParent, "my-plugin"))
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, diag.From(err)
	}
	name := portName(filepath.Base(absolute))
	text, err := render.Builtin("scaffold/blank.yaml.tmpl", map[string]any{
		"Schema": schemaLine, "Package": scalar("dsh-" + name), "Tool": scalar(strings.ReplaceAll(name, "-", "_") + "_count_words"),
	})
	if err != nil {
		return nil, diag.From(err)
	}
	return writeFolder(dir, templates.FS, "scaffold/blank", text)
}

// isBuiltin reports whether typed names a built-in port. A folder of that name comes first.
func isBuiltin(builtins fs.FS, typed string) bool {
	_, err := fs.Stat(builtins, typed+"/"+spec.FileName)
	return err == nil && !strings.Contains(typed, "/") && !exists(typed)
}

func copyBuiltin(builtins fs.FS, name, dir string) (*Port, diag.List) {
	data, err := fs.ReadFile(builtins, path.Join(name, spec.FileName))
	if err != nil {
		return nil, diag.From(err)
	}
	text := schemaLine + "\n" + oldSchemaLine.ReplaceAllString(string(data), "")
	return writeFolder(cmp.Or(dir, filepath.Join(defaultParent, name)), builtins, name, text)
}

// writeFolder copies an embedded folder to dir, with the spec given.
func writeFolder(dir string, embedded fs.FS, folder, specText string) (*Port, diag.List) {
	template, err := fs.Sub(embedded, folder)
	if err != nil {
		return nil, diag.From(err)
	}
	parsed, problems := spec.Parse(spec.Folder{FS: template, Label: filepath.ToSlash(dir)}, []byte(specText))
	if parsed == nil {
		return nil, problems
	}
	if err := publish(dir, template, parsed, specText); err != nil {
		return nil, diag.From(err)
	}
	port := &Port{Name: parsed.Name, Package: parsed.Package.Name, Dir: dir}
	if parsed.Host != nil || parsed.Client != nil {
		port.Attention = []string{"it builds as it is; for types in your editor, run gen types on it and install the packages that it prints"}
	}
	return port, nil
}
