// Package update moves a port's pin to upstream's newest state, and says what that changes.
package update

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// Request says which port to update.
type Request struct {
	Spec *spec.Spec
	// File is the spec on disk, and empty for a built-in port.
	File string
	// To is a branch, tag, commit or version. Empty means the newest.
	To string
	// Clone is a git repository on disk that stands in for the spec's.
	Clone string
	// Check leaves the spec as it is.
	Check    bool
	Progress func(string)
}

// Report says what an update changed, or would change.
type Report struct {
	Port string `json:"port"`
	// From and To are commits, or name@version. Both are empty for a port with no pin.
	From string `json:"from"`
	To   string `json:"to"`
	// Version is the package's at the pin To.
	Version string `json:"version"`
	// Drift reports that the plugin differs between the pins. In a shared repository a pin can move without drift.
	Drift bool `json:"drift"`
	// Updated reports that the spec was rewritten.
	Updated bool     `json:"updated"`
	Changes []Change `json:"changes"`
	// Diagnostics are the errors at the new pin, and the findings that the old one did not have.
	Diagnostics diag.List `json:"diagnostics"`
}

// Run updates a port. The pin moves even if the port has errors there, because only then can they be fixed.
func Run(ctx context.Context, request Request) *Report {
	report := &Report{Port: request.Spec.Name, Version: request.Spec.Package.Version, Changes: []Change{}}
	err := request.run(ctx, report)
	report.Diagnostics = append(diag.List{}, append(report.Diagnostics, diag.From(err)...).Sorted()...)
	return report
}

func (r Request) run(ctx context.Context, report *Report) error {
	old := r.Spec.Source
	if old == nil || old.Git+old.NPM == "" {
		return r.unpinned()
	}
	if err := r.checkUse(); err != nil {
		return err
	}
	pin, err := source.Newest(ctx, r.withClone(r.Spec), r.To)
	if err != nil {
		return err
	}
	report.From, report.To = old.Commit+old.NPM, pin.Commit+pin.NPM
	if r.To == "" && isOlder(pin.NPM, old.NPM) {
		report.To = report.From
		return nil
	}
	if pin.NPM == old.NPM && old.Integrity != "" && pin.Integrity != old.Integrity && r.To == "" {
		return diag.Errorf(diag.SourceIntegrity, r.Spec.ValueAt("source", "integrity"), "the registry's %s has the integrity %s", pin.NPM, pin.Integrity).
			WithHint("a published version should never change; if you trust it, name it with --to")
	}
	if pin == (source.Pin{Commit: old.Commit, NPM: old.NPM, Integrity: old.Integrity}) {
		return nil
	}
	return r.move(ctx, pin, report)
}

// unpinned handles a port that has no pin. That is not an error, so that a drift check can run over every port.
func (r Request) unpinned() error {
	problem := diag.Notef(diag.UpdateNoPin, r.Spec.At("source"), "%s has no git or npm source, so there is no pin to move", r.Spec.Name)
	if r.To != "" {
		problem.Severity = diag.Error
		return problem.WithHint("leave out --to")
	}
	return problem
}

func (r Request) checkUse() error {
	if r.File == "" && !r.Check {
		return diag.Errorf(diag.UpdateBuiltIn, diag.Pos{}, "%s is built into gen, so its spec cannot be changed", r.Spec.Name).
			WithHint("pass --check to see its drift, or update a copy of its folder")
	}
	if r.Clone == "" {
		return nil
	}
	_, workTree := os.Stat(filepath.Join(r.Clone, ".git"))
	_, bare := os.Stat(filepath.Join(r.Clone, "HEAD"))
	if r.Spec.Source.Git == "" || (workTree != nil && bare != nil) {
		return diag.Errorf(diag.UpdateSource, diag.Pos{}, "%s is not a clone of a git source, so it has no pin to move to", r.Clone).
			WithHint("leave out --source and unset GEN_SOURCES, or try the folder with: gen check --source %s", r.Clone)
	}
	return nil
}

// withClone returns the spec as it is to be fetched.
func (r Request) withClone(port *spec.Spec) *spec.Spec {
	clone, err := filepath.Abs(r.Clone)
	if r.Clone == "" || err != nil {
		return port
	}
	changed, pin := *port, *port.Source
	pin.Git, changed.Source = clone, &pin
	return &changed
}

// isOlder compares two name@version, so that a pin on a prerelease does not fall back to the latest tag.
func isOlder(a, b string) bool {
	_, first := source.SplitNPM(a)
	_, second := source.SplitNPM(b)
	older, firstErr := semver.StrictNewVersion(first)
	newer, secondErr := semver.StrictNewVersion(second)
	return firstErr == nil && secondErr == nil && older.LessThan(newer)
}

func (r Request) move(ctx context.Context, pin source.Pin, report *Report) error {
	version := raise(r.Spec.Package.Version)
	if r.Check {
		moved, moving := *r.Spec, *r.Spec.Source
		moving.Commit, moving.NPM, moving.Integrity = pin.Commit, pin.NPM, pin.Integrity
		moved.Source, moved.Package.Version = &moving, version
		return r.compare(ctx, &moved, report)
	}
	text, err := os.ReadFile(r.File)
	if err != nil {
		return err
	}
	edited, err := rewrite(r.read, string(text), pin, version)
	if err != nil {
		return err
	}
	// Findings are placed in the spec as it will be, which may have gained lines.
	moved, problems := r.read(edited)
	if moved == nil {
		return problems
	}
	if err := r.compare(ctx, moved, report); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	err = save(r.File, string(text), edited)
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return diag.Environmentf(diag.UpdateWrite, "cannot write %s: %v", r.File, err).WithHint("make the spec's folder writable; the spec is unchanged")
	}
	report.Updated = err == nil
	return err
}

// read parses text as if it were in the spec's file.
func (r Request) read(text string) (*spec.Spec, diag.List) {
	return spec.ParseAs(r.Spec.Folder, filepath.Base(r.File), []byte(text))
}
