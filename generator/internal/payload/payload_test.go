package payload_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/payload"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/spec"
)

type files = sourcetest.Files

// port opens a spec folder whose plugin is in plugin/.
func port(t *testing.T, content files, choice spec.Payload) (*spec.Spec, *source.Source) {
	t.Helper()
	described := &spec.Spec{Source: &spec.Source{Path: "plugin"}, Payload: choice, Folder: spec.Folder{Dir: sourcetest.Folder(t, content)}}
	src, problems := source.Open(t.Context(), source.Request{Spec: described})
	if problems != nil {
		t.Fatal(problems)
	}
	return described, src
}

func paths(set []fileset.File) string {
	var names []string
	for _, file := range set {
		names = append(names, file.Path)
	}
	return strings.Join(names, " ")
}

func codes(problems diag.List) string {
	var found []string
	for _, problem := range problems {
		found = append(found, problem.Code)
	}
	return strings.Join(found, " ")
}

func TestSelect(t *testing.T) {
	content := files{
		"plugin/a.md": "", "plugin/docs/[id].md": "", "plugin/docs/deep/c.html": "", "plugin/docs2/d.md": "",
		"plugin/broken": "-> absent", "extra/one": "", "extra/sub/two": "", "leaving": "-> ../elsewhere",
	}
	add := func(to, from string) spec.Map[string] { return spec.Map[string]{{Key: to, Value: from}} }
	list := strings.Fields
	for name, test := range map[string]struct {
		choice       spec.Payload
		paths, codes string
	}{
		"everything":           {spec.Payload{}, "a.md docs/[id].md docs/deep/c.html docs2/d.md", "source-link"},
		"folder":               {spec.Payload{Include: list("./docs/")}, "docs/[id].md docs/deep/c.html", ""},
		"glob naming folders":  {spec.Payload{Include: list("doc*"), Exclude: list("**/deep docs/[id].md")}, "docs2/d.md", ""},
		"excluded link":        {spec.Payload{Exclude: list("broken docs*")}, "a.md", ""},
		"glob through a link":  {spec.Payload{Include: list("broken/*.md")}, "", "source-link"},
		"idle globs":           {spec.Payload{Include: list("*.md a.md *.py"), Exclude: list("x")}, "a.md", "payload-unmatched payload-unmatched"},
		"added folder":         {spec.Payload{Include: list("a.md"), Add: add("lib", "extra")}, "a.md lib/one lib/sub/two", ""},
		"added over a file":    {spec.Payload{Include: list("a.md"), Add: add("a.md", "extra/one")}, "a.md", "payload-add"},
		"added nothing":        {spec.Payload{Include: list("a.md"), Add: add("b", "absent")}, "a.md", "payload-add"},
		"added out of payload": {spec.Payload{Include: list("a.md"), Add: add("../index.js", "extra/one")}, "a.md", "payload-add"},
		"added through a link": {spec.Payload{Include: list("a.md"), Add: add("b", "leaving")}, "a.md", "source-link"},
	} {
		described, src := port(t, content, test.choice)
		selected, problems := payload.Select(described, src, nil)
		if paths(selected) != test.paths || codes(problems) != test.codes {
			t.Errorf("%s: selected %q, with: %v", name, paths(selected), problems)
		}
	}
}

func TestIdleGlobsAreExpectedOfAnOverride(t *testing.T) {
	described, src := port(t, files{"plugin/a": ""}, spec.Payload{Include: []string{"a", "b"}})
	src.Origin.Kind = "override"
	if _, problems := payload.Select(described, src, nil); problems != nil {
		t.Error(problems)
	}
}

func TestPayloadLimitNamesTheLargestFile(t *testing.T) {
	tree := &source.Tree{Files: fileset.Set{{Path: "a", Size: 1}, {Path: "huge", Size: limit.PayloadBytes}}}
	_, problems := payload.Select(&spec.Spec{}, &source.Source{Plugin: tree}, nil)
	if codes(problems) != "limit-payload" || !strings.Contains(problems[0].Hint, "huge") {
		t.Error(problems)
	}
}

func build(t *testing.T, content files, choice spec.Payload, adapted map[string]string) (fileset.Set, diag.List) {
	t.Helper()
	described, src := port(t, content, choice)
	selected, problems := payload.Select(described, src, nil)
	if problems != nil {
		t.Fatal(problems)
	}
	return payload.Files(selected, adapted, src, described)
}

