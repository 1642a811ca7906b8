package pipeline

import (
	"go/build"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// stages are in the order in which data flows. A package below a stage's folder is part of it.
var stages = []string{
	"sourcehost", "spec", "source", "dialect", "payload", "adapt", "scrub", "manifest", "feature", "licence", "bundle", "report", "pack", "pipeline",
}

const internal = "dshgen/generator/internal/"

func stageOf(pkg string) int {
	top, _, _ := strings.Cut(pkg, "/")
	return slices.Index(stages, top)
}

func TestNoStageImportsALaterOne(t *testing.T) {
	for _, stage := range stages {
		err := filepath.WalkDir(filepath.Join("..", stage), func(dir string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return err
			}
			if sources, _ := filepath.Glob(filepath.Join(dir, "*.go")); len(sources) > 0 {
				checkImports(t, []string{filepath.ToSlash(dir)[len("../"):]}, map[string]bool{})
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
}

// checkImports follows a chain of imports that starts at a stage, through the helper packages too.
func checkImports(t *testing.T, chain []string, seen map[string]bool) {
	t.Helper()
	pkg, err := build.ImportDir(filepath.Join("..", chain[len(chain)-1]), 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, imported := range pkg.Imports {
		name, own := strings.CutPrefix(imported, internal)
		if !own || seen[name] {
			continue
		}
		seen[name] = true
		switch longer := append(slices.Clip(chain), name); {
		case stageOf(name) > stageOf(chain[0]):
			t.Errorf("a stage imports a later one: %s", strings.Join(longer, " → "))
		case stageOf(name) < 0:
			checkImports(t, longer, seen)
		}
	}
}
