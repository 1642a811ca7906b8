package dsh

import (
	"cmp"
	"strings"
	"sync"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/diag"
)

// Target is the release that a package is built for, with the line that describes it.
type Target struct {
	Version string
	// Line has the gate and Node range of Version, which may differ from those of the line's own release.
	Line *Line
}

// Ran reports whether the tests check the facts against this exact release.
func (t Target) Ran() bool { return t.Line.Ran && t.Version == t.Line.Version }

// Tested is the function of that name, for templates.
func (Target) Tested() []string { return Tested() }

// sharedLines is Lines for callers that only read, as the tables take a while to make.
var sharedLines = sync.OnceValue(Lines)

// Versions returns the release of each line, oldest first.
func Versions() []string {
	var versions []string
	for _, line := range sharedLines() {
		versions = append(versions, line.Version)
	}
	return versions
}

// Tested returns the releases that gen's tests run, oldest first.
func Tested() []string {
	var versions []string
	for _, line := range sharedLines() {
		if line.Ran {
			versions = append(versions, line.Version)
		}
	}
	return versions
}

// NewestTested returns the last of Tested.
func NewestTested() string {
	versions := Tested()
	return versions[len(versions)-1]
}

// Auto, as a spec's dsh key, follows the dsh on PATH.
const Auto = "auto"

// Own returns the port's own release: the one that a spec's dsh key names, or the newest tested one for auto.
func Own(key string) string {
	if key == Auto {
		return NewestTested()
	}
	return key
}

// Resolve finds the line of a release: its own, or the last one before it.
// The target is usable unless the diagnostics hold an error.
func Resolve(version string, at diag.Pos) (Target, diag.List) {
	known := strings.Join(Versions(), ", ")
	release, err := semver.StrictNewVersion(version)
	if err != nil || release.Metadata() != "" {
		return Target{}, diag.List{diag.Errorf(diag.DSHVersion, at, "%q is not the version of a DSH release", version).
			WithHint("name one release, not a range; the known lines are %s", known)}
	}
	lines := Lines()
	var line *Line
	for _, candidate := range lines {
		if reached(release, candidate.Version) {
			line = candidate
		}
	}
	if line == nil {
		return Target{}, diag.List{diag.Errorf(diag.DSHTooOld, at, "DSH %s is older than every line that gen knows", version).
			WithHint("upgrade DSH; the known lines are %s", known)}
	}

	problems := applyChanges(line, release, at)
	if line == lines[len(lines)-1] && version != line.Version {
		problems.Add(diag.Warnf(diag.DSHUnknown, at, "DSH %s is newer than every line that gen knows; using the facts of %s", version, line.Version).
			WithHint("run gen verify with --dsh %s to see whether the package works there", version))
	}
	return Target{Version: version, Line: line}, problems
}

func applyChanges(line *Line, release *semver.Version, at diag.Pos) diag.List {
	var notes diag.List
	for _, change := range line.Changes {
		if !reached(release, change.From) {
			break
		}
		line.Gate, line.Node = cmp.Or(change.Gate, line.Gate), cmp.Or(change.Node, line.Node)
		if change.Caution != "" {
			notes.Add(diag.Notef(diag.DSHDiffers, at, "DSH %s uses the facts of %s, but from %s %s", release, line.Version, change.From, change.Caution))
		}
	}
	return notes
}

// reached reports whether release is at least version, which must come from the tables: tablegen has checked those.
func reached(release *semver.Version, version string) bool {
	return !release.LessThan(semver.MustParse(version))
}

// IsHostPackage reports whether DSH provides an npm package, so that a second copy would break it.
func IsHostPackage(name string) bool {
	short, scoped := strings.CutPrefix(name, scope)
	return IsReleasePackage(name) ||
		scoped && (short == "cordis" || short == "cosmokit" || short == "schemastery" || strings.HasPrefix(short, "cordis-plugin-"))
}

// IsReleasePackage reports whether an npm package carries the version of the DSH release.
func IsReleasePackage(name string) bool {
	return name == Package || strings.HasPrefix(name, Package+"-")
}

const scope = "@deepseek-ai/"

// The npm names of DSH and of the libraries whose ranges a line gives.
const (
	Package            = scope + "dsh"
	CordisPackage      = scope + "cordis"
	SchemasteryPackage = scope + "schemastery"
)
