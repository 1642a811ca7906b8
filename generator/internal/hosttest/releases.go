package hosttest

import "slices"

// Among gives the releases that a test is to run: these under the build tag long, and otherwise only the default one.
func Among(releases ...string) []string {
	if !isLongRun {
		return []string{Default()}
	}
	return slices.Compact(releases)
}
