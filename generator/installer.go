package generator

import (
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/install"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/verify"
)

// installer has the steps of an install. Each records its failures in the candidates.
type installer struct {
	InstallOptions
	turn *install.Turn
	// installed is what the profile had when the turn began.
	installed []install.Plugin
	// goesOn is set when the rest are installed though one fails.
	goesOn bool
}

// newInstaller takes a turn at the profile, which the caller must end.
func newInstaller(ctx context.Context, options InstallOptions) (*installer, error) {
	target, err := install.Find(ctx, options.profile())
	if err != nil {
		return nil, err
	}
	in := &installer{InstallOptions: options}
	waiting := func() { host.Progress(options.Setup).Say("waiting for another gen that is changing DSH's plugins") }
	if in.turn, err = target.TakeTurn(ctx, waiting); err != nil {
		return nil, err
	}
	if in.installed, err = target.Installed(); err != nil {
		in.turn.End()
		return nil, err
	}
	return in, nil
}

func (in *installer) say(format string, args ...any) {
	host.Progress(in.Progress).Say(fmt.Sprintf(format, args...))
}

// prepare builds the ports and reads the tarballs, side by side.
func (in *installer) prepare(ctx context.Context, set candidates) {
	target, problems := dsh.Resolve(in.turn.Host.Version, diag.Pos{})
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, one := range set {
		group.Go(func() error {
			if one.port == nil {
				one.readTarball()
			} else if one.report(in.graded(slices.Clone(problems))) {
				in.say("building %s (%d of %d)", one.port.Name(), i+1, len(set))
				one.build(ctx, filepath.Join(in.turn.Work, strconv.Itoa(i)), target, in.Options)
			}
			return nil
		})
	}
	_ = group.Wait()
}

// staying returns the profile's plugins that the set does not replace.
func (in *installer) staying(set candidates) []install.Plugin {
	return slices.DeleteFunc(slices.Clone(in.installed), func(plugin install.Plugin) bool { return set.has(plugin.Name) })
}

func (in *installer) findClashes(_ context.Context, set candidates) {
	var staying, newcomers []install.Claimant
	for _, plugin := range in.staying(set) {
		if plugin.Port != nil && !plugin.Off {
			staying = append(staying, install.Claimant{Package: plugin.Name, Port: plugin.Port})
		}
	}
	var generated candidates
	for i, one := range set {
		if set[:i].has(one.pkg.Name) {
			one.fail(diag.Errorf(diag.PortDuplicate, diag.Pos{}, "%s is the second to give the package %s", one.result.Subject, one.pkg.Name).
				WithHint("rename one, or leave one out"))
		} else if one.claimant.Port != nil {
			generated, newcomers = append(generated, one), append(newcomers, one.claimant)
		}
	}
	for i, problems := range install.Clashes(staying, newcomers) {
		generated[i].report(problems)
	}
}

// verify runs the set in one throwaway DSH, with the plugins that stay in the profile.
func (in *installer) verify(ctx context.Context, set candidates) {
	others := in.staying(set)
	for _, tarball := range in.With {
		if read, _ := manifest.Check(tarball, ""); read != nil {
			others = slices.DeleteFunc(others, func(plugin install.Plugin) bool { return plugin.Name == read.Name })
		}
	}
	neighbours, notes := in.turn.Neighbours(ctx, others)
	request := verify.Request{
		DSH: verify.Local, Host: in.turn.Host, Web: in.Web, Profile: in.turn.Stock(), Settings: in.turn.Settings(), Neighbours: neighbours,
	}
	var tarballs []string
	for _, one := range set {
		tarballs = append(tarballs, one.pkg.Tarball)
	}
	if in.Web {
		request.Screenshots = in.screenshots(tarballs[0])
	}
	reports, err := in.verifier().RunSet(ctx, request, tarballs)
	if in.goesOn && len(set) > 1 && slices.ContainsFunc(diag.From(err), mayBeOnePlugins) {
		for i := range set {
			in.verify(ctx, set[i:i+1])
		}
		return
	}
	for i, one := range set {
		var report *verify.Report
		if reports != nil {
			report = reports[i]
		}
		one.report(slices.DeleteFunc(slices.Clone(notes), func(note Diagnostic) bool { return slices.Contains(one.result.Diagnostics, note) }))
		one.err = one.result.conclude(report, err)
		if in.Unverified && verify.IsStockFault(one.err) && one.result.Status != Failed {
			one.result.excuseStockFault()
			one.err = nil
		}
	}
}

// mayBeOnePlugins reports whether an error that stops the checks of a whole set can be due to one plugin, such as one whose
// dependency cannot be downloaded.
func mayBeOnePlugins(problem Diagnostic) bool {
	return diag.VerifyAdd.Matches(problem) || diag.VerifyFormat.Matches(problem)
}

func (in *installer) add(ctx context.Context, set candidates) {
	var packages []install.Package
	for _, one := range set {
		one.pkg.Record.Footprint = one.result.Footprint
		packages = append(packages, one.pkg)
	}
	in.say("adding to the profile %s", in.turn.Name)
	outcomes, err := in.turn.Add(ctx, packages...)
	if err != nil {
		set.fail(err)
		return
	}
	for i, one := range set {
		one.built.Tarball = outcomes[i].Tarball
		one.result.Installed, one.result.Built = true, &one.built
		one.result.Replaced, one.result.Unchanged = outcomes[i].Replaced, outcomes[i].Unchanged
		if slices.ContainsFunc(in.installed, func(plugin install.Plugin) bool { return plugin.Name == one.pkg.Name && plugin.Off }) {
			one.report(diag.List{diag.Warnf(diag.InstallOff, diag.Pos{}, "%s is turned off in the profile %s", one.pkg.Name, in.turn.Name).
				WithHint("turn it on in DSH, or in the profile's cordis.patch.yml")})
		}
	}
}
