package generator

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/pack"
	"dshgen/generator/internal/pipeline"
	"dshgen/generator/internal/verify"
)

// VerifyOptions adjust a verification. Of Options, DSH is a version or "local", and Out only receives screenshots.
type VerifyOptions struct {
	Options
	// Web also verifies the web profile, with its page in Chromium.
	Web bool
	// Remote lets the plugin call its MCP servers that have a URL. Otherwise they are left off, and listed as not run.
	Remote bool
	// With lists the tarballs of other plugins whose services this one needs.
	With []string
	// Setup, if set, is told of each thing that is installed in the cache on first use.
	Setup func(string)
}

// Verification is what verifying one port or tarball gave.
type Verification struct {
	// Subject is the port's name, or the tarball's path.
	Subject string `json:"subject"`
	Checklist
	// Diagnostics are those of the build, and whatever kept the checks from running.
	Diagnostics Diagnostics `json:"diagnostics"`
}

type (
	// Checklist holds the checks of one package in one DSH, and their verdict.
	Checklist = verify.Report
	// ChecklistItem is one check, with the problems that it found.
	ChecklistItem = verify.Check
	// Footprint is what a plugin adds to every request to the model.
	Footprint = verify.Footprint
)

// The statuses of a Checklist and of its items.
const (
	Passed = verify.Passed
	Failed = verify.Failed
	NotRun = verify.NotRun
)

// Verify builds a port, without touching the output folder, and proves the package in a real DSH in a throwaway home.
// The result is never nil, and the error is nil only if it passed.
func Verify(ctx context.Context, port *Port, options VerifyOptions) (*Verification, error) {
	result := newVerification(port.Name())
	err := withPackage(ctx, port, options.Options, result, func(pkg Package) error {
		return result.run(ctx, options, verify.Request{Tarball: pkg.Tarball, DSH: runIn(options.DSH, pkg.DSH), PreferLocal: cmp.Or(options.DSH, port.spec.DSH) == dsh.Auto})
	})
	return result, err
}

// runIn names the DSH to verify a port in: the one on PATH if that was asked for, else the release that it was built for.
func runIn(asked, target string) string {
	if asked == verify.Local {
		return asked
	}
	return target
}

// VerifyTarball is Verify for a packed plugin, which gen need not have built.
func VerifyTarball(ctx context.Context, path string, options VerifyOptions) (*Verification, error) {
	result := newVerification(path)
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return result, result.fail(diag.Errorf(diag.VerifyFolder, diag.Pos{File: path}, "only a tarball shows what an install would hold").
			WithHint("run npm pack in that folder, and verify the .tgz that it writes"))
	}
	return result, result.run(ctx, options, verify.Request{Tarball: path, DSH: strings.TrimPrefix(options.DSH, "v")})
}

func newVerification(subject string) *Verification {
	return &Verification{Subject: subject, Checklist: Checklist{Status: NotRun, Checks: []ChecklistItem{}}, Diagnostics: Diagnostics{}}
}

// withPackage builds a port's tarball in a temporary folder, which is removed when use returns.
func withPackage(ctx context.Context, port *Port, options Options, result *Verification, use func(Package) error) error {
	if options.DSH == "all" {
		return result.fail(diag.Errorf(diag.VerifyTarget, diag.Pos{}, "a package is verified in one DSH at a time").WithHint("name a version, or local"))
	}
	dir, err := os.MkdirTemp("", "dshgen-")
	if err != nil {
		return result.fail(err)
	}
	defer os.RemoveAll(dir)
	built, err := run(ctx, port, options, func(planned *pipeline.Package, pkg *Package) diag.List {
		written, problems := pack.Write(ctx, pack.Request{Out: dir, Tarball: manifest.TarballName(pkg.Name, pkg.Version), Target: pkg.DSH, Files: planned.Files})
		pkg.Tarball, pkg.SHA256, pkg.Size = written.Tarball, written.SHA256, written.Size
		return problems
	})
	result.Diagnostics = built.Diagnostics
	if err != nil {
		return err
	}
	return use(built.Packages[0])
}

func (v *Verification) run(ctx context.Context, options VerifyOptions, request verify.Request) error {
	request.Web, request.Remote = options.Web, options.Remote
	if options.Web {
		request.Screenshots = options.screenshots(request.Tarball)
	}
	return v.conclude(options.verifier().Run(ctx, request))
}

func (o VerifyOptions) verifier() *verify.Verifier {
	return &verify.Verifier{With: o.With, Progress: o.Progress, Setup: o.Setup}
}

// screenshots is the start of the paths of a tarball's screenshots.
func (o VerifyOptions) screenshots(tarball string) string {
	return filepath.Join(o.out(), strings.TrimSuffix(strings.TrimSuffix(filepath.Base(tarball), ".tgz"), ".tar.gz"))
}

// conclude records what the verifier gave, and returns an error unless the plugin passed.
func (v *Verification) conclude(report *verify.Report, err error) error {
	if report != nil {
		v.Checklist = *report
	}
	if err != nil {
		return v.fail(err)
	}
	if v.Status != Passed {
		return diag.Errorf(diag.VerifyFailed, diag.Pos{}, "%s does not work in DSH %s", v.Package, v.DSH).WithHint("the checklist names the cause")
	}
	return nil
}

// fail records an error among the diagnostics, and returns it.
func (v *Verification) fail(err error) error {
	v.Diagnostics.Add(diag.From(err)...)
	return err
}
