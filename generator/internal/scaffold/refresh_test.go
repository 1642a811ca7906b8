package scaffold

import (
	"path/filepath"
	"testing"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/setup"
)

func TestAFirstCopyThatWasCutShortIsNoEditOfTheUsers(t *testing.T) {
	dir := t.TempDir()
	first := &portFolder{dir: dir}
	change, err := first.planCopy(setup.Item{Files: fileset.Set{fileset.Text("a.md", "old"), fileset.Text("b.md", "old")}})
	if err != nil {
		t.Fatal(err)
	}
	change.write[1].Disk = filepath.Join(dir, "gone")
	if err := first.save(change, &draft{}, nil, &Imported{}); err == nil || !exists(filepath.Join(dir, copyFolder, "a.md")) {
		t.Fatalf("the copy did not stop after its first file: %v", err)
	}

	next := &portFolder{dir: dir, record: readRecord(dir)}
	change, err = next.planCopy(setup.Item{Files: fileset.Set{fileset.Text("a.md", "new"), fileset.Text("b.md", "new")}})
	if err != nil {
		t.Fatal(err)
	}
	if change.edited || len(change.write) != 2 {
		t.Errorf("edited: %v, and %d files are written, want both and no edit", change.edited, len(change.write))
	}
}
