//go:build long

package acceptance

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/testenv/upstream"
)

// private marks each byte of the made-up home that belongs in no package.
const private = "PRIVATE7f3a91c2e8b4"

// movingHome makes the Claude Code home of a user who has these plugins, an old version of each, and two disabled ones.
func movingHome(t *testing.T, enabled []string) string {
	t.Helper()
	official, home := upstream.Dir(t, "claude-plugins-official"), t.TempDir()
	files := sourcetest.Files{
		".claude.json":                      `{"userID": "` + private + `", "oauthAccount": {"emailAddress": "` + private + `@example.com"}}`,
		".claude/.credentials.json":         `{"claudeAiOauth": {"accessToken": "sk-ant-oat01-` + private + `"}}`,
		".claude/history.jsonl":             `{"display": "` + private + `"}`,
		".claude/projects/-work/chat.jsonl": `{"message": "` + private + `"}`,
		".claude/commands/standup.md":       "Write my stand-up notes about $ARGUMENTS.\n",
		".claude/skills/mine/SKILL.md":      "---\ndescription: My way.\n---\nDo it my way.\n",
		".claude/skills/mine/.env":          "TOKEN=" + private,
	}
	// Only documents and manifests are copied, so that the test runs none of upstream's scripts.
	copyIn := func(from, to string) {
		err := fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() || !slices.Contains([]string{".md", ".json"}, filepath.Ext(name)) {
				return err
			}
			data, err := os.ReadFile(filepath.Join(from, name))
			files[to+"/"+name] = string(data)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	copyIn(official, ".claude/plugins/marketplaces/official")
	registry, switches := map[string]any{}, map[string]bool{}
	for _, name := range append([]string{"playground", "skill-creator"}, enabled...) {
		from, cache := filepath.Join(official, "plugins", name), ".claude/plugins/cache/official/"+name
		if name == "superpowers" {
			from = upstream.Dir(t, name)
		}
		copyIn(from, cache+"/2.0.0")
		files[cache+"/2.0.0/.in_use/4242"] = private
		// One stale copy sorts after the one in use, and one before.
		files[cache+"/9.0.0/commands/stale.md"], files[cache+"/1.0.0/commands/stale.md"] = private, private
		registry[name+"@official"] = []any{map[string]string{"scope": "user", "version": "2.0.0", "installPath": filepath.Join(home, cache, "2.0.0")}}
		switches[name+"@official"] = slices.Contains(enabled, name)
	}
	for name, value := range map[string]any{
		".claude/plugins/installed_plugins.json": map[string]any{"version": 2, "plugins": registry},
		".claude/settings.json": map[string]any{
			"enabledPlugins": switches, "apiKeyHelper": "echo " + private, "env": map[string]string{"SERVICE_TOKEN": private},
			"permissions": map[string]any{"deny": []string{"Read(./.env)"}},
		},
	} {
		text, _ := json.Marshal(value)
		files[name] = string(text)
	}
	sourcetest.Write(t, home, files)
	return home
}

func TestMovingElevenPlugins(t *testing.T) {
	t.Parallel()
	// Each plugin, with something that the user types and what the model must then be sent.
	uses := []struct{ plugin, typed, sent string }{
		{"agent-sdk-dev", "Hello.", "agent-sdk-verifier-py"},
		{"claude-md-management", "/revise-claude-md", "CLAUDE.md"},
		{"code-review", "/code-review", "pull request"},
		{"code-simplifier", "Hello.", "code-simplifier"},
		{"commit-commands", "/clean-gone", "[gone]"},
		{"feature-dev", "/feature-dev hats", "Feature Development"},
		{"frontend-design", "/frontend-design", `<skill_content name="frontend-design"`},
		{"hookify", "/help", "Hookify Plugin Help"},
		{"pr-review-toolkit", "/review-pr", "pr-review-toolkit-code-reviewer"},
		{"ralph-loop", "/ralph-loop-help", "Ralph Loop Plugin Help"},
		{"superpowers", "/brainstorming", `<skill_content name="brainstorming"`},
		{"my-claude", "/standup hats", "stand-up notes about hats"},
	}
	var names []string
	for _, use := range uses {
		names = append(names, use.plugin)
	}
	user, home := movingHome(t, names[:11]), hosttest.Web(t)
	shell := newUserShell(t, home)
	table := shell.run("env '" + strings.Join(homeVariables(user), "' '") + "' gen import")
	assertHas(t, table, "12 ports", "/help is /ralph-loop-help", "playground@official, skill-creator@official: it is disabled")
	shell.run("rm -r '" + user + "/.claude'; gen install --all")

	// DSH's home holds the packages, and what gen keeps to rebuild them.
	for _, root := range []string{shell.dir, home.Dir} {
		err := filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return err
			}
			data, err := os.ReadFile(name)
			if text := string(data); strings.Contains(text, private) || strings.Contains(text, user) {
				t.Errorf("%s holds something private", name)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}

	home.Write(".env", "HIDDEN")
	dsh := home.Start(host.Options{})
	for _, use := range uses {
		if _, err := os.Stat(home.PackageDir("dsh-" + use.plugin)); err != nil {
			t.Error(err)
		}
		session := dsh.Session()
		send := session.Prompt
		if slices.ContainsFunc(session.Inventory().Commands, func(c host.Command) bool { return "/"+c.Name == strings.Fields(use.typed)[0] }) {
			send = session.Command
		}
		assertHas(t, send(use.typed).Last().UserText(), use.sent)
	}
	for _, name := range []string{"playground", "skill-creator"} {
		if _, err := os.Stat(home.PackageDir("dsh-" + name)); err == nil {
			t.Errorf("%s is disabled, and was installed", name)
		}
	}
	assertHas(t, dsh.Session().Use("read", host.Args{"file_path": ".env"}), "Read(./.env) denies")
	dsh.AssertClean()
}
