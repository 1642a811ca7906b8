package privacy

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

var trailingWildcards = regexp.MustCompile(`(?:(?:^|/)\*+)+$`)

func cleanGlob(glob string) string { return path.Clean(strings.TrimPrefix(glob, "/")) }

func matches(glob, name string) bool { return glob == name || doublestar.MatchUnvalidated(glob, name) }

// namedBySpec returns the withheld paths that a glob of the spec names. A glob for a folder names its files only if all
// of them are withheld: "dist" asks for what was built there, but "scripts" does not ask for a log among the scripts.
func namedBySpec(port *spec.Spec, tree *source.Tree, withheld Withheld) (named []string) {
	globs := slices.Concat(port.Payload.Include, port.Skills.From, port.Commands.From, port.Agents.From, port.Scripts.Value.Include)
	if len(globs) == 0 {
		return nil
	}
	for i, glob := range globs {
		globs[i] = trailingWildcards.ReplaceAllString(cleanGlob(glob), "")
	}
	isMixed := map[string]bool{".": true}
	for _, file := range tree.Files {
		for dir := path.Dir(file.Path); withheld[file.Path] == "" && !isMixed[dir]; dir = path.Dir(dir) {
			isMixed[dir] = true
		}
	}
	for file := range withheld {
		for name := file; !isMixed[name]; name = path.Dir(name) {
			if slices.ContainsFunc(globs, func(glob string) bool { return matches(glob, name) }) {
				named = append(named, file)
				break
			}
		}
	}
	return named
}

// namesVeryFile reports whether payload.include spells out a path, with no wildcard.
func namesVeryFile(port *spec.Spec, name string) bool {
	return slices.ContainsFunc(port.Payload.Include, func(glob string) bool {
		glob = cleanGlob(glob)
		return glob == name || !strings.ContainsAny(glob, "*?[") && matches(glob, name)
	})
}
