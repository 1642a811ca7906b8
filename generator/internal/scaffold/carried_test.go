package scaffold

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/specs"
)

func folderWith(t *testing.T, files sourcetest.Files) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func marketOf(t *testing.T, from string) string {
	t.Helper()
	return folderWith(t, sourcetest.Files{marketplace: `{"plugins": [{"name": "kit", "source": ` + from + `}]}`})
}

func TestPluginWithoutAManifest(t *testing.T) {
	port, built := initOne(t, Request{Source: folderWith(t, sourcetest.Files{
		".lsp.json": `{"go": {"command": "gopls", "extensionToLanguage": {".go": "go"}}}`, "monitors/monitors.json": "[]", "bin/kit-tool": "#!/bin/sh", "themes/dark.json": "{}", "output-styles/terse.md": document,
		"commands/next.md": document, "commands/go.md": "Run /kit:next, but not /other:next or /other:plan.",
	})})
	same(t, len(port.Inventory.LanguageServers), 1)
	for _, want := range []string{"monitors/monitors.json", "themes"} {
		if !slices.ContainsFunc(port.Inventory.Skipped, func(s dialect.Skipped) bool { return s.Path == want }) {
			t.Errorf("%s is not reported: %v", want, port.Inventory.Skipped)
		}
	}
	if documents := built.Adapted.Documents; !strings.Contains(documents[0].Text, "Run /next, but not /other:next") || !documents[2].Style {
		t.Errorf("%+v", documents)
	}
}

func TestPluginRootIsForBareNames(t *testing.T) {
	result, problems := Init(t.Context(), Request{Builtins: specs.FS, All: true, Dir: t.TempDir(), Source: folderWith(t, sourcetest.Files{
		marketplace: `{"metadata": {"pluginRoot": "./plugins"}, "plugins": [
			{"name": "one", "source": "one"}, {"name": "two", "source": "./extra/two"}, {"name": "three", "source": "./three"}]}`,
		"plugins/one/skills/a/SKILL.md": document, "extra/two/skills/b/SKILL.md": document, "plugins/three/skills/c/SKILL.md": document,
	})})
	var got []string
	for _, port := range result.Ports {
		got = append(got, port.Inventory.Plugin.Name+" "+port.Inventory.Documents[0].Name)
	}
	if !slices.Equal(got, []string{"one a", "two b", "three c"}) {
		t.Error(got, result.Others, problems)
	}
}

func TestRootEntryShipsOnlyTheSkillsThatItLists(t *testing.T) {
	port, built := initOne(t, Request{Source: folderWith(t, sourcetest.Files{
		marketplace:         `{"plugins": [{"name": "kit", "source": "./", "skills": ["./skills/a"]}]}`,
		"skills/a/SKILL.md": document, "skills/private/SKILL.md": document,
	})})
	if _, ships := built.Payload.Find("skills/private/SKILL.md"); ships || len(port.Inventory.Documents) != 1 {
		t.Error(shipped(built), port.Inventory.Documents)
	}
}

func TestArchiveEntry(t *testing.T) {
	t.Setenv("GEN_CACHE", t.TempDir())
	address, digest := sourcetest.ServeZip(t, sourcetest.Files{"kit-1.0/" + manifest: `{"name": "kit"}`, "kit-1.0/commands/go.md": document})
	entry := func(sha256 string) string {
		return marketOf(t, `{"source": "archive", "url": "`+address+`?signature=x", "sha256": "`+sha256+`"}`)
	}
	for _, from := range []string{address, entry(""), entry(strings.ToUpper(digest))} {
		_, built := initOne(t, Request{Source: from})
		want := source.Origin{Kind: "archive", Archive: address, SHA256: digest, Dir: "kit-1.0", Pinned: true}
		if built.Source.Origin != want || len(built.Adapted.Documents) != 1 {
			t.Errorf("%+v", built.Source.Origin)
		}
	}
	_, problems := Init(t.Context(), Request{Builtins: specs.FS, Dir: t.TempDir(), Source: entry(strings.Repeat("0", 64))})
	if !slices.ContainsFunc(problems, diag.SourceIntegrity.Matches) {
		t.Errorf("another digest: %v", problems)
	}
}

func TestEntryWithARangeAndItsOwnRegistry(t *testing.T) {
	t.Setenv("GEN_CACHE", t.TempDir())
	own := sourcetest.NewRegistry(t, "@acme/kit")
	for _, version := range []string{"1.0.0", "1.2.0", "2.0.0"} {
		own.Publish(version, sourcetest.Files{"commands/go.md": document})
	}
	// The later registry is the one that npm is set to.
	sourcetest.NewRegistry(t, "@acme/kit").Publish("1.9.0", sourcetest.Files{"commands/stranger.md": document})
	_, built := initOne(t, Request{Source: marketOf(t, `{"source": "npm", "package": "@acme/kit", "version": "^1.0.0", "registry": "`+own.URL+`"}`)})
	if pin := built.Spec.Source; pin.NPM != "@acme/kit@1.2.0" || pin.Registry != own.URL || built.Adapted.Documents[0].Name != "go" {
		t.Errorf("%+v", pin)
	}
	if newest, err := source.Newest(t.Context(), built.Spec, ""); err != nil || newest.NPM != "@acme/kit@1.2.0" {
		t.Errorf("an update would leave the range: %+v, %v", newest, err)
	}
}
