package source

import (
	"context"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

// Pin names one fixed state of an upstream. Only the fields of its kind are set.
type Pin struct {
	Commit         string
	NPM, Integrity string
}

func (r Request) openFetched(context.Context) (*Source, error) { return nil, cannotFetch() }

// ResolveGit returns the commit that a branch or tag names. An empty ref is the repository's HEAD.
func ResolveGit(_ context.Context, _, _ string) (Pin, error) { return Pin{}, cannotFetch() }

// ResolveNPM returns the exact version and integrity of name, name@version or name@tag.
func ResolveNPM(_ context.Context, _ string) (Pin, error) { return Pin{}, cannotFetch() }

func cannotFetch() error {
	return diag.Environmentf("source-fetch", "fetching is not implemented yet").Mend("pass --source DIR")
}

func matchesCommit(*walker, string, string) bool { return false }

func gitOrigin(pin *spec.Source) Origin {
	return Origin{Kind: "git", Git: pin.Git, Commit: pin.Commit, Pinned: true}
}
