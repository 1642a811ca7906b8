package generator

import (
	"cmp"
	"context"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/host"
)

// InstallOptions adjust an install. DSH is ignored: the target is always the dsh on PATH.
type InstallOptions struct {
	VerifyOptions
	// Profile is the profile to add the plugin to; the default is web.
	Profile string
	// Unverified installs even if this DSH fails the checks without the plugin, as a release newer than gen may.
	// A plugin that fails a check that did run is still refused.
	Unverified bool
}

// Installation is what installing a port or a tarball gave.
type Installation struct {
	*Verification
	Profile   string `json:"profile"`
	Installed bool   `json:"installed"`
	// Replaced reports that the profile had a package of this name before, and Unchanged that it was this very build.
	Replaced  bool `json:"replaced"`
	Unchanged bool `json:"unchanged,omitempty"`
	// Built describes the installed package. Its tarball lies in DSH's home, and must stay there.
	Built *Package `json:"built,omitempty"`

	// findings are those of the diagnostics that Check gives too.
	findings Diagnostics
}

// Brief returns the diagnostics without the build's warnings and notes, which Check gives too, and the number of warnings
// that it left out. A restriction of upstream's that the package does not enforce is always kept.
func (i *Installation) Brief() (kept Diagnostics, warnings int) {
	isFinding := map[Diagnostic]bool{}
	for _, finding := range i.findings {
		isFinding[finding] = true
	}
	for _, problem := range i.Diagnostics {
		switch {
		case !isFinding[problem], problem.Severity == Error, problem.Severity == Warning && diag.RestrictionNotEnforced.Matches(problem):
			kept.Add(problem)
		case problem.Severity == Warning:
			warnings++
		}
	}
	return kept, warnings
}

// Install builds a port for the dsh on PATH, verifies it there in a throwaway home, and then adds it to the user's profile.
// After an error the profile is as it was. The result is never nil.
func Install(ctx context.Context, port *Port, options InstallOptions) (*Installation, error) {
	results, err := installSet(ctx, candidates{newCandidate(port.Name(), port, options.profile())}, options)
	return results[0], err
}

// InstallAll is Install for several ports and tarballs, which refs name as Load and VerifyTarball take them. They are
// verified together, and all are installed or none. There is a result for each, in order.
func InstallAll(ctx context.Context, refs []string, options InstallOptions) ([]*Installation, error) {
	var set candidates
	for _, ref := range refs {
		one := newCandidate(ref, nil, options.profile())
		if IsPlugin(ref) {
			one.pkg.Tarball = ref
		} else if port, err := Load(ref); err != nil {
			one.fail(err)
		} else {
			one.port, one.result.Subject = port, port.Name()
		}
		set = append(set, one)
	}
	return installSet(ctx, set, options)
}

func (o InstallOptions) profile() string { return cmp.Or(o.Profile, host.Web) }

func installSet(ctx context.Context, set candidates, options InstallOptions) ([]*Installation, error) {
	if err := set.err(); err != nil || len(set) == 0 {
		return set.results(), err
	}
	in, err := newInstaller(ctx, options)
	if err != nil {
		set.fail(err)
		return set.results(), err
	}
	defer in.turn.End()
	for _, step := range []func(context.Context, candidates){in.prepare, in.findClashes, in.verify, in.add} {
		if step(ctx, set); set.err() != nil {
			break
		}
	}
	return set.results(), set.err()
}

// excuseStockFault turns the error "DSH fails without the plugin too" into a warning, for --unverified.
func (i *Installation) excuseStockFault() {
	for n, problem := range i.Diagnostics {
		if diag.VerifyHost.Matches(problem) {
			problem.Severity = diag.Warning
			i.Diagnostics[n] = problem.WithHint("the plugin is installed without these checks; once gen can run them, install it again")
		}
	}
}
