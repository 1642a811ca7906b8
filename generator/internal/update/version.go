package update

import (
	"strconv"
	"strings"

	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// raise adds one to a version's last number. A prerelease stays one: only its author knows when it is ready.
func raise(version string) string {
	last := strings.LastIndex(version, ".") + 1
	if number, err := strconv.ParseUint(version[last:], 10, 63); err == nil {
		return version[:last] + strconv.FormatUint(number+1, 10)
	}
	return version + ".1"
}

// rewrite returns the text of a spec with another pin and version.
func rewrite(parse parser, text string, pin source.Pin, version string) (string, error) {
	for _, change := range []setting{
		{"source", "commit", "git", pin.Commit, func(s *spec.Spec) string { return s.Source.Commit }},
		{"source", "npm", "npm", pin.NPM, func(s *spec.Spec) string { return s.Source.NPM }},
		{"source", "integrity", "npm", pin.Integrity, func(s *spec.Spec) string { return s.Source.Integrity }},
		{"package", "version", "name", version, func(s *spec.Spec) string { return s.Package.Version }},
	} {
		var err error
		if text, err = edit(parse, text, change); err != nil {
			return "", err
		}
	}
	return text, nil
}
