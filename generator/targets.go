package generator

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/pathdsh"
)

// ownRelease, as the DSH option, asks for the spec's release whatever is on PATH.
const ownRelease = "own"

// Releases returns the versions that a DSH option names: one, that of the dsh on PATH, or those of all lines.
// The version is empty for an option that leaves it to the port or plugin.
func Releases(ctx context.Context, option string) ([]string, error) {
	switch option {
	case "all":
		return dsh.Versions(), nil
	case "local":
		version, err := host.LocalVersion(ctx)
		return []string{version}, err
	case dsh.Auto:
		target, _ := autoTarget(ctx, diag.Pos{})
		return []string{target.Version}, nil
	case ownRelease:
		return []string{""}, nil
	default:
		return []string{strings.TrimPrefix(option, "v")}, nil
	}
}

// targets resolves the DSH option. Under "all", the spec's own release stands for its line.
func (o Options) targets(ctx context.Context, port *Port) ([]dsh.Target, diag.List) {
	at := port.spec.ValueAt("dsh")
	own, problems := dsh.Resolve(dsh.Own(port.spec.DSH), at)
	switch {
	case problems.Failed():
		return []dsh.Target{own}, problems
	case cmp.Or(o.DSH, port.spec.DSH) == dsh.Auto:
		target, found := autoTarget(ctx, at)
		return []dsh.Target{target}, found
	case o.DSH == "" || o.DSH == ownRelease:
		if at.Line == 0 { // The key is not in the spec.
			problems.Add(diag.Notef(diag.DSHDefault, at, "the spec names no DSH release, so this build is for %s", own.Version).
				WithHint(`add "dsh: auto" to follow the dsh on PATH, or "dsh: %s" to stay`, own.Version))
		}
		return []dsh.Target{own}, problems
	}
	versions, err := Releases(ctx, o.DSH)
	if err != nil {
		return nil, diag.From(err)
	}
	if o.DSH == "all" {
		versions[slices.Index(versions, own.Line.Version)] = own.Version
	}
	targets, problems := make([]dsh.Target, len(versions)), nil
	for i, version := range versions {
		var found diag.List
		targets[i], found = dsh.Resolve(version, diag.Pos{})
		problems.Add(found...)
	}
	return targets, problems
}

// autoTarget is the release of the dsh on PATH, else the newest tested one. It never fails, as a build needs no DSH.
func autoTarget(ctx context.Context, at diag.Pos) (dsh.Target, diag.List) {
	version, err := pathdsh.Version(ctx)
	if err == nil {
		target, problems := dsh.Resolve(cmp.Or(version, dsh.NewestTested()), at)
		if !problems.Failed() {
			return target, problems
		}
		err = problems
	}
	target, problems := dsh.Resolve(dsh.NewestTested(), at)
	problems.Add(diag.Notef(diag.DSHAuto, at, "this build is for DSH %s, not for the dsh on PATH: %s", target.Version, diag.From(err)[0].Message).
		WithHint("repair or upgrade that dsh, or name a release with --dsh"))
	return target, problems
}
