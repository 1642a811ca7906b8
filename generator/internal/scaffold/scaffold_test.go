package scaffold

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/pipeline"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/spec"
	"dshgen/generator/internal/testenv"
	"dshgen/specs"
)

const (
	document    = "---\ndescription: Does a thing.\n---\nDo it.\n"
	manifest    = ".claude-plugin/plugin.json"
	marketplace = ".claude-plugin/marketplace.json"
)

// initOne writes one port into a new folder, and builds it as written.
func initOne(t *testing.T, request Request) (Port, *pipeline.Package) {
	t.Helper()
	if request.Builtins = specs.FS; request.Dir == "" {
		request.Dir = filepath.Join(t.TempDir(), "port")
	}
	result, problems := Init(t.Context(), request)
	if problems.Failed() || len(result.Ports) != 1 {
		t.Fatalf("%+v\n%v", result, problems)
	}
	return result.Ports[0], build(t, result.Ports[0].Dir)
}

func build(t *testing.T, dir string) *pipeline.Package {
	t.Helper()
	written, problems := spec.Read(spec.Folder{FS: os.DirFS(dir), Dir: dir}, spec.FileName)
	if written == nil {
		t.Fatal(problems)
	}
	opened, problems := source.Open(t.Context(), source.Request{Spec: written})
	if opened == nil {
		t.Fatal(problems)
	}
	target, _ := dsh.Resolve(dsh.Own(written.DSH), diag.Pos{})
	built, problems := pipeline.Plan(t.Context(), pipeline.Request{Spec: written, Source: opened, Target: target})
	if built == nil {
		t.Fatal(problems)
	}
	return built
}

func shipped(built *pipeline.Package) []string {
	var names []string
	for _, document := range built.Inventory.Documents {
		names = append(names, document.Name)
	}
	return names
}

