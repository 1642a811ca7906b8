package generator

import (
	"cmp"
	"context"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/install"
	"dshgen/generator/internal/verify"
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

// Installation is what installing a port gave.
type Installation struct {
	*Verification
	Profile   string `json:"profile"`
	Installed bool   `json:"installed"`
	// Replaced reports that the profile had a package of this name before.
	Replaced bool `json:"replaced"`
	// Built describes the installed package. Its tarball lies in DSH's home, and must stay there.
	Built *Package `json:"built,omitempty"`
}

// Install builds a port for the dsh on PATH, verifies it there in a throwaway home, and then adds it to the user's profile.
// After an error the profile is as it was. The result is never nil.
func Install(ctx context.Context, port *Port, options InstallOptions) (*Installation, error) {
	result := &Installation{Verification: newVerification(port.Name()), Profile: cmp.Or(options.Profile, host.Web)}
	target, err := install.Find(ctx, result.Profile)
	if err != nil {
		return result, result.fail(err)
	}
	build := options.Options
	build.DSH = target.Host.Version
	return result, withPackage(ctx, port, build, result.Verification, func(pkg Package) error {
		request := verify.Request{Tarball: pkg.Tarball, DSH: verify.Local, Profile: target.Stock(), Settings: target.Settings()}
		err := result.run(ctx, options.VerifyOptions, request)
		if options.Unverified && verify.IsStockFault(err) && result.Status != Failed {
			result.excuseStockFault()
		} else if err != nil {
			return err
		}
		host.Progress(options.Progress).Say("adding " + pkg.Name + " to the profile " + target.Name)
		added, err := target.Add(ctx, install.Package{Name: pkg.Name, Tarball: pkg.Tarball, SHA256: pkg.SHA256})
		if err != nil {
			return result.fail(err)
		}
		pkg.Tarball = added.Tarball
		result.Installed, result.Replaced, result.Built = true, added.Replaced, &pkg
		return nil
	})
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
