package reference

import (
	"path"
	"strings"

	"dshgen/generator/internal/fileset"
)

// ResolveModule finds the file that `python -m module` would run from one of the base folders, and that base.
func ResolveModule(files fileset.Set, module string, bases ...string) (target, base string, ok bool) {
	relative := strings.ReplaceAll(module, ".", "/")
	for _, base := range bases {
		for _, ending := range []string{".py", "/__main__.py"} {
			if file, ok := files.Find(path.Join(base, relative+ending)); ok {
				return file.Path, base, true
			}
		}
	}
	return "", "", false
}
