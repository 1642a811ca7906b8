package dialect

import (
	"strings"
	"testing"
)

func TestLayouts(t *testing.T) {
	const sharedRoot = `{"plugins": [
		{"name": "one", "source": "./", "strict": false, "skills": ["./skills/a"]},
		{"name": "two", "source": "./", "strict": false, "skills": ["./skills/b"]}]}`
	for _, c := range []struct {
		name    string
		files   files
		spec    string
		dialect string
		// want and skipped are separated by commas.
		want, skipped string
	}{
		{
			name: "default folders", dialect: "claude",
			files: files{
				claudeManifest: "{}", "skills/a/SKILL.md": "", "skills/b/skill.md": "", "skills/a/sdk/SKILL.md": "", "docs/ja/a/SKILL.md": "",
				"commands/go.md": "", "commands/db/up.md": "", "commands/_style.md": "", "agents/fact_agent.md": "", "agents/README.md": "",
			},
			want:    "skill a,skill b,command db-up,command go,agent fact-agent",
			skipped: "agents/README.md,commands/_style.md,docs/ja/a/SKILL.md,skills/a/sdk/SKILL.md",
		},
		{
			name: "declared skills add, declared commands replace", dialect: "claude",
			files: files{
				claudeManifest:      `{"skills": ["./x/tidy", "./more", "./skills/"], "commands": "./cmd/one.md"}`,
				"skills/a/SKILL.md": "", "x/tidy/SKILL.md": "", "more/b/SKILL.md": "", "cmd/one.md": "", "commands/old.md": "",
			},
			want: "skill a,skill b,skill tidy,command one", skipped: "commands/old.md",
		},
		{
			name: "a list picks from grouped skills", dialect: "claude",
			files: files{claudeManifest: `{"skills": ["./skills/web/a"]}`, "skills/web/a/SKILL.md": "", "skills/old/b/SKILL.md": ""},
			want:  "skill a", skipped: "skills/old/b/SKILL.md",
		},
		{name: "a command called skill", dialect: "claude", files: files{"commands/skill.md": "", "commands/go.md": ""}, want: "command go,command skill"},
		{name: "skills among commands", dialect: "claude", files: files{claudeManifest: "{}", "commands/a/SKILL.md": "", "commands/a/page.md": ""}, want: "command a"},
		{name: "skills at the top", dialect: "claude", files: files{claudeManifest: "{}", "a/SKILL.md": "", "commands/b.md": ""}, want: "skill a,command b"},
		{name: "an empty list of hooks", dialect: "claude", files: files{"hooks/hooks.json": "[]", "commands/b.md": ""}, want: "command b"},
		{name: "grouped skills and no list", dialect: "claude", files: files{claudeManifest: "{}", "skills/web/a/SKILL.md": ""}, want: "skill a"},
		{name: "a plugin that is one skill", dialect: "claude", files: files{claudeManifest: `{"name": "solo"}`, "SKILL.md": ""}, want: "skill solo"},
		{
			name: "the entry declares root skills, and links to them count once", dialect: "claude",
			files: files{
				claudeManifest: `{"name": "kit"}`, ".claude-plugin/marketplace.json": `{"plugins": [{"name": "kit", "source": "./", "skills": ["./a"]}]}`,
				"a/SKILL.md": header("name: a"), "skills/a/SKILL.md": header("name: a"),
			},
			want: "skill a", skipped: "skills/a/SKILL.md",
		},
		{
			name: "entries that share a root", dialect: "claude", spec: "  plugin: two\n",
			files: files{".claude-plugin/marketplace.json": sharedRoot, "skills/a/SKILL.md": "", "skills/b/SKILL.md": ""},
			want:  "skill b", skipped: "skills/a/SKILL.md",
		},
		{
			name: "several hosts", dialect: "claude",
			files: files{claudeManifest: "{}", ".cursor-plugin/plugin.json": "{}", "gemini-extension.json": "{}", "skills/a/SKILL.md": ""}, want: "skill a",
		},
		{
			name: "the spec chooses the host", dialect: "cursor", spec: "  dialect: cursor\n",
			files: files{claudeManifest: "{}", ".cursor-plugin/plugin.json": `{"skills": "./c"}`, "skills/a/SKILL.md": "", "c/b/SKILL.md": ""},
			want:  "skill b", skipped: "skills/a/SKILL.md",
		},
		{
			name: "codex", dialect: "codex",
			files: files{
				".codex-plugin/plugin.json": `{"skills": "./skills/", "apps": "./.app.json"}`, ".app.json": "{}", "skills/a/SKILL.md": "",
				"agents/openai.yaml": "interface: {}", "agents/r.toml": "name = 'reader'\ndeveloper_instructions = 'Read.'",
			},
			want: "skill a,agent reader", skipped: ".app.json",
		},
		{
			name: "gemini", dialect: "gemini",
			files: files{"gemini-extension.json": "{}", "GEMINI.md": "Be brief.", "commands/kit/go.toml": "prompt = 'Go {{args}}'"},
			want:  "command kit-go,instruction gemini",
		},
		{
			name: "bare skills", dialect: "skills",
			files: files{"skills/.extra/a/SKILL.md": "", "skills/web/b/SKILL.md": "", "template/SKILL.md": ""},
			want:  "skill a,skill b", skipped: "template/SKILL.md",
		},
		{
			name: "bare skills at the top", dialect: "skills",
			files: files{"a/SKILL.md": "", "docs/SKILL.md": "", "tests/x/SKILL.md": "", ".cursor/skills/a/SKILL.md": ""},
			want:  "skill a,skill docs", skipped: ".cursor/skills/a/SKILL.md,tests/x/SKILL.md",
		},
		{name: "one bare skill", dialect: "skills", files: files{"SKILL.md": header("name: a"), "agents/page.md": ""}, want: "skill a", skipped: "agents/page.md"},
		{
			name: "a project folder", dialect: "claude",
			files: files{".claude/skills/a/SKILL.md": "", ".claude/commands/go.md": "", ".claude/settings.json": "{}"},
			want:  "skill a,command go", skipped: ".claude/settings.json",
		},
		{name: "a project's rules", dialect: "cursor", files: files{".cursor/rules/a.mdc": ""}, want: "skill a"},
		{name: "nothing", dialect: "none", files: files{"README.md": ""}},
		{name: "none looks for nothing", dialect: "none", spec: "  dialect: none\n", files: files{claudeManifest: "{}", "skills/a/SKILL.md": ""}},
	} {
		t.Run(c.name, func(t *testing.T) {
			inventory := clean(t, c.files, c.spec)
			same(t, inventory.Dialect, c.dialect)
			same(t, strings.Join(names(inventory), ","), c.want)
			same(t, strings.Join(skippedPaths(inventory), ","), c.skipped)
		})
	}
	t.Run("a shared root needs a choice", func(t *testing.T) {
		f := files{".claude-plugin/marketplace.json": sharedRoot, "skills/a/SKILL.md": "", "skills/b/SKILL.md": ""}
		_, problems := discover(t, f, "")
		only(t, problems, "error[dialect-plugin]", "one, two")
		_, problems = discover(t, f, "  plugin: twoo\n")
		only(t, problems, "port.yaml:5:11", `did you mean "two"?`)
	})
}

