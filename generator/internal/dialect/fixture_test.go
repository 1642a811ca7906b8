package dialect

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// files maps paths to content. An empty content stands for a small document.
type files map[string]string

const claudeManifest = ".claude-plugin/plugin.json"

func (f files) tree() *source.Tree {
	var set []fileset.File
	for name, content := range f {
		if content == "" {
			content = header("description: About " + name)
		}
		set = append(set, fileset.Text(name, content))
	}
	return &source.Tree{Files: fileset.Sorted(set)}
}

func (f files) source() *source.Source {
	return &source.Source{Plugin: f.tree(), Outer: &source.Tree{}}
}

func header(lines ...string) string { return "---\n" + strings.Join(lines, "\n") + "\n---\nBody\n" }

// port parses a spec whose source mapping is left open on line 4, so that more can continue it.
func port(t *testing.T, more string) *spec.Spec {
	t.Helper()
	s, problems := spec.Parse(spec.Folder{}, []byte("spec: 1\npackage: {name: dsh-kit}\nsource:\n  path: .\n"+more))
	if s == nil {
		t.Fatal(problems)
	}
	return s
}

func testLine() *dsh.Line {
	target, _ := dsh.Resolve("0.1.0-rc.8", diag.Pos{})
	return target.Line
}

func discover(t *testing.T, f files, more string) (*Inventory, diag.List) {
	t.Helper()
	return Discover(port(t, more), f.source(), testLine())
}

// clean discovers a plugin that must give no diagnostic.
func clean(t *testing.T, f files, more string) *Inventory {
	t.Helper()
	inventory, problems := discover(t, f, more)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return inventory
}

func names(inventory *Inventory) []string {
	var got []string
	for _, d := range inventory.Documents {
		got = append(got, fmt.Sprintf("%s %s", d.Kind, d.Name))
	}
	return got
}

func skippedPaths(inventory *Inventory) []string {
	var got []string
	for _, skipped := range inventory.Skipped {
		got = append(got, skipped.Path)
	}
	return slices.Compact(got)
}

func droppedKeys(dropped []Dropped) []string {
	var got []string
	for _, d := range dropped {
		got = append(got, d.Key)
	}
	return got
}

// invokers gives, by name, who may load each document.
func invokers(inventory *Inventory) map[string]string {
	got := map[string]string{}
	for _, d := range inventory.Documents {
		got[d.Name] = map[[2]bool]string{{true, true}: "both", {true, false}: "model", {false, true}: "user"}[[2]bool{d.ModelInvocable, d.UserInvocable}]
	}
	return got
}

func same(t *testing.T, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreTypes(diag.Pos{})); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

// only asserts a single diagnostic, whose printed form and hint hold every part.
func only(t *testing.T, problems diag.List, parts ...string) {
	t.Helper()
	if len(problems) != 1 {
		t.Fatalf("want one diagnostic, got:\n%v", problems)
	}
	text := problems[0].Error() + "\n" + problems[0].Hint
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}