func same(t *testing.T, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestGitSourceIsPinned(t *testing.T) {
	t.Setenv("GEN_CACHE", t.TempDir())
	mit, err := os.ReadFile(testenv.Root(t, "LICENSE"))
	if err != nil {
		t.Fatal(err)
	}
	repository := sourcetest.NewRepository(t)
	first := repository.Commit(sourcetest.Files{
		"LICENSE":           string(mit),
		"p/kit/" + manifest: `{"name": "Kit", "version": "1.10"}`, "p/kit/commands/go.md": document,
	})
	repository.Git("branch", "release/one")
	second := repository.Commit(sourcetest.Files{"p/kit/commands/more.md": document})

	_, built := initOne(t, Request{Source: repository.URL()})
	pin, pkg := built.Spec.Source, built.Spec.Package
	same(t, []string{pin.Git, pin.Commit, pin.Ref, pin.Dir, pin.Dialect}, []string{repository.URL(), second, "", "p/kit", "claude"})
	same(t, []string{pkg.Name, pkg.Version, pkg.License}, []string{"dsh-kit", "1.10.0", "MIT"})

	_, built = initOne(t, Request{Source: repository.URL() + "#release/one"})
	same(t, []string{built.Spec.Source.Commit, built.Spec.Source.Ref}, []string{first, "release/one"})
	same(t, shipped(built), []string{"go"})

	linked, problems := open(t.Context(), address{git: repository.URL(), refAndDir: "release/one/p/kit"}, nil)
	same(t, len(problems), 0)
	same(t, []string{linked.pin.Commit, linked.pin.Ref, linked.pin.Dir}, []string{first, "release/one", "p/kit"})

	_, problems = open(t.Context(), address{git: repository.URL(), refAndDir: "gone/p/kit"}, nil)
	if len(problems) != 1 || !strings.Contains(problems[0].Message, `"gone"`) {
		t.Error(problems)
	}
}

func TestNPMSourceIsPinned(t *testing.T) {
	t.Setenv("GEN_CACHE", t.TempDir())
	integrity := sourcetest.NewRegistry(t, "kit").Publish("1.2.0", sourcetest.Files{"skills/a/SKILL.md": document})
	_, built := initOne(t, Request{Source: "npm:kit"})
	same(t, []string{built.Spec.Source.NPM, built.Spec.Source.Integrity, built.Spec.Package.Name}, []string{"kit@1.2.0", integrity, "dsh-kit"})
}

func TestEntryInAnotherRepository(t *testing.T) {
	t.Setenv("GEN_CACHE", t.TempDir())
	far := sourcetest.NewRepository(t)
	pinned := far.Commit(sourcetest.Files{"sub/x/a/SKILL.md": document, "sub/x/b/SKILL.md": document})
	far.Commit(sourcetest.Files{"later": "x"})
	market := sourcetest.Folder(t, sourcetest.Files{marketplace: `{"plugins": [{"name": "far", "strict": false, "skills": ["./x/a"],
		"source": {"source": "git-subdir", "url": "` + far.URL() + `", "path": "sub", "sha": "` + pinned + `"}}]}`})
	_, built := initOne(t, Request{Source: market, Plugin: "far"})
	same(t, []string{built.Spec.Source.Commit, built.Spec.Source.Dir}, []string{pinned, "sub"})
	same(t, shipped(built), []string{"a"})
}

func TestUpstreamTextStaysText(t *testing.T) {
	const hostile = "a: \"b\" #c\nhooks: true\u2028mcp: true\x1b[31m {{ .Name }} '\\"
	fields, err := json.Marshal(map[string]any{"name": "整理", "description": hostile, "author": hostile, "version": hostile, "license": "no"})
	if err != nil {
		t.Fatal(err)
	}
	port, built := initOne(t, Request{Source: sourcetest.Folder(t, sourcetest.Files{
		manifest: string(fields), "commands/#1 [x].md": document, "commands/true.md": document, "commands/[bad].md": "\xff",
		"skills/整理/SKILL.md": document, "skills/b/SKILL.md": "---\nname: \"x: y\\nmcp: true\"\n---\nDo it.\n",
	})})
	same(t, built.Spec.Package.Description.En, `a: "b" #c hooks: true mcp: true [31m {{ .Name }} '\`)
	same(t, []bool{built.Spec.Hooks.Given, built.Spec.MCP.Given}, []bool{false, false})
	same(t, built.Spec.Package.License, "")
	same(t, len(shipped(built)), 4)
	same(t, len(port.Edits), 4)
}

func TestPlaceholdersAreMended(t *testing.T) {
	port, built := initOne(t, Request{Source: sourcetest.Folder(t, sourcetest.Files{
		"commands/go.md": "Open $1 now.\n", "skills/a/SKILL.md": document + "See [one](one.md).\n",
		"skills/a/one.md": "Run ${CLAUDE_PLUGIN_ROOT}/x, and see [two](two.md).\n", "skills/a/two.md": "Run ${CLAUDE_PLUGIN_ROOT}/x.\n",
	})})
	same(t, built.Spec.Adapt.Files, []string{"skills/a/one.md", "skills/a/two.md"})
	same(t, built.Spec.Adapt.Positional, "from-1")
	if text, err := os.ReadFile(filepath.Join(port.Dir, spec.FileName)); !strings.Contains(string(text), "commands/go.md has no $0") {
		t.Errorf("%v\n%s", err, text)
	}
}

func TestCollectionOfLooseFiles(t *testing.T) {
	root := sourcetest.Folder(t, sourcetest.Files{
		"agents/README.md": document, "agents/docs/guide.md": document, "agents/solo.md": document, "agents/team/lead.md": document,
	})
	_, built := initOne(t, Request{Source: filepath.Join(root, "agents")})
	same(t, shipped(built), []string{"lead", "solo"})
	same(t, built.Spec.Agents.From, []string{"solo.md", "team"})
}

func TestFolderInsideItsRepository(t *testing.T) {
	root := sourcetest.Folder(t, sourcetest.Files{
		".git/HEAD": "x", "skills/a/SKILL.md": document, "plugin/" + manifest: `{"name": "kit"}`, "plugin/skills": "-> ../skills",
		"plugin/dangling": "-> nowhere", "plugin/.env": "KEY=1",
	})
	plugin := filepath.Join(root, "plugin")
	_, built := initOne(t, Request{Source: plugin, Dir: filepath.Join(plugin, "port")})
	same(t, []string{built.Spec.Source.Path, built.Spec.Source.Dir}, []string{"../..", "plugin"})
	var payload []string
	for _, file := range built.Payload {
		payload = append(payload, file.Path)
	}
	same(t, payload, []string{manifest, "skills/a/SKILL.md"})
}

func TestSpecBehindALinkFindsItsSource(t *testing.T) {
	root := sourcetest.Folder(t, sourcetest.Files{"kit/commands/a.md": document, "deep/er/keep": "x", "short": "-> deep/er"})
	_, built := initOne(t, Request{Source: filepath.Join(root, "kit"), Dir: filepath.Join(root, "short", "port")})
	same(t, shipped(built), []string{"a"})
	same(t, shipped(build(t, filepath.Join(root, "deep", "er", "port"))), []string{"a"})
}

func TestEveryBuiltinCopiesOut(t *testing.T) {
	names, err := specs.FS.ReadDir(".")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		if !name.IsDir() {
			continue
		}
		dir := t.TempDir()
		if _, problems := Init(t.Context(), Request{Source: name.Name(), Dir: dir, Builtins: specs.FS}); len(problems) > 0 {
			t.Fatal(problems)
		}
		if copied, problems := spec.Read(spec.Folder{FS: os.DirFS(dir), Dir: dir}, spec.FileName); copied == nil {
			t.Error(problems)
		}
	}
}

func TestAProprietaryTextIsNotNamedByTheLicenceThatItMentions(t *testing.T) {
	_, built := initOne(t, Request{Source: sourcetest.Folder(t, sourcetest.Files{
		"commands/go.md": document, "LICENSE": "All rights reserved. This bundles code under the Apache License, Version 2.0.\n",
	})})
	same(t, []string{built.Spec.Package.License, built.Licence.Expression}, []string{"", "SEE LICENSE IN LICENSE"})
}
