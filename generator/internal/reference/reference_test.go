package reference

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/fileset"
)

func TestFind(t *testing.T) {
	for text, want := range map[string][]string{
		"See `refs/a.md`, ../b.json and **notes.md**.":              {"refs/a.md", "../b.json", "notes.md"},
		"[a](my%20file.md#top) [b](#top) [c](https://x.io/y.md)":    {"my file.md"},
		"```sh\npython3 scripts/go.py --out build/\n```":            {"scripts/go.py", "build/"},
		"e.g. and/or v1.2 /etc/a.conf ~/b/c.md $HOME/d.md":          nil,
		"runs/<id>/log.md, skills/*/SKILL.md, *.test.ts, os.exit()": nil,
	} {
		var got []string
		for _, found := range Find(text) {
			got = append(got, found.Path)
			if !found.Link && !strings.HasPrefix(text[found.Offset:], found.Path) {
				t.Errorf("%q is not at offset %d of %q", found.Path, found.Offset, text)
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q:\n%s", text, diff)
		}
	}
}

func TestResolveTakesTheNearestBase(t *testing.T) {
	files := fileset.Sorted([]fileset.File{{Path: "a/refs/x.md"}, {Path: "refs/x.md"}, {Path: "refs/y.md"}})
	for relative, want := range map[string]string{
		"refs/x.md": "a/refs/x.md", "refs/y.md": "refs/y.md", "refs/": "a/refs", "refs/z.md": "", "../../../refs/x.md": "",
	} {
		if got, _, ok := Resolve(files, relative, Bases("a/b/SKILL.md")...); got != want || ok != (want != "") {
			t.Errorf("%s resolves to %q, want %q", relative, got, want)
		}
	}
}
