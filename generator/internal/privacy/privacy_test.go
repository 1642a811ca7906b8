package privacy_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/pipeline"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/spec"
	"dshgen/generator/internal/testenv"
)

type files = sourcetest.Files

const (
	manifest = ".claude-plugin/plugin.json"
	header   = "---\ndescription: Does it.\n---\n"
)

// read returns the payload's paths and the documents' names, and the diagnostics.
func read(t *testing.T, dir, lines string) (shipped string, problems diag.List) {
	t.Helper()
	text := "spec: 1\npackage: {name: dsh-kit}\nsource: {path: '" + dir + "'}\n" + lines
	home := t.TempDir()
	port, problems := spec.Parse(spec.Folder{FS: os.DirFS(home), Dir: home}, []byte(text))
	if port == nil {
		t.Fatal(problems)
	}
	opened, problems := source.Open(t.Context(), source.Request{Spec: port})
	if opened == nil {
		t.Fatal(problems)
	}
	target, _ := dsh.Resolve(dsh.Own(port.DSH), diag.Pos{})
	reading, found := pipeline.Read(pipeline.Request{Spec: port, Source: opened, Target: target})
	if problems.Add(found...); problems.Failed() {
		t.Fatal(problems)
	}
	var names []string
	for _, file := range reading.Payload {
		names = append(names, file.Path)
	}
	for _, document := range reading.Inventory.Documents {
		names = append(names, "/"+document.Name)
	}
	return strings.Join(names, " "), problems
}

func want(t *testing.T, dir, lines, shipped string) {
	t.Helper()
	got, _ := read(t, dir, lines)
	if shipped = strings.Join(strings.Fields(shipped), " "); got != shipped {
		t.Errorf("with %q\n got %s\nwant %s", lines, got, shipped)
	}
}

func TestCredentialFilesShipOnlyByTheirVeryName(t *testing.T) {
	dir := sourcetest.Folder(t, files{
		"commands/go.md": header + "Read ${CLAUDE_PLUGIN_ROOT}/.env.", ".env": "", ".env.example": "", "a/.env.production": "", ".envrc": "", ".netrc": "",
		"a/ID_RSA": "", "a/id_rsa.pub": "", ".claude/settings.local.json": "", "alias.txt": "-> .env",
		"deploy": "-----BEGIN OPENSSH PRIVATE KEY-----\n", "ca.pem": "-----BEGIN CERTIFICATE-----\n",
		".npmrc": "//packages.test/:_authToken=abc", "a/.npmrc": "registry=https://packages.test/\n//packages.test/:_authToken = ${T}",
		".env~": "", "credentials.json.bak": "", "a/__pycache__/b.pyc": "", ".yarnrc.yml": "npmAuthToken: 1a2b3c4d5e", "a/.yarnrc.yml": "npmAuthToken: ${NPM_TOKEN}",
		"shop-4f3a.json": `{"private_key": "-----BEGIN PRIVATE KEY-----\n` + strings.Repeat("A", 64) + `"}`,
	})
	const public = ".env.example a/.npmrc a/.yarnrc.yml a/id_rsa.pub ca.pem commands/go.md /go"
	want(t, dir, "", public)
	_, problems := read(t, dir, "")
	if said := problems.Error(); !strings.Contains(said, ".yarnrc.yml, a/.env.production") || !strings.Contains(said, "a/__pycache__/") {
		t.Errorf("nothing says what was left out: %v", problems)
	}
	want(t, dir, "payload: {include: [., a, '.env*', '**/*']}", public)
	want(t, dir, "payload: {include: [., '{.env,.envrc}']}", ".env .env.example .envrc a/.npmrc a/.yarnrc.yml a/id_rsa.pub ca.pem commands/go.md /go")
}

