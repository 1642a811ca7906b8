// Package pipeline runs the stages that turn a spec into a package's files.
package pipeline

import (
	"context"
	"slices"
	"sync"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/licence"
	"dshgen/generator/internal/payload"
	"dshgen/generator/internal/privacy"
	"dshgen/generator/internal/scrub"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// Request is a spec with its opened source, and the release to build for.
type Request struct {
	Spec   *spec.Spec
	Source *source.Source
	Target dsh.Target
	// Binding enforces each rule's expect count, even for a source that is not the pinned one.
	Binding bool
}

// Package is a package that has not been written yet.
type Package struct {
	Reading
	// Changed maps a payload path to its text, for the files that do not ship as upstream has them.
	Changed map[string]string
	Parts   []feature.Part
	Licence licence.Terms
	Version string
	Files   fileset.Set
}

// Reading is the result of the stages that work on upstream's text.
type Reading struct {
	feature.Input
	// Withheld are the files of the source that are private.
	Withheld privacy.Withheld
	// Secrets holds the credentials that were found. No output may show them.
	Secrets scrub.Findings
}

// Read runs the stages that work on upstream's text. Its result is nil if the source could not be read through.
func Read(request Request) (*Reading, diag.List) {
	s, src := request.Spec, request.Source
	inventory, problems := dialect.Discover(s, src, request.Target.Line)
	withheld := privacy.Screen(s, src, inventory)
	if withheld.Hides(inventory) {
		inventory, problems = dialect.Discover(s, withheld.Discoverable(src), request.Target.Line)
	}
	selected, found := payload.Select(s, src, withheld)
	secrets := scrub.Find(s, src, inventory, selected)
	if problems.Add(found...); selected == nil && found.Failed() {
		return nil, secrets.Keys.Hide(problems) // Without a payload, every reference would be reported as dangling.
	}
	in := feature.Input{Spec: s, Target: request.Target, Source: src, Inventory: inventory, Payload: selected}
	var reading sync.WaitGroup
	reading.Go(func() { in.Needs = in.FindNeeds() })
	adapted, found := adapt.Run(adapt.Input{
		Spec: s, Source: src, Inventory: inventory, Payload: selected, Line: request.Target.Line,
		Binding: request.Binding || src.Origin.Pinned || src.Origin.Kind == "path",
	})
	reading.Wait()
	if problems = secrets.Keys.Hide(append(problems, found...)); adapted == nil {
		return nil, problems
	}
	in.Adapted = adapted
	return &Reading{Input: in, Withheld: withheld, Secrets: secrets}, problems
}

// Plan runs every stage but writing, and goes on past errors to report them all. With errors, the package is nil.
func Plan(ctx context.Context, request Request) (*Package, diag.List) {
	in, problems := Read(request)
	if in == nil {
		return nil, problems
	}
	if err := ctx.Err(); err != nil {
		return nil, diag.From(err)
	}
	pkg := &Package{Reading: *in}
	if problems = in.Secrets.Keys.Hide(pkg.plan(problems)); problems.Failed() {
		return nil, problems
	}
	return pkg, problems
}

// plan fills in the package. It returns the problems from reading, with its own added.
func (p *Package) plan(problems diag.List) diag.List {
	var found diag.List
	p.Changed, found = p.Secrets.Run(p.Payload, p.Adapted)
	problems.Add(found...)
	p.Parts, found = planParts(p.Input)
	problems.Add(found...)
	if !problems.Failed() && p.isEmpty() {
		return append(problems, diag.Errorf(diag.SpecEmpty, p.Spec.At("source"), "the port has no document, hook, server or code to ship").
			WithHint("point source (and its dir) at a plugin, turn on hooks or mcp, or add a host or client entry"))
	}
	if problems.Add(p.assemble()...); problems.Failed() {
		return problems
	}
	return slices.Concat(problems, scrub.Check(p.Files, p.Secrets.Keys), p.checkLocalPaths())
}

// isEmpty reports whether the package would install and do nothing.
func (p *Package) isEmpty() bool {
	for _, part := range p.Parts {
		if (part.Host != nil || part.Client != nil) && !part.Auxiliary {
			return false
		}
	}
	return true
}
