package editor

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/fileset"
	"dshgen/templates"
)

// runtimeFolder is where the runtime's sources lie, inside Folder.
const runtimeFolder = "runtime"

var importFrom = regexp.MustCompile(`(?m)^(?:import|export|\}) .*\bfrom '([^']+)'`)

// versions gives the version of each package that the runtime is type-checked against, except those that have
// checkedLine's version.
var versions = map[string]string{
	"@deepseek-ai/cordis":              "4.0.1",
	"@deepseek-ai/dsh-client-ui-slots": "0.1.0-rc.6",
	"@deepseek-ai/schemastery":         "3.18.4",
	"@types/node":                      "22",
	"@types/react":                     "18",
	"typescript":                       "7",
}

// checkedLine is the line whose declarations the runtime is written against, whatever a port's target.
func checkedLine() *dsh.Line { return dsh.Lines()[0] }

// runtime holds the source files that dshgen/host and dshgen/client import, directly or not.
type runtime struct {
	files []fileset.File
	// imports are the packages that the files import.
	imports map[string]bool
	seen    map[string]bool
}

func readRuntime(halves []half) (*runtime, error) {
	r := &runtime{imports: map[string]bool{}, seen: map[string]bool{}}
	for _, h := range halves {
		if err := r.add(h.name + "/index.ts"); err != nil {
			return nil, err
		}
	}
	return r, r.add(assetsFile)
}

func (r *runtime) add(name string) error {
	if r.seen[name] || !slices.Contains([]string{".ts", ".tsx"}, path.Ext(name)) {
		return nil
	}
	r.seen[name] = true
	code, err := fs.ReadFile(templates.FS, path.Join("runtime", name))
	if err != nil {
		return err
	}
	r.files = append(r.files, fileset.Bytes(path.Join(Folder, runtimeFolder, name), code))
	for _, found := range importFrom.FindAllSubmatch(code, -1) {
		if err := r.follow(name, string(found[1])); err != nil {
			return err
		}
	}
	return nil
}

func (r *runtime) follow(importer, imported string) error {
	steps := strings.Split(imported, "/")
	switch {
	case strings.HasPrefix(imported, "."):
		return r.add(path.Join(path.Dir(importer), imported))
	case strings.HasPrefix(imported, "@"):
		r.imports[path.Join(steps[:2]...)] = true
	case !strings.HasPrefix(imported, "node:"):
		r.imports["@types/"+steps[0]] = true
	}
	return nil
}

func packagesFor(imports map[string]bool) []string {
	names := append(slices.Sorted(maps.Keys(imports)), "@types/node", "typescript")
	for i, name := range names {
		names[i] = name + "@" + cmp.Or(versions[name], checkedLine().Version)
	}
	return names
}
