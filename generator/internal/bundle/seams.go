package bundle

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/npmrange"
)

// releasesMark starts the first line of an adapter, which says which DSH releases it serves.
const releasesMark = "// @releases"

// leftOutAdapter replaces an adapter that the package can never need. pickAdapter skips it.
const leftOutAdapter = "export default undefined\n"

var releaseBounds = regexp.MustCompile(`^` + releasesMark + `(?: >=(\S+))?(?: <(\S+))?$`)

// forTarget gives a runtime file as it goes into a package for the target. DSH admits that package on
// every release in ^target, prereleases included, so an adapter stays if it serves any of them.
func forTarget(code, target string) (string, error) {
	if !strings.HasPrefix(code, releasesMark) {
		return code, nil
	}
	header, _, _ := strings.Cut(code, "\n")
	bounds := releaseBounds.FindStringSubmatch(strings.TrimSpace(header))
	if bounds == nil {
		return "", fmt.Errorf("%q is not of the form %s >=FIRST <END", header, releasesMark)
	}
	// The oldest release that the adapter could serve in this package decides.
	oldest, err := semver.StrictNewVersion(target)
	if err != nil {
		return "", err
	}
	first, end := oldest, (*semver.Version)(nil)
	if bounds[1] != "" {
		if first, err = semver.StrictNewVersion(bounds[1]); err != nil {
			return "", fmt.Errorf("%q: %w", header, err)
		}
	}
	if bounds[2] != "" {
		if end, err = semver.StrictNewVersion(bounds[2]); err != nil {
			return "", fmt.Errorf("%q: %w", header, err)
		}
	}
	if first.GreaterThan(oldest) {
		oldest = first
	}
	if (end == nil || oldest.LessThan(end)) && npmrange.SatisfiesWithPrereleases(oldest, "^"+target) {
		return code, nil
	}
	return leftOutAdapter, nil
}
