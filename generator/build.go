package generator

import (
	"context"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/pack"
	"dshgen/generator/internal/pipeline"
)

// Result is what building or checking one port gave.
type Result struct {
	Port string `json:"port"`
	// Packages has one entry for each target that succeeded.
	Packages    []Package   `json:"packages"`
	Diagnostics Diagnostics `json:"diagnostics"`
}

// Package is a port built for one DSH release.
type Package struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	DSH     string `json:"dsh"`
	// Auto reports that the spec says "dsh: auto".
	Auto bool `json:"auto,omitempty"`
	// DistTag is the tag to publish it under.
	DistTag       string `json:"distTag"`
	License       string `json:"license"`
	NonCommercial bool   `json:"nonCommercial"`
	Private       bool   `json:"private"`
	// Commit is upstream's, where the files were checked to be that commit's.
	Commit   string `json:"commit,omitempty"`
	Skills   int    `json:"skills"`
	Commands int    `json:"commands"`
	Agents   int    `json:"agents"`
	// Setup lists what the user must still do after installing it. An install leaves out the programs that are on PATH.
	Setup []string `json:"setup,omitempty"`

	// Dir is the unpacked package. Of several targets, only the spec's own has one. Check writes neither.
	Dir     string `json:"dir,omitempty"`
	Tarball string `json:"tarball,omitempty"`
	SHA256  string `json:"sha256,omitempty"`
	Size    int64  `json:"size,omitempty"`
}

// Build writes <out>/<port>/, and a tarball in <out> for each target. The result is never nil.
// A target that fails leaves its earlier output as it was, and does not stop the others.
func Build(ctx context.Context, port *Port, options Options) (*Result, error) {
	return run(ctx, port, options, func(planned *pipeline.Package, pkg *Package) diag.List {
		request := pack.Request{
			Out: options.out(), Tarball: manifest.TarballName(pkg.Name, pkg.Version), Target: pkg.DSH, Files: planned.Files,
		}
		if options.DSH != "all" || pkg.DSH == dsh.Own(port.spec.DSH) {
			request.Folder = port.Name()
		}
		written, problems := pack.Write(ctx, request)
		pkg.Dir, pkg.Tarball, pkg.SHA256, pkg.Size = written.Dir, written.Tarball, written.SHA256, written.Size
		return problems
	})
}

// Check does all that Build does but write, and looks on PATH for the programs that scripts run. The result is never nil.
func Check(ctx context.Context, port *Port, options Options) (*Result, error) {
	return run(ctx, port, options, func(planned *pipeline.Package, _ *Package) diag.List {
		return options.graded(planned.AbsentPrograms(isOnPath))
	})
}

func run(ctx context.Context, port *Port, options Options, finish func(*pipeline.Package, *Package) diag.List) (*Result, error) {
	result := &Result{Port: port.Name(), Packages: []Package{}}
	targets, problems := options.targets(ctx, port)
	src, found := options.open(ctx, port)
	problems = options.graded(append(problems, found...))
	if problems.Failed() {
		targets = nil
	}
	for _, target := range targets {
		planned, found := pipeline.Plan(ctx, pipeline.Request{Spec: port.spec, Source: src, Target: target})
		if found = options.graded(found); !found.Failed() {
			pkg := describe(planned)
			if found.Add(finish(planned, &pkg)...); !found.Failed() {
				result.Packages = append(result.Packages, pkg)
			}
		}
		problems.Add(found...)
	}
	result.Diagnostics = append(Diagnostics{}, problems.Sorted()...)
	return result, failure(problems)
}

func describe(planned *pipeline.Package) Package {
	return Package{
		Name: planned.Spec.Package.Name, Version: planned.Version, DSH: planned.Target.Version,
		Auto:    planned.Spec.DSH == dsh.Auto,
		DistTag: manifest.DistTag(planned.Spec, planned.Target), Commit: planned.Source.Origin.Commit,
		License: planned.Licence.Expression, NonCommercial: planned.Licence.NonCommercial, Private: planned.Licence.Private,
		Skills:   len(planned.Inventory.Of(dialect.Skill)),
		Commands: len(planned.Inventory.Of(dialect.Command)),
		Agents:   len(planned.Inventory.Of(dialect.Agent)),
		Setup:    feature.Steps(planned.Parts, nil),
	}
}
