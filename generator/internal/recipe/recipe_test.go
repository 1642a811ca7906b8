package recipe_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/pipeline"
	"dshgen/generator/internal/recipe"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/spec"
)

const (
	head  = "spec: 1\npackage: {name: dsh-kit, license: MIT}\n"
	skill = "---\nname: draft\ndescription: Plans the work.\n---\nUse the Read tool.\n"
)

func plan(t *testing.T, port *spec.Spec, src *source.Source, release string) (*pipeline.Package, map[string]string) {
	t.Helper()
	target, _ := dsh.Resolve(release, diag.Pos{})
	built, problems := pipeline.Plan(t.Context(), pipeline.Request{Spec: port, Source: src, Target: target})
	if built == nil {
		t.Fatal(problems)
	}
	files := map[string]string{}
	for _, file := range built.Files {
		data, err := file.Read()
		if err != nil {
			t.Fatal(err)
		}
		files[file.Path] = string(data)
	}
	return built, files
}

// rebuild keeps a build for the oldest release, deletes its folder, and builds the recipe for the newest. It returns that
// package, the one that the folder gave for the newest, and all the bytes that were kept.
func rebuild(t *testing.T, files sourcetest.Files) (got, want map[string]string, kept []byte) {
	t.Helper()
	dir, keptIn := sourcetest.Folder(t, files), filepath.Join(t.TempDir(), "recipe")
	port, problems := spec.Read(spec.Folder{FS: os.DirFS(dir), Dir: dir, Label: dir}, spec.FileName)
	if port == nil {
		t.Fatal(problems)
	}
	src, problems := source.Open(t.Context(), source.Request{Spec: port})
	if src == nil {
		t.Fatal(problems)
	}
	_, want = plan(t, port, src, dsh.NewestTested())
	recorded, recorder := recipe.Record(port, spec.FileName)
	built, _ := plan(t, recorded, src, dsh.Tested()[0])
	if err := recorder.Keep(t.Context(), keptIn, built); err != nil {
		t.Fatal(err)
	}
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	opened, err := recipe.Open(keptIn)
	if err != nil {
		t.Fatal(err)
	}
	_, got = plan(t, opened.Spec, opened.Source, dsh.NewestTested())
	err = filepath.WalkDir(keptIn, func(name string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(name)
		kept = append(kept, data...)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return got, want, kept
}

func TestARecipeGivesTheSameBytesForAnotherRelease(t *testing.T) {
	got, want, kept := rebuild(t, sourcetest.Files{
		"port.yaml": head + "source: {path: repo, dir: kit, dialect: claude}\nhost: {entry: host.ts}\npayload: {add: {extra: extra}}\nworkingCopy: true\n",
		"host.ts":   "import { word } from './lib/word.ts'\nexport function apply(): void { console.log(word) }", "lib/word.ts": "export const word = 'hi'",
		"extra/run.sh": "#!/bin/sh\n", "diary.md": "not the build's business",
		"repo/LICENSE": "MIT", "repo/kit/skills/draft/SKILL.md": skill, "repo/kit/bin/empty": "", "repo/kit/tool.sh": "#!/bin/sh\n",
		"repo/kit/bin/tool.sh": "-> ../tool.sh", "repo/kit/deploy.pem": "-----BEGIN PRIVATE KEY-----\n",
	})
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if bytes.Contains(kept, []byte("business")) {
		t.Error("a file beside the spec was kept, though the build never read it")
	}
}

func TestARecipeHoldsNothingPrivate(t *testing.T) {
	token := "ghp_" + strings.Repeat("a1B2c3", 6)
	got, want, kept := rebuild(t, sourcetest.Files{
		"port.yaml":                  head + "source: {path: home, dialect: claude}\nhooks: true\nmcp: true\n",
		"home/skills/draft/SKILL.md": skill,
		"home/.credentials.json":     `{"accessToken": "my-login"}`, "home/history.jsonl": "my-history", "home/projects/app/chat.jsonl": "my-chat",
		"home/hooks/hooks.json": `{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "echo stopping"}]}]}}`,
		"home/.mcp.json":        `{"mcpServers": {"db": {"command": "db", "env": {"DB_TOKEN": "` + token + `", "DB_PASSWORD": "hunter2x"}}}}`,
	})
	if diff := cmp.Diff(want["port.json"], got["port.json"]); diff != "" || !strings.Contains(got["port.json"], "echo stopping") {
		t.Errorf("the hook or the server changed: %s", diff)
	}
	for _, private := range []string{"my-login", "my-history", "my-chat", "chat.jsonl", token[4:], "hunter2x"} {
		if bytes.Contains(kept, []byte(private)) {
			t.Errorf("%s was kept", private)
		}
	}
}