func text(t *testing.T, set fileset.Set, name string) string {
	t.Helper()
	file, _ := fileset.Sorted(set).Find(name)
	data, err := file.Read()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantJSON(t *testing.T, got, want string) {
	t.Helper()
	var gotValue, wantValue any
	if json.Unmarshal([]byte(got), &gotValue) != nil || json.Unmarshal([]byte(want), &wantValue) != nil {
		t.Fatalf("not JSON: %s", got)
	}
	if diff := cmp.Diff(wantValue, gotValue); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestProvenance(t *testing.T) {
	const (
		empty = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
		abc   = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
	)
	shipped, problems := build(t,
		files{"plugin/adapted": "", "plugin/kept": "abc", "plugin/replaced": "abc", "mine": ""},
		spec.Payload{Exclude: []string{"replaced"}, Add: spec.Map[string]{{Key: "replaced", Value: "mine"}}},
		map[string]string{"adapted": "abc"})
	if problems != nil || text(t, shipped, "payload/adapted") != "abc" {
		t.Fatalf("%v, files %s", problems, paths(shipped))
	}
	wantJSON(t, text(t, shipped, "PROVENANCE.json"), fmt.Sprintf(`{
		"format": 1, "origin": {"kind": "path", "pinned": false}, "bytes": 6,
		"exclusions": {"include": [], "exclude": ["replaced"], "files": ["replaced"]},
		"files": [
			{"path": "adapted", "size": 3, "mode": "644", "sha256": %[1]q, "upstreamSha256": %[2]q},
			{"path": "kept", "size": 3, "mode": "644", "sha256": %[1]q},
			{"path": "replaced", "size": 0, "mode": "644", "sha256": %[2]q, "addedBy": "spec"}]}`, abc, empty))
}

func TestReferenceIndex(t *testing.T) {
	shipped, _ := build(t, files{
		"plugin/skills/a/SKILL.md": "See [notes](notes.md#top) and [more](gone.md). Run `scripts/go.py` on your main.py.",
		"plugin/skills/a/notes.md": "Nothing.", "plugin/scripts/go.py": "# scripts/go.py",
	}, spec.Payload{}, nil)
	wantJSON(t, text(t, shipped, "REFERENCE-INDEX.json"), `{"format": 1, "files": [{
		"path": "skills/a/SKILL.md", "missing": ["gone.md"],
		"resolved": {"notes.md": "skills/a/notes.md", "scripts/go.py": "scripts/go.py"}}]}`)
}

func TestScriptsKeepTheirModuleType(t *testing.T) {
	const bySyntax, module = `{}`, `{"type":"module"}`
	for name, test := range map[string]struct {
		content files
		exclude []string
		want    string
	}{
		"no script":         {files{"plugin/a.mjs": "", "plugin/run": "#!/bin/sh\nnode"}, nil, ""},
		"script":            {files{"plugin/hooks/a.js": ""}, nil, bySyntax},
		"no extension":      {files{"plugin/run": "#!/usr/bin/env node\n"}, nil, bySyntax},
		"own manifest":      {files{"plugin/a.js": "", "plugin/package.json": "{}"}, nil, "{}"},
		"excluded manifest": {files{"plugin/a.js": "", "plugin/package.json": `{"name":"a","type":"module"}`}, []string{"*.json"}, module},
		"subpath imports":   {files{"plugin/a.ts": "", "plugin/package.json": `{"imports":{"#b":"./b.js"}}`}, []string{"*.json"}, `{"imports":{"#b":"./b.js"}}`},
	} {
		shipped, _ := build(t, test.content, spec.Payload{Exclude: test.exclude}, nil)
		if got := strings.TrimSpace(text(t, shipped, "payload/package.json")); got != test.want {
			t.Errorf("%s: package.json is %q", name, got)
		}
	}
}

func TestLFSPointerWarns(t *testing.T) {
	pointer := "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"
	shipped, problems := build(t, files{"plugin/model.bin": pointer, "plugin/plain": "version"}, spec.Payload{}, nil)
	if codes(problems) != "payload-lfs-pointer" || problems.Failed() || text(t, shipped, "payload/model.bin") != pointer {
		t.Error(problems)
	}
}
