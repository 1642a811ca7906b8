package source

import (
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/sourcehost"
)

// outer lists the licences, notices and marketplace manifests of the folders above dir.
func (w *walker) outer(dir string) *Tree {
	tree := &Tree{Label: w.label}
	for dir != "." {
		dir = path.Dir(dir)
		for _, name := range w.outerNames(dir) {
			name = path.Join(dir, name)
			if _, found, err := w.resolve(".", name); err == nil && found.kind == kindFile {
				tree.addLeaf(name, "", found)
			}
		}
	}
	tree.sort()
	return tree
}

func (w *walker) outerNames(dir string) []string {
	// The others are places of programs that gen does not describe.
	wanted := append(sourcehost.Marketplaces(), "marketplace.json", ".codex-plugin/marketplace.json", ".github/plugin/marketplace.json")
	actual, _, err := w.resolve(".", dir)
	if err != nil {
		return wanted
	}
	// A folder that cannot be listed offers no licence, which the build reports by itself.
	names, _ := w.root.names(actual)
	return append(wanted, slices.DeleteFunc(names, func(name string) bool { return !isLegal(name) })...)
}

func isLegal(name string) bool {
	name = strings.ToUpper(name)
	return slices.ContainsFunc([]string{"LICENSE", "LICENCE", "UNLICENSE", "COPYING", "NOTICE"}, func(prefix string) bool {
		return strings.HasPrefix(name, prefix)
	})
}
