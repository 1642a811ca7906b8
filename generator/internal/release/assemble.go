package release

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// The exit codes of gen that a release tells apart.
const (
	exitDone        = 0
	exitFailed      = 1
	exitEnvironment = 3
)

// Gen runs gen with arguments and returns its exit code. The error is for a run that gave none.
type Gen func(ctx context.Context, args ...string) (int, error)

// Plan says what to put in a release.
type Plan struct {
	Gen Gen
	Out string
	// DSH is the value of --dsh; empty means each port's own target, whatever dsh is on PATH.
	DSH string
	// Web also verifies the web profile, in Chromium.
	Web bool
	// Binaries are files already in Out.
	Binaries []string
	// Self, if set, packs the binaries for npm, and puts their licences beside them.
	Self *Self
	// Market, if set, writes an index for DSH's plugin market.
	Market *Market
}

// Outcome is what became of the ports and their tarballs.
type Outcome struct {
	// BuildFailed reports a port with an error. Incomplete reports one whose source could not be fetched.
	BuildFailed, Incomplete bool
	// Verified and Unverified tarballs are in the index; Rejected ones failed verification and are deleted.
	Verified, Unverified, Rejected []string
	// MarketCheckedBy is the DSH release whose own reader took the market's index.
	MarketCheckedBy string
	// MarketFault is why that index is missing. It does not hold back the rest.
	MarketFault error
}

// Assemble builds every port, verifies each tarball in its own DSH, and indexes those that did not fail.
// It goes through gen's command line, so a release is what a user gets by typing the same.
// Out has no index while the tarballs are being verified, so a run that is cut short there leaves none.
func Assemble(ctx context.Context, plan Plan) (Outcome, error) {
	var outcome Outcome
	if err := plan.check(); err != nil {
		return outcome, err
	}
	built, err := plan.build(ctx, &outcome)
	if err != nil {
		return outcome, err
	}
	var kept []Package
	for _, p := range built {
		code, err := plan.verify(ctx, p)
		switch {
		case err != nil:
			return outcome, err
		case code == exitDone:
			p.Verified = true
			outcome.Verified, kept = append(outcome.Verified, p.File), append(kept, p)
		case code == exitEnvironment:
			outcome.Unverified, kept = append(outcome.Unverified, p.File), append(kept, p)
		default:
			outcome.Rejected = append(outcome.Rejected, p.File)
			if err := os.Remove(filepath.Join(plan.Out, p.File)); err != nil {
				return outcome, err
			}
		}
	}
	tagNewestVerified(kept)
	err = plan.index(ctx, kept, &outcome)
	return outcome, err
}

// check refuses a bad plan before the slow steps.
func (p Plan) check() error {
	var problems []error
	if p.Self != nil {
		problems = append(problems, p.Self.check(p.Binaries))
	}
	if p.Market != nil {
		problems = append(problems, p.Market.check(p.Out))
	}
	return errors.Join(problems...)
}

// index adds gen itself and the market's index to the ports, and lists it all.
func (p Plan) index(ctx context.Context, packages []Package, outcome *Outcome) (err error) {
	index := Index{Packages: packages, Binaries: make([]Asset, len(p.Binaries))}
	for i, name := range slices.Sorted(slices.Values(p.Binaries)) {
		if index.Binaries[i], err = describe(p.Out, name); err != nil {
			return err
		}
	}
	if p.Self != nil && len(p.Binaries) > 0 {
		if err := os.WriteFile(filepath.Join(p.Out, LicencesFile), p.Self.Licences, 0o644); err != nil {
			return err
		}
		if index.Licences, err = describe(p.Out, LicencesFile); err != nil {
			return err
		}
		if index.NPM, err = p.Self.pack(ctx, p.Out, index.Binaries); err != nil {
			return err
		}
	}
	if p.Market != nil {
		index.Market, outcome.MarketCheckedBy, outcome.MarketFault = p.Market.write(ctx, p.Out, packages)
	}
	return index.write(ctx, p.Out)
}

func (p Plan) build(ctx context.Context, outcome *Outcome) ([]Package, error) {
	if err := withdraw(p.Out); err != nil {
		return nil, err
	}
	args := []string{"build", "--all", "--out", p.Out, "--dsh", cmp.Or(p.DSH, "own")}
	code, runErr := p.Gen(ctx, args...)
	index, readErr := Read(p.Out)
	if err := errors.Join(runErr, withdraw(p.Out)); err != nil {
		return nil, err
	}
	if readErr != nil || len(index.Packages) == 0 {
		return nil, fmt.Errorf("gen build made no package, and ended with exit code %d", code)
	}
	outcome.Incomplete = code == exitEnvironment
	outcome.BuildFailed = code != exitDone && code != exitEnvironment
	return index.Packages, nil
}

func (p Plan) verify(ctx context.Context, built Package) (int, error) {
	tarball, err := built.locate(p.Out)
	if err != nil {
		return 0, err
	}
	args := []string{"verify", tarball, "--dsh", built.Target}
	if p.Web {
		args = append(args, "--web")
	}
	code, err := p.Gen(ctx, args...)
	if err == nil && code != exitDone && code != exitFailed && code != exitEnvironment {
		err = fmt.Errorf("gen verify gave no verdict on %s: exit code %d", built.File, code)
	}
	return code, err
}
