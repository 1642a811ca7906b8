//go:build linux || darwin

package install

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator/internal/source/sourcetest"
)

// staged makes a profile with the old set, and a stage with the new: one plugin replaced, one removed and one added.
func staged(t *testing.T) (*Target, *stage) {
	t.Helper()
	t.Setenv("DSH_HOME", sourcetest.Folder(t, sourcetest.Files{
		"profiles/web/package.json": "old", "profiles/web/cordis.patch.yml": "settings",
		"profiles/web/node_modules/both/index.js": "old", "profiles/web/node_modules/old/index.js": "old",
	}))
	target, err := Locate("web")
	if err != nil {
		t.Fatal(err)
	}
	s, err := target.newStage(t.Context())
	if err == nil {
		err = os.RemoveAll(s.PackageDir("old"))
	}
	if err != nil {
		t.Fatal(err)
	}
	sourcetest.Write(t, s.Folder, sourcetest.Files{"package.json": "new", "node_modules/both/index.js": "new", "node_modules/new/index.js": "new"})
	return target, s
}

// setIn returns "old" or "new", and fails the test if the profile has some of each.
func setIn(t *testing.T, target *Target) string {
	t.Helper()
	read := func(name string) string {
		data, _ := os.ReadFile(filepath.Join(target.Folder, name))
		return string(data)
	}
	set := read("package.json")
	if set == "" || read("node_modules/both/index.js") != set || read("node_modules/"+set+"/index.js") != set || read("cordis.patch.yml") != "settings" {
		t.Fatalf("the profile's manifest is %q, and its files are not all of that set", set)
	}
	return set
}

func TestAKillAfterAnyStepLeavesOneWholeSet(t *testing.T) {
	_, sample := staged(t)
	var sets []string
	for done := range len(sample.commitSteps()) + 1 {
		target, s := staged(t)
		for _, step := range s.commitSteps()[:done] {
			if err := step(); err != nil {
				t.Fatal(err)
			}
		}
		sets = append(sets, setIn(t, target))
		if err := target.clearStages(); err != nil || setIn(t, target) != sets[done] {
			t.Fatalf("after %d steps, clearing up gave %v and the %s set", done, err, setIn(t, target))
		}
		left, _ := filepath.Glob(filepath.Join(target.home, "profiles", ".gen*"))
		if info, err := os.Lstat(filepath.Join(target.Folder, manifestFile)); err != nil || !info.Mode().IsRegular() || len(left) > 0 {
			t.Errorf("after %d steps, clearing up left %v, and the manifest %v", done, left, info)
		}
	}
	if got := strings.Join(sets, " "); !strings.HasPrefix(got, "old") || !strings.HasSuffix(got, "new") {
		t.Errorf("the steps gave the sets: %s", got)
	}
}

func TestAKillBetweenTwoRenamesIsUndone(t *testing.T) {
	target, s := staged(t)
	if err := os.Rename(filepath.Join(target.Folder, modulesFolder), filepath.Join(s.Folder, modulesFolder+setAsideEnding)); err != nil {
		t.Fatal(err)
	}
	if err := target.clearStages(); err != nil || setIn(t, target) != "old" {
		t.Errorf("got %v", err)
	}
}

func TestAnotherProgramsChangeIsNotOverwritten(t *testing.T) {
	target, s := staged(t)
	sourcetest.Write(t, target.Folder, sourcetest.Files{"package.json": "theirs"})
	err := s.commit()
	if data, _ := os.ReadFile(filepath.Join(target.Folder, manifestFile)); err == nil || string(data) != "theirs" {
		t.Errorf("got %v and %q", err, data)
	}
}
