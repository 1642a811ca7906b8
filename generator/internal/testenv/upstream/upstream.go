// Package upstream gives tests and the benchmark the real repositories that they read, each at a pinned commit.
// They come through gen's own source cache, unless $GEN_SOURCES/<name> stands in for one.
package upstream

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
	"dshgen/generator/internal/testenv"
	"dshgen/specs"
)

// corpus pins the repositories that no built-in port has as its source.
var corpus = map[string]spec.Source{
	"claude-plugins-official": {Git: "https://github.com/anthropics/claude-plugins-official", Commit: "340e33aef211d95769d252324854497af871dafe"},
	"cursor-plugins":          {Git: "https://github.com/cursor/plugins", Commit: "195d9359bdc2890f83745df69927528ad4538406"},
	"gemini-conductor":        {Git: "https://github.com/gemini-cli-extensions/conductor", Commit: "080a3697da33bf2bd17a868889653a3aa05b5e02"},
	"mattpocock-skills":       {Git: "https://github.com/mattpocock/skills", Commit: "ed37663cc5fbef691ddfecd080dff42f7e7e350d"},
	"superpowers":             {Git: "https://github.com/obra/superpowers", Commit: "44c9b2d6e889982ac18c27d05a19fefe335194e1"},
	"superpowers-zh":          {Git: "https://github.com/jnMetaCode/superpowers-zh", Commit: "c68725b4f6d203674b161c8dbeb9f52826b8378f"},
}

// Corpus names the repositories that test gen on plugins that it has no port of.
func Corpus() []string { return slices.Sorted(maps.Keys(corpus)) }

// standIns is the value of GEN_SOURCES. The variable is then unset: it would also replace
// the source of any port that a test makes, if that port had one of these names.
var standIns = os.Getenv("GEN_SOURCES")

func init() { os.Unsetenv("GEN_SOURCES") }

// Dir returns the root of a built-in port's upstream, or of a repository of the corpus. Treat it as read-only.
// The test is skipped if the repository cannot be fetched.
func Dir(t testing.TB, name string) string {
	t.Helper()
	dir, err := Find(t.Context(), name, t.TempDir())
	if problems := diag.From(err); slices.ContainsFunc(problems, diag.SourceFetch.Matches) {
		testenv.Skip(t, "%v; offline, set GEN_SOURCES to a folder that has %s/", err, name)
	} else if err != nil {
		t.Fatal(err)
	}
	return dir
}

// Find is Dir for a program. If there is no stand-in, it writes the files under scratch.
func Find(ctx context.Context, name, scratch string) (string, error) {
	if standIns != "" {
		if !filepath.IsAbs(standIns) {
			return "", fmt.Errorf("GEN_SOURCES is %q; make it absolute, as each package's tests run in its own folder", standIns)
		}
		if dir, err := filepath.EvalSymlinks(filepath.Join(standIns, name)); err == nil {
			return dir, nil
		}
	}
	pin, err := pinOf(name)
	if err != nil {
		return "", err
	}
	opened, problems := source.Open(ctx, source.Request{Spec: &spec.Spec{Source: &pin}})
	if problems.Failed() {
		return "", problems
	}
	root := filepath.Join(scratch, name)
	for _, file := range opened.Plugin.Files {
		if err := write(root, file); err != nil {
			return "", err
		}
	}
	return root, nil
}

// pinOf returns the whole repository, of which a port may use one folder.
func pinOf(name string) (spec.Source, error) {
	if pin, ok := corpus[name]; ok {
		return pin, nil
	}
	folder, err := fs.Sub(specs.FS, name)
	if err != nil {
		return spec.Source{}, err
	}
	port, problems := spec.Read(spec.Folder{FS: folder, Label: "built-in:" + name}, spec.FileName)
	if port == nil {
		return spec.Source{}, problems
	}
	if port.Source == nil || port.Source.Git == "" {
		return spec.Source{}, fmt.Errorf("the port %s has no git source", name)
	}
	return spec.Source{Git: port.Source.Git, Commit: port.Source.Commit}, nil
}

func write(root string, file fileset.File) error {
	data, err := file.Read()
	if err != nil {
		return err
	}
	target, mode := filepath.Join(root, filepath.FromSlash(file.Path)), fs.FileMode(0o644)
	if file.Executable {
		mode = 0o755
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	return os.WriteFile(target, data, mode)
}
