package payload

import (
	"path"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

// glob is one pattern of the spec. One that names a folder matches everything below it.
type glob struct {
	written, pattern string
	used             bool
}

type globs []*glob

func newGlobs(patterns []string) globs {
	all := make(globs, len(patterns))
	for i, written := range patterns {
		all[i] = &glob{written: written, pattern: path.Clean(strings.TrimPrefix(written, "/"))}
	}
	return all
}

func (g *glob) matches(name string) bool {
	if g.pattern == "." {
		return true
	}
	for ; name != "."; name = path.Dir(name) {
		// The first test is for literal names such as [id].md, which are also valid patterns.
		if name == g.pattern || doublestar.MatchUnvalidated(g.pattern, name) {
			return true
		}
	}
	return false
}

// match reports whether any glob matches the file, and marks each that does as used.
func (all globs) match(name string) bool {
	matched := false
	for _, g := range all {
		if (!matched || !g.used) && g.matches(name) {
			g.used, matched = true, true
		}
	}
	return matched
}

// reach is like match, for a name that may be a folder: a glob that could match inside it counts too.
func (all globs) reach(name string) bool {
	reached := all.match(name)
	depth := strings.Count(name, "/") + 1
	for _, g := range all {
		steps := strings.Split(g.pattern, "/")
		if len(steps) <= depth {
			continue
		}
		if head := strings.Join(steps[:depth], "/"); !strings.Contains(head, "**") && doublestar.MatchUnvalidated(head, name) {
			g.used, reached = true, true
		}
	}
	return reached
}

// idle reports the globs that matched nothing.
func (all globs) idle(port *spec.Spec, key string) diag.List {
	var problems diag.List
	for i, g := range all {
		if !g.used {
			problems.Add(diag.Warnf(diag.PayloadUnmatched, port.ValueAt("payload", key, i), "%q matches no file of the plugin", g.written).
				WithHint("mend or remove it; globs start at the plugin's folder, and **/ matches at any depth"))
		}
	}
	return problems
}
