package generator

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"dshgen/generator/internal/spec"
	"dshgen/specs"
)

// builtInFor returns the built-in port that gives a package, or nil.
func builtInFor(pkg string) *Port {
	for _, name := range portsIn(specs.FS) {
		if folder, err := fs.Sub(specs.FS, name); err == nil {
			if port, err := load(spec.Folder{FS: folder, Label: "built-in:" + name}, spec.FileName, ""); err == nil && port.spec.Package.Name == pkg {
				return port
			}
		}
	}
	return nil
}

// OwnPorts lists the user's ports in a folder, for Load. A folder with every built-in port is gen's own source, so those
// are not the user's, and are returned apart.
func OwnPorts(dir string) (own, builtIn []string) {
	names, known := portsIn(os.DirFS(dir)), portsIn(specs.FS)
	isGens := !slices.ContainsFunc(known, func(name string) bool { return !slices.Contains(names, name) })
	for _, name := range names {
		if isGens && slices.Contains(known, name) {
			builtIn = append(builtIn, name)
		} else {
			own = append(own, filepath.Join(dir, name, spec.FileName))
		}
	}
	return own, builtIn
}
