package release

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/diag"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, out, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(out, name))
	must(t, err)
	return string(data)
}

// asset writes a file whose content is its name.
func asset(t *testing.T, out, name string) Asset {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(out, name), []byte(name), 0o644))
	written, err := describe(out, name)
	must(t, err)
	return written
}

func TestWriteGivesOneOrder(t *testing.T) {
	out := t.TempDir()
	first, second := Package{Name: "a", Asset: asset(t, out, "a")}, Package{Name: "abc", Asset: asset(t, out, "abc")}
	must(t, Write(t.Context(), out, []Package{first, second}, nil))
	index := readFile(t, out, IndexFile)

	must(t, Write(t.Context(), out, []Package{second, first}, nil))
	if diff := cmp.Diff(index, readFile(t, out, IndexFile)); diff != "" {
		t.Error(diff)
	}
	const sums = "ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb  a\n" +
		"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  abc\n"
	if diff := cmp.Diff(sums, readFile(t, out, SumsFile)); diff != "" {
		t.Error(diff)
	}
}

func TestFilesOfOthersAreKept(t *testing.T) {
	for _, name := range []string{IndexFile, SumsFile} {
		out := t.TempDir()
		must(t, os.WriteFile(filepath.Join(out, name), []byte(`{"format": 1}`), 0o644))
		for _, err := range []error{Write(t.Context(), out, nil, nil), withdraw(out)} {
			if problems := diag.From(err); len(problems) != 1 || problems[0].Code != "output-foreign" {
				t.Errorf("%s: %v", name, err)
			}
		}
		if text := readFile(t, out, name); text != `{"format": 1}` {
			t.Errorf("%s became %q", name, text)
		}
	}
}

func TestAttachments(t *testing.T) {
	out := t.TempDir()
	packages := []Package{{Asset: asset(t, out, "open.tgz")}, {Asset: asset(t, out, "closed.tgz"), Private: true}}
	must(t, Write(t.Context(), out, packages, []Asset{asset(t, out, "gen-linux-amd64")}))
	asset(t, out, "stale.tgz")

	paths, err := Attachments(out)
	must(t, err)
	var names []string
	for _, path := range paths {
		names = append(names, filepath.Base(path))
	}
	if diff := cmp.Diff([]string{IndexFile, SumsFile, "gen-linux-amd64", "open.tgz"}, names); diff != "" {
		t.Error(diff)
	}

	must(t, os.WriteFile(filepath.Join(out, "open.tgz"), []byte("rebuilt!"), 0o644))
	if paths, err := Attachments(out); err == nil {
		t.Errorf("a tarball that changed after it was indexed is offered: %v", paths)
	}
}
