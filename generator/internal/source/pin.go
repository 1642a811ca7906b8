package source

import (
	"cmp"
	"context"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

// Pin names one fixed state of an upstream. Only the fields of its kind are set.
type Pin struct {
	Commit string
	// NPM is name@version.
	NPM, Integrity string
}

// ResolveGit returns the commit that a branch or tag names. An empty ref is the repository's HEAD.
func ResolveGit(ctx context.Context, url, ref string) (Pin, error) {
	return gitRemote{written: url, address: gitAddress(".", url)}.resolve(ctx, ref, diag.Pos{})
}

// ResolveNPM returns the exact version and integrity of name, or of name@ and a version, range or tag.
// An empty registry is the one that npm is set to.
func ResolveNPM(ctx context.Context, pkg, registry string) (Pin, error) {
	return npmRemote{pkg: pkg, registry: registry}.resolve(ctx)
}

// Newest returns the pin that a spec's git or npm source would move to: that of the ref, version or tag
// given, or else of source.ref, the repository's HEAD or the package's latest tag.
func Newest(ctx context.Context, port *spec.Spec, to string) (Pin, error) {
	switch pin := port.Source; {
	case pin.Git == "":
		name, _ := SplitNPM(pin.NPM)
		return ResolveNPM(ctx, name+"@"+cmp.Or(to, pin.Ref), pin.Registry)
	case to == "":
		return newGitRemote(port).resolve(ctx, pin.Ref, port.ValueAt("source", "ref"))
	default:
		return newGitRemote(port).resolve(ctx, to, diag.Pos{})
	}
}
