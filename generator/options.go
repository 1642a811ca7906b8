package generator

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/source"
)

// Options adjust a build. The zero value builds the spec as written, into ./out.
type Options struct {
	// Source is a folder that stands in for the root of the spec's source.
	// If it is empty and the folder $GEN_SOURCES/<port> exists, that one does.
	Source string
	// Out is the output folder.
	Out string
	// DSH is the release to build for: a version, "local" for the dsh on PATH, or "all" for every known line.
	DSH string
	// Strict turns warnings into errors.
	Strict bool
	// Progress, if set, is told of slow steps, perhaps from several goroutines.
	Progress func(string)
}

// Lines lists the first release of each DSH line that gen knows, oldest first.
func Lines() []string { return dsh.Versions() }

func (o Options) out() string { return cmp.Or(o.Out, "out") }

// override returns the folder that stands in for the port's source, or "".
func (o Options) override(port *Port) string {
	if sources := os.Getenv("GEN_SOURCES"); o.Source == "" && sources != "" && port.spec.Source != nil {
		if info, err := os.Stat(filepath.Join(sources, port.Name())); err == nil && info.IsDir() {
			return filepath.Join(sources, port.Name())
		}
	}
	return o.Source
}

func (o Options) open(ctx context.Context, port *Port) (*source.Source, diag.List) {
	out, err := filepath.Abs(o.out())
	if err != nil {
		return nil, diag.From(err)
	}
	return source.Open(ctx, source.Request{Spec: port.spec, Override: o.override(port), Skip: []string{out}, Progress: o.Progress})
}

// Releases returns the versions that a DSH option names: one, that of the dsh on PATH, or those of all lines.
func Releases(ctx context.Context, option string) ([]string, error) {
	switch option {
	case "all":
		return dsh.Versions(), nil
	case "local":
		version, err := host.LocalVersion(ctx)
		return []string{version}, err
	default:
		return []string{strings.TrimPrefix(option, "v")}, nil
	}
}

// targets resolves the DSH option. Under "all", the spec's own release stands for its line.
func (o Options) targets(ctx context.Context, port *Port) ([]dsh.Target, diag.List) {
	own, problems := dsh.Resolve(port.spec.DSH, port.spec.ValueAt("dsh"))
	if o.DSH == "" || problems.Failed() {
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

// graded applies Strict.
func (o Options) graded(problems diag.List) diag.List {
	for i := range problems {
		if o.Strict && problems[i].Severity == diag.Warning {
			problems[i].Severity = diag.Error
		}
	}
	return problems
}
