package update

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/spec"
)

type files = sourcetest.Files

func skill(name, body string) string {
	return fmt.Sprintf("---\nname: %s\ndescription: Does %[1]s.\n---\n%s\n", name, body)
}

// port writes a spec with the given source and further keys, and returns its file.
func port(t *testing.T, source, more string) string {
	t.Helper()
	t.Setenv("GEN_CACHE", t.TempDir())
	text := "spec: 1\npackage: {name: kit, version: 1.0.0, license: MIT}\nsource: {dialect: claude, " + source + "}\n" + more
	return filepath.Join(sourcetest.Folder(t, files{"kit.yaml": text}), "kit.yaml")
}

func load(t *testing.T, file string) *spec.Spec {
	t.Helper()
	loaded, problems := spec.Read(spec.Folder{FS: os.DirFS(filepath.Dir(file)), Dir: filepath.Dir(file)}, filepath.Base(file))
	if loaded == nil {
		t.Fatal(problems)
	}
	return loaded
}

func run(t *testing.T, request Request) *Report {
	t.Helper()
	request.Spec = load(t, request.File)
	return Run(t.Context(), request)
}

func codes(report *Report) string {
	var found []string
	for _, problem := range report.Diagnostics {
		found = append(found, problem.Code)
	}
	return strings.Join(found, " ")
}

func TestEveryKindOfDriftIsReported(t *testing.T) {
	repo := sourcetest.NewRepository(t)
	first := repo.Commit(files{
		"LICENSE": "MIT", "kit/run": "echo", "kit/commands/old.md": "Old.", "kit/notes/a.txt": "a",
		"kit/skills/draft/SKILL.md": skill("draft", "Ask the wizard.\n\nOld BADWORD here."),
		"kit/skills/setup/SKILL.md": skill("setup", "## Models\n\nPick one."),
	})
	file := port(t, fmt.Sprintf("git: %q, commit: %s, dir: kit", repo.URL(), first), `payload: {exclude: [notes]}
adapt:
  rules: [{id: wizard, find: wizard, replace: user, expect: 1}]
  overrides: [{file: skills/setup/SKILL.md, section: Models, text: Ours.}]
  forbid: [BADWORD]
`)
	repo.Git("rm", "--quiet", "kit/commands/old.md")
	second := repo.Commit(files{
		"LICENSE": "MIT, amended", "kit/run": "#!/bin/sh", "kit/notes/a.txt": "b",
		"kit/skills/draft/SKILL.md": skill("draft", "New BADWORD first.\n\nAsk.\n\nOld BADWORD here."),
		"kit/skills/setup/SKILL.md": skill("setup", "## Models\n\nPick two."),
		"kit/skills/ship/SKILL.md":  skill("ship", "Ship."),
		"kit/hooks/hooks.json":      `{"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"guard.sh"}]}]}}`,
		"kit/.mcp.json":             `{"mcpServers":{"db":{"command":"db-server","args":["--stdio"]}}}`,
	})
	want := []Change{
		{"skill", "draft", "changed", ""}, {"skill", "setup", "changed", ""}, {"skill", "ship", "added", ""}, {"command", "old", "removed", ""},
		{"hook", "PreToolUse Bash: guard.sh", "added", ""}, {"server", "db", "added", "db-server --stdio"},
		{"rule", "wizard", "unmatched", "from 1 to 0"}, {"override", "skills/setup/SKILL.md", "stale", "Models"},
		{"file", "../LICENSE", "changed", ""}, {"file", ".mcp.json", "added", ""}, {"file", "commands/old.md", "removed", ""},
		{"file", "hooks/hooks.json", "added", ""}, {"file", "notes/a.txt", "changed", "not shipped"}, {"file", "run", "changed", ""},
		{"file", "skills/draft/SKILL.md", "changed", ""}, {"file", "skills/setup/SKILL.md", "changed", ""},
		{"file", "skills/ship/SKILL.md", "added", ""},
	}
	for _, step := range []struct {
		check           bool
		commit, version string
	}{{true, first, "1.0.0"}, {false, second, "1.0.1"}} {
		report := run(t, Request{File: file, Check: step.check})
		if diff := cmp.Diff(want, report.Changes); diff != "" || !report.Drift || report.Updated == step.check {
			t.Errorf("%+v\n(-want +got):\n%s", report, diff)
		}
		var residue []string
		for _, problem := range report.Diagnostics {
			if strings.Contains(problem.Message, "BADWORD") {
				residue = append(residue, problem.Text)
			}
		}
		if !cmp.Equal(residue, []string{"New BADWORD first."}) || !strings.Contains(codes(report), "adapt-expect") {
			t.Errorf("findings: %v", report.Diagnostics)
		}
		if now := load(t, file); now.Source.Commit != step.commit || now.Package.Version != step.version {
			t.Errorf("%+v left the spec at %s, %s", step, now.Source.Commit, now.Package.Version)
		}
	}
}

