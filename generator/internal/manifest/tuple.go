package manifest

import (
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/npmrange"
)

// Verdict says whether a DSH release takes a plugin. DSH and npm differ about prereleases.
type Verdict struct {
	DSH string
	// Gate is how that release decides: dsh.GateNone, dsh.GatePeers or dsh.GateEngines.
	Gate string
	// GateAdmits is DSH's own decision. NPMAdmits is whether the release satisfies the peers by npm's rule.
	GateAdmits, NPMAdmits bool
}

// requirement is a range that the manifest asks of DSH, with the keys under which it stands.
type requirement struct {
	wanted string
	keys   []string
}

func (r requirement) name() string { return strings.Join(r.keys, ".") }

func (d *document) releasePeers() []requirement {
	var peers []requirement
	for _, name := range sortedKeys(d.PeerDependencies) {
		if dsh.IsReleasePackage(name) {
			peers = append(peers, requirement{d.PeerDependencies[name], []string{"peerDependencies", name}})
		}
	}
	return peers
}

// engine returns engines.dsh as a list of none or one.
func (d *document) engine() []requirement {
	if d.Engines.DSH == "" {
		return nil
	}
	return []requirement{{d.Engines.DSH, []string{"engines", "dsh"}}}
}

// floorOf returns the X of a range that is exactly ^X, or "".
func floorOf(tuple string) string {
	floor, caret := strings.CutPrefix(tuple, "^")
	if _, err := semver.StrictNewVersion(floor); !caret || err != nil {
		return ""
	}
	return floor
}

// checkTuple checks that every DSH range in the manifest agrees with the first, which it returns.
func (c *checker) checkTuple() string {
	c.checkPeersOptional()
	requirements := slices.Concat(c.doc.releasePeers(), c.doc.engine())
	if len(requirements) == 0 {
		c.problems.Add(diag.Warnf(diag.ManifestNoTuple, c.doc.at("peerDependencies"), "the package does not say which DSH it is for, so every release admits it").
			WithHint("set engines.dsh and an optional peer %s to ^<release>", dsh.Package))
		return ""
	}

	first := requirements[0]
	for _, other := range requirements[1:] {
		if other.wanted != first.wanted {
			c.problems.Add(diag.Errorf(diag.ManifestTupleMixed, c.doc.at(other.keys...), "%s is %q, but %s is %q", other.name(), other.wanted, first.name(), first.wanted).
				WithHint("use one range throughout: DSH's packages are released together"))
		}
	}
	c.checkForm(first)
	return first.wanted
}

func (c *checker) checkForm(tuple requirement) {
	const mend = "write ^<release>, naming the one release that the plugin was tested on"
	floor, stated := floorOf(tuple.wanted), c.doc.DSH.Engines.DSH
	switch at := c.doc.at(tuple.keys...); {
	case !npmrange.Valid(tuple.wanted):
		c.problems.Add(diag.Errorf(diag.ManifestTupleForm, at, "%q is not a version range", tuple.wanted).WithHint(mend))
	case floor == "":
		c.problems.Add(diag.Warnf(diag.ManifestTupleForm, at, "%q is not a single caret range", tuple.wanted).WithHint(mend))
	case stated != "" && stated != ">="+floor:
		c.problems.Add(diag.Errorf(diag.ManifestFloor, c.doc.at("dsh", "engines", "dsh"), "the floor %q is out of step with %q", stated, tuple.wanted).
			WithHint("write %q", ">="+floor))
	}
}

func (c *checker) checkPeersOptional() {
	for name := range c.doc.PeerDependencies {
		if dsh.IsHostPackage(name) && !c.doc.PeerDependenciesMeta[name].Optional {
			c.problems.Add(diag.Warnf(diag.ManifestPeerRequired, c.doc.at("peerDependencies", name), "the peer %s is not optional, so `dsh plugin add` warns that it is missing", name).
				WithHint(`mark it {"optional": true} under peerDependenciesMeta`))
		}
	}
}

// judge reports whether DSH's gate, and npm's rule, admit the plugin on the target.
func (c *checker) judge() *Verdict {
	release := semver.MustParse(c.target.Version)
	byGate, gateRefuses := firstUnmet(c.gated(), func(wanted string) bool { return gateAdmits(release, wanted) })
	byNPM, npmRefuses := firstUnmet(c.doc.releasePeers(), func(wanted string) bool { return npmrange.Satisfies(release, wanted) })

	const mend = "use a build of the plugin for DSH %[1]s; for a port, gen build --dsh %[1]s makes one"
	switch {
	case gateRefuses:
		c.problems.Add(diag.Errorf(diag.ManifestRefused, c.doc.at(byGate.keys...), "DSH %s refuses a plugin that asks for %q", release, byGate.wanted).
			WithHint(mend, release))
	case npmRefuses:
		c.problems.Add(diag.Warnf(diag.ManifestOtherRelease, c.doc.at(byNPM.keys...), "DSH %s admits the plugin, but does not satisfy %q by npm's rule, so the plugin may load and not work", release, byNPM.wanted).
			WithHint(mend, release))
	}
	return &Verdict{DSH: c.target.Version, Gate: c.target.Line.Gate, GateAdmits: !gateRefuses, NPMAdmits: !npmRefuses}
}

// gated returns the requirements that the target's gate reads.
func (c *checker) gated() []requirement {
	switch gate := c.target.Line.Gate; {
	case gate == dsh.GateNone:
		return nil
	case gate == dsh.GateEngines && c.doc.engine() != nil:
		return c.doc.engine()
	default:
		return c.doc.releasePeers()
	}
}

func gateAdmits(release *semver.Version, wanted string) bool {
	switch strings.TrimSpace(wanted) {
	case "workspace:^", "workspace:~", "workspace:*":
		return true
	case "":
		return false
	default:
		return npmrange.SatisfiesWithPrereleases(release, wanted)
	}
}

func firstUnmet(requirements []requirement, met func(wanted string) bool) (requirement, bool) {
	for _, r := range requirements {
		if !met(r.wanted) {
			return r, true
		}
	}
	return requirement{}, false
}
