package pack

import (
	"strings"
	"testing"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/output"
)

func TestCheck(t *testing.T) {
	for code, cases := range map[string][]string{
		"":                    {"a,b/a,b/c", "console.md,com10,.hidden,文档/a b.md"},
		"pack-duplicate":      {"a,a", "a,a/b", "a/b/c,a/b"},
		"pack-case-collision": {"README.md,readme.md", "Docs/a,Docs/b,docs/a,docs/b", "caf\u00e9,cafe\u0301"},
		"pack-windows-name":   {"kit:plan/a,kit:plan/b", "a?", "a.", "a /b", "aux.md", "x/NUL", "Com1.tar.gz"},
		"pack-path":           {"../a", "/a", "a/../../b", "a//b", "", `a\..\b`, "a\nb", "a\xff", output.MarkerName, strings.Repeat("a", 256)},
	} {
		for _, names := range cases {
			var files []fileset.File
			for name := range strings.SplitSeq(names, ",") {
				files = append(files, fileset.Text(name, ""))
			}
			var got []string
			for _, problem := range Check(fileset.Sorted(files)) {
				got = append(got, problem.Code)
			}
			if strings.Join(got, " ") != code {
				t.Errorf("%q: got %q, want %q", names, got, code)
			}
		}
	}
}
