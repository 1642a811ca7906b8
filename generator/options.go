package generator

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/source"
)

// Options adjust a build. The zero value builds the spec as written, into ./out.
type Options struct {
	// Source is a folder that stands in for the root of the spec's source.
	// If it is empty and the folder $GEN_SOURCES/<port> exists, that one does.
	Source string
	// Out is the output folder.
	Out string
	// DSH is the release to build for: a version, "local" for the dsh on PATH, "all" for every known line,
	// "auto" as in a spec, or "own" for the spec's release whatever is on PATH.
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

// graded turns warnings into errors if Strict is set.
func (o Options) graded(problems diag.List) diag.List {
	for i := range problems {
		if o.Strict && problems[i].Severity == diag.Warning {
			problems[i].Severity = diag.Error
		}
	}
	return problems
}