func TestEntryAboveThePluginIsItsManifest(t *testing.T) {
	src := files{"own/a/SKILL.md": ""}.source()
	src.Dir = "plugins/kit"
	src.Outer = files{".claude-plugin/marketplace.json": `{"owner": {"name": "Acme"}, "metadata": {"pluginRoot": "./plugins"},
		"plugins": [{"name": "kit", "version": 1.10, "license": "MIT", "source": "kit", "strict": false, "skills": "./own"}]}`}.tree()
	inventory, problems := Discover(port(t, ""), src, testLine())
	same(t, len(problems), 0)
	same(t, names(inventory), []string{"skill a"})
	same(t, inventory.Plugin, Plugin{Name: "kit", Version: "1.10", Author: "Acme", License: "MIT"})
}

func TestMarketplaceSources(t *testing.T) {
	entries, problems := Plugins(files{
		".claude-plugin/marketplace.json": `{"plugins": [
			{"name": "a", "source": "./p/a"},
			{"name": "b", "source": {"source": "url", "url": "https://git.example/b.git", "sha": "abc"}},
			{"name": "c", "source": {"source": "git-subdir", "url": "acme/c", "path": "x/c", "ref": "v1"}},
			{"name": "d", "source": {"source": "npm", "package": "d", "version": "1.0.0"}},
			{"name": "e", "source": "../e"}]}`,
		".agents/plugins/marketplace.json": `{"plugins": [
			{"name": "a", "source": {"source": "local", "path": "./p/a"}},
			{"name": "f", "source": {"source": "local", "path": "./p/f"}}]}`,
	}.source())
	same(t, len(problems), 0)
	var got []string
	for _, e := range entries {
		got = append(got, strings.Join(strings.Fields(strings.Join([]string{e.Name, e.Dir, e.Git, e.Ref, e.NPM, e.Problem}, " ")), " "))
	}
	same(t, got, []string{
		"a p/a", "b https://git.example/b.git abc", "c x/c acme/c v1", "d d@1.0.0", "e ../e its folder is outside the repository", "f p/f",
	})
}

func TestPluginsThatNoMarketplaceHolds(t *testing.T) {
	for want, f := range map[string]files{
		"@":     {"skills/a/SKILL.md": ""},
		"kit@":  {claudeManifest: `{"name": "kit"}`, "inner/" + claudeManifest: "{}"},
		"a@p/a": {"p/a/" + claudeManifest: "{}", "p/a/.codex-plugin/plugin.json": "{}", "p/a/skills/x/SKILL.md": "", "tests/b/" + claudeManifest: "{}"},
		"a@a @": {"a/" + claudeManifest: "{}", "loose/SKILL.md": ""},
		"itself@": {
			claudeManifest:                    `{"name": "itself"}`,
			".claude-plugin/marketplace.json": `{"plugins": [{"name": "itself", "source": {"source": "github", "repo": "acme/itself"}}]}`,
		},
	} {
		entries, _ := Plugins(f.source())
		var got []string
		for _, entry := range entries {
			got = append(got, entry.Name+"@"+entry.Dir+entry.Git)
		}
		same(t, strings.Join(got, " "), want)
	}
}

func TestBadManifests(t *testing.T) {
	for manifest, want := range map[string][]string{
		"{\n  \"name\": \"a\",\n}":     {"plugin.json:3:1", "error[dialect-json]", "trailing commas"},
		"[1]":                          {"error[dialect-json]", "object"},
		"{\n  \"skills\": \"./gone\"}": {"plugin.json:2:13", "warning[dialect-path-missing]", "does not exist"},
		`{"agents": ["../../etc"]}`:    {"warning[dialect-path-missing]", "outside"},
		`{"commands": [7]}`:            {"warning[dialect-manifest]"},
	} {
		inventory, problems := discover(t, files{claudeManifest: manifest, "skills/a/SKILL.md": ""}, "")
		only(t, problems, want...)
		same(t, names(inventory), []string{"skill a"})
	}
}
