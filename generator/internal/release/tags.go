package release

import (
	"strings"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/manifest"
)

// tagNewestVerified gives the default tag of each port with "dsh: auto" to its verified build for the newest DSH.
// A port that names its release keeps that tag on the build for that release.
func tagNewestVerified(packages []Package) {
	newest := map[string]*Package{}
	for i := range packages {
		p := &packages[i]
		if !p.Auto {
			continue
		}
		p.DistTag = manifest.ReleaseTag(p.Target)
		if best := newest[p.Name]; p.Verified && (best == nil || semver.MustParse(p.Target).GreaterThan(semver.MustParse(best.Target))) {
			newest[p.Name] = p
		}
	}
	for _, p := range newest {
		p.DistTag = manifest.DefaultTag(strings.TrimSuffix(p.Version, "-"+manifest.ReleaseTag(p.Target)))
	}
}
