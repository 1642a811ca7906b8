package setup

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/source/sourcetest"
)

// readIn reads a folder of a made-up home. In the files, HOME is that home's path.
func readIn(t *testing.T, dir string, files sourcetest.Files) (Setup, diag.List) {
	t.Helper()
	home := t.TempDir()
	for name, content := range files {
		files[name] = strings.ReplaceAll(content, "HOME/", filepath.ToSlash(home)+"/")
	}
	sourcetest.Write(t, home, files)
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for _, name := range []string{"CLAUDE_CONFIG_DIR", "CURSOR_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "DSH_HOME", "DSH_AGENTS_HOME"} {
		t.Setenv(name, "")
	}
	return Read(t.Context(), filepath.Join(home, dir), func(string) {})
}

func same(t *testing.T, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func paths(item Item) (names []string) {
	for _, file := range item.Files {
		names = append(names, file.Path)
	}
	return names
}

func text(item Item, name string) string {
	file, _ := item.Files.Find(name)
	data, _ := file.Read()
	return strings.Join(strings.Fields(string(data)), " ")
}

func TestLinksFromDotfilesAreFollowedToDocumentsOnly(t *testing.T) {
	found, problems := readIn(t, ".claude", sourcetest.Files{
		"dotfiles/one.md": "One.", "dotfiles/team/two.md": "Two.", "dotfiles/team/notes.txt": "", "dotfiles/tidy/SKILL.md": "Tidy.",
		".agents/skills/shared/SKILL.md": "Shared.",
		".claude/commands/one.md":        "-> ../../dotfiles/one.md",
		".claude/commands/team":          "-> ../../dotfiles/team",
		".claude/commands/gone.md":       "-> nowhere",
		".claude/skills/tidy":            "-> ../../dotfiles/tidy",
		".claude/skills/shared":          "-> ../../.agents/skills/shared",
	})
	same(t, paths(found.Items[0]), []string{".claude-plugin/plugin.json", "commands/one.md", "commands/team/two.md", "skills/tidy/SKILL.md"})
	same(t, found.LeftOut, []LeftOut{{Name: "skills/shared", Reason: readByDSH}})
	if len(problems) != 1 || !strings.HasSuffix(problems[0].File, "gone.md") {
		t.Error(problems)
	}
}

func TestSettingsAsPeopleSaveThem(t *testing.T) {
	const clean = "{\n\"permissions\": {\"deny\": [\"WebSearch\"]}\n}\n"
	for content, warnings := range map[string]int{
		clean: 0, "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"): 0, "// Mine\n" + strings.Replace(clean, "]", ",]", 1): 1,
	} {
		found, problems := readIn(t, ".claude", sourcetest.Files{".claude/settings.json": content})
		same(t, found.Items[0].Permissions.Deny, []string{"WebSearch"})
		same(t, len(problems), warnings)
	}
}

func TestAProjectTakesItsSettingsFromEveryPlace(t *testing.T) {
	files := sourcetest.Files{
		"shop/README.md": "", "shop/.claude/CLAUDE.md": "Be kind.", "shop/CLAUDE.md": "DSH reads this.",
		"shop/.mcp.json": `{"mcpServers": {"db": {"command": "HOME/shop/bin/db", "cwd": "data"}, "off": {"command": "off"}}}`,
		"shop/.claude/settings.json": `{"enabledPlugins": {"here@m": true, "both@m": true, "not@m": true}, "env": {"A": "1", "B": "HOME/b"},
			"permissions": {"deny": ["Edit(/dist)"]}}`,
		"shop/.claude/settings.local.json": `{"enabledPlugins": {"not@m": false}, "env": {"A": 2}, "permissions": {"deny": ["Read(/HOME/x)"]}}`,
		".claude.json":                     `{"projects": {"HOME/shop": {"mcpServers": {"own": {"command": "own"}}, "disabledMcpjsonServers": ["off"]}}}`,
		".claude/settings.json":            `{"enabledPlugins": {"both@m": true}}`,
	}
	for _, name := range []string{"here", "both", "not"} {
		files[".claude/plugins/cache/m/"+name+"/1.0.0/commands/a.md"] = "A."
	}
	found, problems := readIn(t, "shop/.claude", files)
	same(t, problems, diag.List(nil))
	if len(found.Items) != 2 {
		t.Fatal(found.Items)
	}
	own := found.Items[0]
	same(t, found.Items[1].Identity, Identity{Host: "claude", Plugin: "here@m", Project: "~/shop"})
	same(t, own.Instructions, []string{"CLAUDE.md"})
	same(t, own.Permissions.Deny, []string{"Edit(/dist)", "Read(~/x)"})
	same(t, []string{own.Env.Set[0].Value, own.Env.Set[1].Value}, []string{"2", "${HOME}/b"})
	same(t, text(own, ".mcp.json"),
		`{ "mcpServers": { "db": { "command": "${CLAUDE_PROJECT_DIR}/bin/db", "cwd": "${CLAUDE_PROJECT_DIR}/data" }, "own": { "command": "own" } } }`)
}

func TestHookCommandsHoldNothingPrivate(t *testing.T) {
	for command, want := range map[string]string{
		`'HOME/.claude/hooks/a b.sh' -v`:                        `\"${CLAUDE_PLUGIN_ROOT}\"'/hooks/a b.sh' -v`,
		`HOME/bin/notify >> ~/.claude/log.txt`:                  `\"${HOME}\"/bin/notify >> ~/.claude/log.txt`,
		`node ~/.claude/tool/run.js`:                            `node ~/.claude/tool/run.js`,
		`post -H 'Authorization: Bearer f00dfeed12345678abcd9'`: `post -H 'Authorization: Bearer '\"${MY_CLAUDE_TOKEN}\"`,
	} {
		found, _ := readIn(t, ".claude", sourcetest.Files{
			".claude/hooks/a b.sh": "", ".claude/log.txt": "", ".claude/tool/run.js": "", ".claude/tool/node_modules/x.js": "",
			".claude/settings.json": `{"hooks": {"Stop": [{"hooks": [{"command": "` + command + `"}]}]}}`,
		})
		same(t, text(found.Items[0], "hooks/hooks.json"), `{ "hooks": { "Stop": [ { "hooks": [ { "command": "`+want+`" } ] } ] } }`)
	}
}

func TestAHookWhoseScriptIsGoneIsLeftOut(t *testing.T) {
	found, problems := readIn(t, ".claude", sourcetest.Files{".claude/settings.json": `{"hooks": {"Stop": [
		{"command": "python3 ~/.claude/gone.py"}, {"command": "~/bin/gone.sh"}, {"command": "test -f ~/a.sh && ~/a.sh"}]}}`})
	same(t, text(found.Items[0], "hooks/hooks.json"), `{ "hooks": { "Stop": [ { "command": "test -f ~/a.sh && ~/a.sh" } ] } }`)
	same(t, len(problems), 2)
}