func TestWhenThePinMoves(t *testing.T) {
	repo := sourcetest.NewRepository(t)
	first := repo.Commit(files{"LICENSE": "MIT", "kit/skills/a/SKILL.md": skill("a", "One.")})
	elsewhere := repo.Commit(files{"other/file": ""})
	repo.Git("branch", "stable")
	broken := repo.Commit(files{"kit/link": "-> absent"})
	repo.Git("rm", "-r", "--quiet", "kit")
	repo.Commit(nil)
	gone := strings.Repeat("1", 40)

	for name, test := range map[string]struct {
		from, keys   string
		request      Request
		to, codes    string
		drift, moved bool
	}{
		"already there":              {from: first, request: Request{To: first}, to: first},
		"another plugin changed":     {from: first, keys: ", ref: stable", to: elsewhere, moved: true},
		"the new pin has errors":     {from: first, request: Request{To: broken}, to: broken, codes: "source-link", drift: true, moved: true},
		"the plugin's folder went":   {from: first, to: first, codes: "source-dir"},
		"the old commit went":        {from: gone, request: Request{To: first}, to: first, codes: "update-no-baseline", drift: true, moved: true},
		"no such commit":             {from: first, request: Request{To: gone}, to: first, codes: "source-commit"},
		"no such branch":             {from: first, request: Request{To: "absent"}, to: first, codes: "source-ref"},
		"a folder that has no clone": {from: first, request: Request{Clone: t.TempDir()}, to: first, codes: "update-source"},
	} {
		test.request.File = port(t, fmt.Sprintf("git: %q, commit: %s, dir: kit%s", repo.URL(), test.from, test.keys), "")
		report := run(t, test.request)
		if codes(report) != test.codes || report.Drift != test.drift || report.Updated != test.moved || load(t, test.request.File).Source.Commit != test.to {
			t.Errorf("%s: %+v", name, report)
		}
	}
}

func TestUpdateOfAnNPMSource(t *testing.T) {
	registry := sourcetest.NewRegistry(t, "kit")
	old := registry.Publish("1.0.0", files{"skills/a/SKILL.md": skill("a", "One.")})
	latest := registry.Publish("2.0.0", files{"skills/a/SKILL.md": skill("a", "Two.")})
	file := port(t, "npm: kit@1.0.0, integrity: "+old, "")

	report := run(t, Request{File: file})
	if pin := load(t, file).Source; pin.NPM != "kit@2.0.0" || pin.Integrity != latest || report.Changes[0] != (Change{"skill", "a", "changed", ""}) {
		t.Errorf("pin %+v, report %+v", pin, report)
	}
	registry.Publish("2.0.0", files{"skills/a/SKILL.md": skill("a", "Swapped.")})
	if report := run(t, Request{File: file}); codes(report) != "source-integrity" || report.Updated {
		t.Errorf("after the version was replaced: %+v", report)
	}
	registry.Publish("1.0.1", nil)
	if report := run(t, Request{File: file}); report.Updated || report.To != "kit@2.0.0" {
		t.Errorf("with an older latest: %+v", report)
	}
}
