package manifest

import (
	"strings"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/spec"
)

// Version is the package's version for a target. Only the spec's own target keeps the spec's version,
// so that builds for several releases can lie in one folder and in one registry.
func Version(s *spec.Spec, target dsh.Target) string {
	if target.Version == s.DSH {
		return s.Package.Version
	}
	return s.Package.Version + "-" + ReleaseTag(target.Version)
}

// DistTag is the tag to publish the package under.
func DistTag(s *spec.Spec, target dsh.Target) string {
	switch {
	case target.Version != s.DSH:
		return ReleaseTag(target.Version)
	case strings.Contains(s.Package.Version, "-"):
		return "next"
	default:
		return "latest"
	}
}

// ReleaseTag is the dist-tag of the newest build for a DSH release.
func ReleaseTag(release string) string { return "dsh-" + release }

// TarballName is the file name that `npm pack` would choose.
func TarballName(name, version string) string {
	return strings.ReplaceAll(strings.TrimPrefix(name, "@"), "/", "-") + "-" + version + ".tgz"
}
