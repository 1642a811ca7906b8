package generator

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/spec"
	"dshgen/specs"
)

// localSpecs is the folder in which a port is found by name.
const localSpecs = "specs"

// Port is a spec that has been read and checked.
type Port struct {
	spec *spec.Spec
	// path is the spec on disk, and empty for a built-in port.
	path string
}

// Name is the port's short name.
func (p *Port) Name() string { return p.spec.Name }

// Load reads a port: a path to a spec or its folder, else a name under ./specs, else a built-in name.
func Load(ref string) (*Port, error) {
	for _, candidate := range []string{ref, filepath.Join(localSpecs, ref)} {
		if file := specFile(candidate); file != "" {
			dir := filepath.Dir(file)
			return load(spec.Folder{FS: os.DirFS(dir), Dir: dir, Label: filepath.ToSlash(dir)}, filepath.Base(file), file)
		}
	}
	if slices.Contains(portsIn(specs.FS), ref) {
		folder, err := fs.Sub(specs.FS, ref)
		if err != nil {
			return nil, err
		}
		return load(spec.Folder{FS: folder, Label: "built-in:" + ref}, spec.FileName, "")
	}
	if info, err := os.Stat(ref); err == nil && info.IsDir() {
		return nil, diag.Errorf(diag.PortUnknown, diag.Pos{File: ref}, "this folder has no %s", spec.FileName).
			WithHint("if it holds a plugin, write its spec with: gen init %s", ref)
	}
	return nil, diag.Errorf(diag.PortUnknown, diag.Pos{}, "there is no spec or port called %q", ref).
		WithHint("give the path of a %s; or %s", spec.FileName, diag.Suggest(ref, Names()))
}

func load(folder spec.Folder, name, file string) (*Port, error) {
	s, problems := spec.Read(folder, name)
	if s == nil {
		return nil, secret.HideLines(problems.Sorted())
	}
	return &Port{spec: s, path: file}, nil
}

// specFile returns the spec that a path names, or "".
func specFile(candidate string) string {
	for _, file := range []string{candidate, filepath.Join(candidate, spec.FileName), filepath.Join(candidate, "port.yml")} {
		if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() {
			return file
		}
	}
	return ""
}

// Names lists the ports that Load finds by name: those under ./specs and the built-in ones.
func Names() []string {
	names := slices.Concat(portsIn(os.DirFS(localSpecs)), portsIn(specs.FS))
	slices.Sort(names)
	return slices.Compact(names)
}

// All lists the ports that --all means, for Load: those under ./specs, or the built-in ones if there are none.
func All() []string {
	local := portsIn(os.DirFS(localSpecs))
	if len(local) == 0 {
		return portsIn(specs.FS)
	}
	for i, name := range local {
		local[i] = filepath.Join(localSpecs, name)
	}
	return local
}

func portsIn(folder fs.FS) []string {
	files, _ := fs.Glob(folder, "*/"+spec.FileName) // Glob fails only on a bad pattern.
	for i, file := range files {
		files[i] = path.Dir(file)
	}
	return files
}

// Summary is what a port says of itself, without its source being read.
type Summary struct {
	Name        string `json:"name"`
	Package     string `json:"package"`
	Version     string `json:"version"`
	DSH         string `json:"dsh"`
	Description string `json:"description"`
	// Spec is the file, and empty for a built-in port.
	Spec string `json:"spec"`
}

// Summary describes the port.
func (p *Port) Summary() Summary {
	s := p.spec
	return Summary{Name: s.Name, Package: s.Package.Name, Version: s.Package.Version, DSH: s.DSH, Description: s.Package.Description.En, Spec: p.path}
}

// Schema returns the JSON Schema of a spec.
func Schema() ([]byte, error) { return spec.Schema() }