func TestWhatGitIgnoresShipsOnlyIfNeededOrNamed(t *testing.T) {
	content := files{
		".gitignore": "*.csv\n*.log\ndist/\nbuilt.md\nmine.md\nlatest\n", manifest: `{"name": "kit"}`,
		"commands/go.md": header + "Write private.csv, and list $OUT/dist.", "commands/mine.md": header,
		"skills/a/SKILL.md": header + "See [it](built.md).", "skills/a/built.md": "", "skills/a/out.csv": "",
		"hooks/hooks.json": `{"hooks": {"Stop": [{"command": "sh ${CLAUDE_PLUGIN_ROOT}/hooks/run.sh >> ${CLAUDE_PLUGIN_ROOT}/run.log"}]}}`,
		"hooks/run.sh":     `node "$(dirname "$0")/../dist/main.js"`, "dist/main.js": "", "dist/lib/chunk.js": "", "dist/notes.txt": "",
		"private.csv": "", "run.log": "", "latest": "-> gone",
	}
	repository := sourcetest.NewRepository(t)
	repository.Commit(files{"kept.csv": ""})
	sourcetest.Write(t, repository.Dir, content)
	const (
		start = ".claude-plugin/plugin.json .gitignore commands/go.md "
		hooks = " hooks/hooks.json hooks/run.sh "
		skill = " skills/a/SKILL.md skills/a/built.md "
	)
	want(t, repository.Dir, "", start+hooks+"kept.csv"+skill+"/a /go")
	want(t, repository.Dir, "hooks: true", start+"dist/lib/chunk.js dist/main.js"+hooks+"kept.csv"+skill+"/a /go")
	want(t, repository.Dir, "payload: {include: ['**', skills, dist, private.csv, commands/mine.md]}",
		start+"commands/mine.md dist/lib/chunk.js dist/main.js dist/notes.txt"+hooks+"kept.csv private.csv"+skill+"/a /go /mine")

	t.Run("with no repository", func(t *testing.T) { want(t, sourcetest.Folder(t, content), "", start+hooks+skill+"/a /go") })
	t.Run("in a repository that ignores all of it", func(t *testing.T) {
		sourcetest.Write(t, filepath.Join(repository.Dir, "dist", "kit"), content)
		want(t, filepath.Join(repository.Dir, "dist", "kit"), "", start+hooks+skill+"/a /go")
	})
	t.Run("with no git", func(t *testing.T) {
		t.Setenv("PATH", "")
		dir := sourcetest.Folder(t, files{".gitignore": "a", "commands/go.md": header})
		if _, problems := read(t, dir, ""); !slices.ContainsFunc(problems, diag.SourceIgnoreUnknown.Matches) {
			t.Error(problems)
		}
	})
}

func TestAskingGitRunsNothingOfTheRepository(t *testing.T) {
	testenv.Program(t, "sh")
	repository := sourcetest.NewRepository(t)
	repository.Commit(files{"commands/go.md": header})
	ran := filepath.Join(t.TempDir(), "ran")
	repository.Git("config", "core.fsmonitor", "touch '"+filepath.ToSlash(ran)+"'; false")
	want(t, repository.Dir, "", "commands/go.md /go")
	if _, err := os.Stat(ran); err == nil {
		t.Error("the repository's file monitor ran")
	}
}

func TestOnlyComponentsShipFromAHomeOrAProject(t *testing.T) {
	components := files{
		"commands/go.md": header + "Run ~/.claude/scripts/go.sh on src/main.py, and read README.md, $CLAUDE_CONFIG_DIR/todos and ${CLAUDE_PLUGIN_ROOT}/settings.json.", "scripts/go.sh": "",
		"skills/a/SKILL.md": header, "skills/a/data/table.csv": "",
		"settings.json": "{}", "todos/1.json": "", "debug/latest": "-> gone", "plugins/cache/b/skills/b/SKILL.md": header,
	}
	root := sourcetest.Folder(t, files{"src/main.py": "", "README.md": "", "data/customers.csv": ""})
	sourcetest.Write(t, filepath.Join(root, ".claude"), components)
	const shipped = "@commands/go.md @scripts/go.sh @skills/a/SKILL.md @skills/a/data/table.csv"
	want(t, root, "", strings.ReplaceAll(shipped, "@", ".claude/")+" /a /go")
	want(t, root, "payload: {include: [., src]}", strings.ReplaceAll(shipped, "@", ".claude/")+" src/main.py /a /go")
	want(t, filepath.Join(root, ".claude"), "", strings.ReplaceAll(shipped, "@", "")+" /a /go")

	components["history.jsonl"], components["projects/-home-me/1.jsonl"] = "", ""
	want(t, sourcetest.Folder(t, components), "", strings.ReplaceAll(shipped, "@", "")+" /a /go")
}
