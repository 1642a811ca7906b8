// Package npmrange reads version ranges as node-semver does.
//
// Masterminds/semver orders the versions, but its constraints disagree with npm and with DSH
// about prereleases, and every DSH release is one.
package npmrange

import (
	"slices"

	"github.com/Masterminds/semver/v3"
)

// Satisfies applies npm's rule: a prerelease matches only a range that names a prerelease
// of the same major, minor and patch. An invalid range matches nothing.
func Satisfies(version *semver.Version, text string) bool {
	alternatives, _ := parser{}.parse(text)
	if slices.ContainsFunc(alternatives, func(bounds []bound) bool { return len(bounds) == 0 }) {
		return version.Prerelease() == "" // npm reduces "* || x" to "*".
	}
	return slices.ContainsFunc(alternatives, func(bounds []bound) bool {
		return within(version, bounds) && (version.Prerelease() == "" || namesPrereleaseOf(version, bounds))
	})
}

// SatisfiesWithPrereleases applies node-semver's includePrerelease option, as DSH's gate does.
func SatisfiesWithPrereleases(version *semver.Version, text string) bool {
	alternatives, _ := parser{floor: lowest}.parse(text)
	return slices.ContainsFunc(alternatives, func(bounds []bound) bool { return within(version, bounds) })
}

// Valid reports whether text is a range.
func Valid(text string) bool {
	_, ok := parser{}.parse(text)
	return ok
}

// bound is one comparison, such as >=1.2.3.
type bound struct {
	operator string
	version  *semver.Version
}

func (b bound) holds(version *semver.Version) bool {
	order := version.Compare(b.version)
	switch b.operator {
	case "<":
		return order < 0
	case "<=":
		return order <= 0
	case ">":
		return order > 0
	case ">=":
		return order >= 0
	default:
		return order == 0
	}
}

func within(version *semver.Version, bounds []bound) bool {
	return !slices.ContainsFunc(bounds, func(b bound) bool { return !b.holds(version) })
}

func namesPrereleaseOf(version *semver.Version, bounds []bound) bool {
	return slices.ContainsFunc(bounds, func(b bound) bool {
		named := b.version
		return named.Prerelease() != "" &&
			named.Major() == version.Major() && named.Minor() == version.Minor() && named.Patch() == version.Patch()
	})
}
