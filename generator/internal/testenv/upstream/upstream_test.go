package upstream

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/spec"
)

func useStandIns(t *testing.T, dir string) {
	before := standIns
	standIns = dir
	t.Cleanup(func() { standIns = before })
}

func TestAPinnedCommitComesThroughTheCache(t *testing.T) {
	t.Setenv("GEN_CACHE", t.TempDir())
	useStandIns(t, t.TempDir())
	repository := sourcetest.NewRepository(t)
	corpus["kit"] = spec.Source{Git: repository.URL(), Commit: repository.Commit(sourcetest.Files{"docs/a.md": "pinned"})}
	t.Cleanup(func() { delete(corpus, "kit") })
	repository.Commit(sourcetest.Files{"docs/a.md": "later"})

	for _, from := range []string{"the repository", "the cache"} {
		if data, err := os.ReadFile(filepath.Join(Dir(t, "kit"), "docs", "a.md")); string(data) != "pinned" {
			t.Errorf("from %s: %q, %v", from, data, err)
		}
		t.Setenv("PATH", "") // Without git, only the cache can answer.
	}
}

func TestAStandInIsUsedAsItIs(t *testing.T) {
	useStandIns(t, sourcetest.Folder(t, sourcetest.Files{"pstack/a.md": "stand-in"}))
	if data, err := os.ReadFile(filepath.Join(Dir(t, "pstack"), "a.md")); string(data) != "stand-in" {
		t.Errorf("%q, %v", data, err)
	}
	useStandIns(t, "relative")
	if _, err := Find(t.Context(), "pstack", t.TempDir()); err == nil || !strings.Contains(err.Error(), "absolute") {
		t.Errorf("a relative GEN_SOURCES gave %v", err)
	}
}

func TestAPortIsPinnedByItsSpec(t *testing.T) {
	if pin, err := pinOf("pstack"); err != nil || len(pin.Commit) != 40 || pin.Dir != "" {
		t.Errorf("%+v, %v", pin, err)
	}
	if _, err := pinOf("example"); err == nil {
		t.Error("a port with no git source has a pin")
	}
}
