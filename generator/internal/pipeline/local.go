package pipeline

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
)

// checkLocalPaths warns of a file that gen wrote and that names a folder of this machine. gen adds no such path itself,
// but a local plugin's hook, server or document may spell one out, and it would work nowhere else.
func (p *Package) checkLocalPaths() (problems diag.List) {
	home, _ := os.UserHomeDir() // If there is no home folder, its path cannot leak.
	folders := []string{p.Source.Local, home}
	if absolute, err := filepath.Abs(p.Spec.Folder.Dir); err == nil && p.Spec.Folder.Dir != "" {
		folders = append(folders, absolute)
	}
	// Folders such as /root and /app are the same on many machines, and documents name them.
	folders = slices.DeleteFunc(folders, func(folder string) bool { return strings.Count(filepath.ToSlash(folder), "/") < 2 })
	for _, file := range p.Files {
		holds := func(folder string) bool { return bytes.Contains(file.Data, []byte(filepath.ToSlash(folder)+"/")) }
		if i := slices.IndexFunc(folders, holds); i >= 0 && !p.Source.Origin.Pinned {
			problems.Add(diag.Warnf(diag.PackLocalPath, p.Spec.At("source"), "the package's %s names %s, a folder of this machine", file.Path, folders[i]).
				WithHint("in the plugin, start that path from its root variable, such as ${CLAUDE_PLUGIN_ROOT}"))
		}
	}
	return problems
}
