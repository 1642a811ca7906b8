package generator

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/install"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/pack"
	"dshgen/generator/internal/pipeline"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/recipe"
	"dshgen/generator/internal/source"
)

// candidate is a port or a tarball on its way into a profile.
type candidate struct {
	result *Installation
	// err is the first thing that keeps it out.
	err error
	// port is nil for a tarball. source, if set, is a kept copy of the port's.
	port   *Port
	source *source.Source

	pkg   install.Package
	built Package
	// claimant has no Port for a hand-written plugin.
	claimant install.Claimant
}

func newCandidate(subject string, port *Port, profile string) *candidate {
	return &candidate{port: port, result: &Installation{Verification: newVerification(subject), Profile: profile}}
}

func (c *candidate) fail(err error) {
	if err = c.result.fail(err); c.err == nil {
		c.err = err
	}
}

// report records diagnostics, and tells whether the candidate may go on.
func (c *candidate) report(problems diag.List) bool {
	c.result.Diagnostics.Add(problems.Sorted()...)
	if c.err == nil {
		c.err = failure(problems)
	}
	return c.err == nil
}

// reportBuild is report for what a build found.
func (c *candidate) reportBuild(problems diag.List) bool {
	c.result.findings.Add(problems.Sorted()...)
	return c.report(problems)
}

// build writes the port's tarball and its recipe into dir.
func (c *candidate) build(ctx context.Context, dir string, target dsh.Target, options Options) {
	var problems diag.List
	if c.source == nil {
		if c.source, problems = options.open(ctx, c.port); !c.reportBuild(options.graded(problems)) {
			return
		}
	}
	specName := ""
	if c.port.path != "" {
		specName = filepath.Base(c.port.path)
		if absolute, err := filepath.Abs(c.port.path); err == nil {
			c.pkg.Record.Spec = cmp.Or(c.pkg.Record.Spec, absolute)
		}
	}
	recorded, recorder := recipe.Record(c.port.spec, specName)
	planned, problems := pipeline.Plan(ctx, pipeline.Request{Spec: recorded, Source: c.source, Target: target})
	if !c.reportBuild(options.graded(problems)) {
		return
	}
	c.built = describe(planned)
	c.built.Setup = feature.Steps(planned.Parts, func(program feature.Program) bool { return isInstalled(ctx, program) })
	written, problems := pack.Write(ctx, pack.Request{Out: dir, Tarball: manifest.TarballName(c.built.Name, c.built.Version), Target: target.Version, Files: planned.Files})
	for i, problem := range problems {
		if diag.OutputWrite.Matches(problem) {
			problems[i] = problem.WithHint("free some space in DSH's home, or mend its permissions") // An install has no --out.
		}
	}
	if !c.report(problems) {
		return
	}
	c.built.SHA256, c.built.Size = written.SHA256, written.Size
	c.pkg.Name, c.pkg.Tarball, c.pkg.SHA256 = c.built.Name, written.Tarball, written.SHA256
	c.claimant = install.Claimant{Package: c.built.Name, Port: portOf(planned.Files), Spec: c.port.spec, Inventory: planned.Inventory}

	kept := filepath.Join(dir, "recipe")
	switch err := recorder.Keep(ctx, kept, planned); {
	case err == nil:
		c.pkg.Recipe = kept
	case errors.Is(err, recipe.ErrIncomplete):
		c.report(diag.List{diag.Warnf(diag.InstallNotKept, c.port.spec.At("source"), "no copy of %s is kept for gen sync, as %v", c.port.Name(), recipe.ErrIncomplete).
			WithHint("leave the spec and its source where they are")})
	default:
		c.fail(diag.Environmentf(diag.InstallFailed, "a copy of %s cannot be kept: %v", c.port.Name(), err).WithHint("check the free disk space"))
	}
}

func portOf(files fileset.Set) *install.Port {
	file, _ := files.Find(promise.File) // Every build writes it, in memory.
	return install.ReadPort(file.Data)
}

// readTarball learns from a finished plugin what a build would have told.
func (c *candidate) readTarball() {
	at := diag.Pos{File: c.pkg.Tarball}
	if info, err := os.Stat(c.pkg.Tarball); err == nil && info.IsDir() {
		c.fail(diag.Errorf(diag.VerifyFolder, at, "only a tarball shows what an install would hold").
			WithHint("run npm pack in that folder, and install the .tgz that it writes"))
		return
	}
	// The manifest's other findings are for verify to judge.
	read, problems := manifest.Check(c.pkg.Tarball, "")
	if read == nil {
		c.fail(problems)
		return
	}
	if !install.IsPackageName(read.Name) {
		c.fail(diag.Errorf(diag.ManifestIdentity, at, "%q is not an npm package name", read.Name).WithHint(`correct "name" in its package.json`))
		return
	}
	sum, size, port, err := install.ReadTarball(c.pkg.Tarball)
	if err != nil {
		c.fail(err)
		return
	}
	c.pkg.Name, c.pkg.SHA256, c.claimant = read.Name, sum, install.Claimant{Package: read.Name, Port: port}
	c.built = Package{Name: read.Name, Version: read.Version, SHA256: sum, Size: size}
	if port != nil {
		c.built.DSH, c.built.Skills, c.built.Commands = port.DSH, len(port.Promises.Skills), len(port.Promises.Commands)
	}
}

// candidates is a set that is verified together.
type candidates []*candidate

// fail records a failure that is no one candidate's.
func (s candidates) fail(err error) {
	for _, one := range s {
		one.fail(err)
	}
}

func (s candidates) err() error {
	for _, one := range s {
		if one.err != nil {
			return one.err
		}
	}
	return nil
}

// sound returns those that have not failed.
func (s candidates) sound() candidates {
	return slices.DeleteFunc(slices.Clone(s), func(one *candidate) bool { return one.err != nil })
}

func (s candidates) has(name string) bool {
	return slices.ContainsFunc(s, func(one *candidate) bool { return one.pkg.Name == name })
}

func (s candidates) results() []*Installation {
	results := make([]*Installation, len(s))
	for i, one := range s {
		results[i] = one.result
	}
	return results
}
