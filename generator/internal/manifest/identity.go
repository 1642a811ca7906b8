package manifest

import (
	"strings"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/spec"
)

// Version is the package's version for a target. Only the spec's own target keeps the spec's version,
// so that builds for several releases can lie in one folder and in one registry. PATH plays no part,
// so a target has the same bytes however it was chosen.
func Version(s *spec.Spec, target dsh.Target) string {
	if target.Version == dsh.Own(s.DSH) {
		return s.Package.Version
	}
	return s.Package.Version + "-" + ReleaseTag(target.Version)
}

// DistTag is the tag to publish the package under.
func DistTag(s *spec.Spec, target dsh.Target) string {
	if target.Version != dsh.Own(s.DSH) {
		return ReleaseTag(target.Version)
	}
	return DefaultTag(s.Package.Version)
}

// DefaultTag is the dist-tag that names no DSH release, for the version in a spec.
func DefaultTag(version string) string {
	if strings.Contains(version, "-") {
		return "next"
	}
	return "latest"
}

// ReleaseTag is the dist-tag of the newest build for a DSH release.
func ReleaseTag(release string) string { return "dsh-" + release }

// TarballName is the file name that `npm pack` would choose.
func TarballName(name, version string) string {
	return strings.ReplaceAll(strings.TrimPrefix(name, "@"), "/", "-") + "-" + version + ".tgz"
}
