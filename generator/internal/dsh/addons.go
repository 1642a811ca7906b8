package dsh

import (
	"slices"
	"strings"
)

// WithLSP lists the releases on which DSH's provider for language servers is known to run, oldest first.
func WithLSP() (releases []string) {
	for _, line := range sharedLines() {
		if len(line.LSPPackages) > 0 {
			releases = append(releases, line.Version)
		}
	}
	return releases
}

// IsAddOn reports whether an npm package is one of DSH's own that DSH does not install, so that a plugin must bring it.
func IsAddOn(name string) bool {
	return slices.ContainsFunc(sharedLines(), func(line *Line) bool {
		return slices.ContainsFunc(line.LSPPackages, func(pinned string) bool { return strings.HasPrefix(pinned, name+"@") })
	})
}
