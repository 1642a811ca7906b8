package manifest

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"dshgen/generator/internal/diag"
)

// checkNamedFiles makes sure that every path in the manifest reaches an install.
func (c *checker) checkNamedFiles() {
	if c.doc.Main != "" {
		c.requireFile(c.mainFile(), "main")
	}
	for _, field := range []struct {
		value any
		keys  []string
	}{
		{c.doc.Exports, []string{"exports"}},
		{c.doc.Bin, []string{"bin"}},
		{c.doc.Types, []string{"types"}},
		{c.doc.Icon, []string{"icon"}},
		{c.doc.DSH.Bundle.Patch, []string{"dsh", "bundle", "patch"}},
	} {
		for _, name := range leaves(field.value) {
			if name != "" && !strings.Contains(name, "*") {
				c.requireFile(path.Clean(name), field.keys...)
			}
		}
	}
}

// mainFile allows for the endings that Node adds to "main".
func (c *checker) mainFile() string {
	main := path.Clean(c.doc.Main)
	for _, name := range []string{main, main + ".js", path.Join(main, "index.js")} {
		if c.files.has(name) {
			return name
		}
	}
	return main
}

func (c *checker) requireFile(name string, keys ...string) {
	field := strings.Join(keys, ".")
	if !c.files.has(name) {
		c.problems.Add(diag.Errorf(diag.ManifestFileMissing, c.doc.at(keys...), "%s names %s, which the package does not hold", field, name).
			WithHint(`build the file before packing, and list it under "files"`))
	} else if culprit := c.leftOutBy(name); culprit != "" {
		c.problems.Add(diag.Errorf(diag.ManifestFileUnshipped, c.doc.at(keys...), "%s names %s, which %s leaves out of the tarball", field, name, culprit).
			WithHint(`list it under "files"`))
	}
}

// leftOutBy names what would keep `npm pack` from shipping a file of a folder, or returns "".
// It reads the root's lists only; checking the tarball leaves no doubt.
func (c *checker) leftOutBy(name string) string {
	always := append(leaves(c.doc.Bin), PackageFile, c.doc.Main)
	if c.packed || slices.ContainsFunc(always, func(file string) bool { return path.Clean(file) == name }) {
		return ""
	}
	if c.doc.Files != nil {
		if listed(*c.doc.Files, name, false) {
			return ""
		}
		return `"files"`
	}
	for _, list := range []string{".npmignore", ".gitignore"} {
		if text, err := c.files.read(list); err == nil {
			if listed(strings.Split(string(text), "\n"), name, true) {
				return list
			}
			break
		}
	}
	return ""
}

// listed applies patterns in order, so that a later "!pattern" takes a match back.
// With anyDepth, as in ignore files, a pattern without a slash matches in every folder.
func listed(patterns []string, name string, anyDepth bool) bool {
	found := false
	for _, line := range patterns {
		pattern, negated := strings.CutPrefix(strings.TrimSpace(line), "!")
		if pattern == "" || pattern[0] == '#' {
			continue
		}
		if anyDepth && !strings.Contains(strings.TrimSuffix(pattern, "/"), "/") {
			pattern = "**/" + pattern
		}
		pattern = strings.TrimPrefix(path.Clean(pattern), "/")
		if doublestar.MatchUnvalidated(pattern, name) || doublestar.MatchUnvalidated(path.Join(pattern, "**"), name) {
			found = !negated
		}
	}
	return found
}
