package licence

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
	"dshgen/generator/internal/testenv"
)

func upstream(files map[string]string) *source.Source {
	tree := &source.Tree{}
	for name, text := range files {
		tree.Files = fileset.Sorted(append(tree.Files, fileset.Text(name, text)))
	}
	return &source.Source{Plugin: tree}
}

func TestOnlyAWholeTextIsRecognised(t *testing.T) {
	own, err := os.ReadFile(testenv.Root(t, "LICENSE"))
	if err != nil {
		t.Fatal(err)
	}
	mit := strings.ReplaceAll(string(own), "\r\n", "\n")
	_, body, _ := strings.Cut(mit, "Permission")
	body = "Permission" + body
	const holder = "Copyright (c) 2026 Acme"
	for name, test := range map[string]struct{ text, want string }{
		"as it is":        {mit, "MIT"},
		"bare":            {body, "MIT"},
		"from Windows":    {"\uFEFF" + strings.ReplaceAll(mit, "\n", "\r\n"), "MIT"},
		"as Markdown":     {"# The MIT License (MIT)\n\n" + holder + "\n© 2027 整理\nAll rights reserved.\n\n" + body, "MIT"},
		"clause below":    {mit + "\nNo commercial use.\n", ""},
		"clause in 中文":    {mit + "\n禁止商用\n", ""},
		"clause within":   {strings.Replace(mit, "The above", "You may not sell it.\n\nThe above", 1), ""},
		"word within":     {strings.Replace(mit, "this software", "this software for non-commercial use", 1), ""},
		"clause above":    {holder + "\n\nResale is forbidden.\n\n" + body, ""},
		"hidden above":    {"Kit\n" + holder + "\n\nResale is forbidden.\n\n" + body, ""},
		"clause by name":  {holder + ". For research only.\n\n" + body, ""},
		"half":            {mit[:len(mit)/2], ""},
		"another's":       {holder + ". All rights reserved.\nThis bundles code under the Apache License, Version 2.0.\n", ""},
		"only an address": {"https://opensource.org/licenses/MIT\n", ""},
		"empty":           {"", ""},
	} {
		if got := Recognise(upstream(map[string]string{"LICENSE": test.text})); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
	if got := Recognise(upstream(map[string]string{"LICENSE": mit, "LICENSE-COMMERCIAL.md": "Ask us."})); got != "" {
		t.Errorf("beside other terms: got %q", got)
	}
}

func TestADeclaredLicenceMustBeSPDX(t *testing.T) {
	const pointer = "SEE LICENSE IN LICENSE"
	for _, test := range []struct {
		own, declared string
		hasText       bool
		want          string
		codes         []string
	}{
		{declared: "apache-2.0", want: "Apache-2.0"},
		{declared: "(MIT OR Apache-2.0)", want: "(MIT OR Apache-2.0)"},
		{declared: "SEE LICENSE IN EULA.md", hasText: true, want: pointer},
		{declared: "Apache 2", hasText: true, want: pointer, codes: []string{"licence-invalid"}},
		{declared: "Proprietary", want: "UNLICENSED", codes: []string{"licence-invalid", "licence-missing"}},
		{declared: "UNLICENSED", want: "UNLICENSED", codes: []string{"licence-missing"}},
		{own: "MIT", declared: "MIT License", hasText: true, want: "MIT"},
		{own: "SEE LICENSE IN NOTICE.md", hasText: true, want: "SEE LICENSE IN NOTICE.md"},
		{own: "CC BY-NC", declared: "MIT", want: pointer, codes: []string{"licence-invalid", "licence-non-commercial"}},
	} {
		files := map[string]string{}
		if test.hasText {
			files["LICENSE"] = "Terms."
		}
		port, problems := spec.Parse(spec.Folder{FS: fstest.MapFS{}}, []byte("spec: 1\npackage: {name: dsh-kit}\nsource: {npm: kit@1.0.0}\n"))
		if port == nil {
			t.Fatal(problems)
		}
		port.Package.License = test.own
		found, problems := Find(port, upstream(files), test.declared)
		var codes []string
		for _, problem := range problems {
			codes = append(codes, problem.Code)
		}
		if found.Expression != test.want || !slices.Equal(codes, test.codes) || problems.Failed() {
			t.Errorf("%+v: got %q with %v", test, found.Expression, problems)
		}
		if text := string(found.Files[0].Data); !test.hasText && !strings.Contains(text, test.own) {
			t.Errorf("%+v: the spec's words are not in %q", test, text)
		}
	}
}

func FuzzSPDX(f *testing.F) {
	for _, seed := range []string{"(MIT OR Apache-2.0) AND GPL-2.0+ WITH Classpath-exception-2.0", "LicenseRef-a", "(", "MIT AND", "DocumentRef-a:"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if name := SPDX(text); SPDX(name) != name {
			t.Fatalf("%q is not valid in turn", name)
		}
	})
}
