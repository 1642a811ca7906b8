package dialect

import (
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/diag"
)

const delegating = "agents: {delegate: true}"

func TestNoSpellingOfAHeaderWidensAnAgent(t *testing.T) {
	const plain = "---\nname: a\ntools: Read\n---\nBody\n"
	for _, text := range []string{
		"<!-- A\nlicence -->\n" + plain, "# Title\n\n" + plain, "\uFEFF" + strings.ReplaceAll(plain, "\n", "\r\n"), strings.ReplaceAll(plain, "---", "----"),
		header("Tools: Read"), header("allowed_tools: [Read]"), header("name: a", "TOOLS：Read"), header("tools: “Read”"),
	} {
		inventory, _ := discover(t, files{"agents/a.md": text}, delegating)
		same(t, inventory.Documents[0].Tools, []string{"Read"})
		same(t, inventory.Documents[0].Body, "Body\n")
	}
	for _, text := range []string{
		"Some words.\n" + plain, strings.ReplaceAll(plain, "---", "+++"), strings.ReplaceAll(plain, "---", "—"), "```yaml\n" + plain + "```\n",
		"---\nname: a\n\ntools: Read\nBody\n", "---\nname: a\n---\n" + plain, header("description: D", "  tools: Read"),
		header("disallowedTools:", "  - Bash(rm: *)"), header("name: a", "\x1b[31mtools: Read"), header("name: a", "\u200btools: Read"),
	} {
		inventory, problems := discover(t, files{"agents/a.md": text}, delegating)
		same(t, inventory.Documents[0].Tools, []string{})
		if !slices.ContainsFunc(problems, diag.AgentLimit.Matches) {
			t.Errorf("%q gave %v", text, problems)
		}
	}
	inventory, problems := discover(t, files{"agents/a.md": header("tool: Read")}, delegating)
	only(t, problems, "warning[frontmatter-key]")
	same(t, inventory.Documents[0].Tools, []string{"Read"})

	codex := clean(t, files{
		".codex-plugin/plugin.json": "{}", "agents/a.toml": "tools = ['Read']\nreadonly = true\nmax_turns = 3\ndeveloper_instructions = 'Go'\n",
	}, delegating).Documents[0]
	same(t, []any{codex.Tools, codex.ReadOnly, codex.MaxTurns}, []any{[]string{"Read"}, true, 3.0})
	same(t, clean(t, files{"agents/a.md": header("disallowedTools: Write、Edit", "disallowed-tools: Bash")}, delegating).Documents[0].DeniedTools,
		[]string{"Write", "Edit", "Bash"})
}

func TestARuleBelowATitleIsNoHeader(t *testing.T) {
	const text = "# Title\n\n---\nNote: this is prose.\n---\n"
	same(t, clean(t, files{"commands/a.md": text}, "").Documents[0].Body, text)
}

func TestDenyListsHoldInAnySpelling(t *testing.T) {
	for entry, tool := range map[string]string{"Workflow": "workflow", "Web*": "web_search", "run_shell_command": "bash", "Wirte": "write"} {
		if grant := (&Inventory{Dialect: "claude"}).GrantOf(Document{DeniedTools: []string{entry}}, testLine()); !slices.Contains(grant.Deny, tool) {
			t.Errorf("denying %s gave %+v", entry, grant)
		}
	}
	for _, entry := range []string{"*", "Write/Edit"} {
		same(t, (&Inventory{Dialect: "claude"}).GrantOf(Document{DeniedTools: []string{entry}}, testLine()).Allow, []string{})
	}
}

func TestServerToolsInEachHostsSpelling(t *testing.T) {
	for _, c := range [][3]string{
		{"claude", "mcp__plugin_kit_my_db__drop", "mcp__my-db__drop"}, {"claude", "mcp__plugin_kit_my_db", "mcp__my-db__*"},
		{"claude", "mcp__plugin_other_git__push", "mcp__git__push"}, {"claude", "mcp__git", "mcp__git__*"}, {"claude", "Read", ""},
		{"gemini", "mcp_my_db_*", "mcp__my-db__*"}, {"gemini", "mcp_git_force_push", "mcp__git__force_push"}, {"gemini", "mcp_*", "mcp__*__*"},
		{"cursor", "MCP:drop", "mcp__*__drop"}, {"skills", "mcp__git__push", "mcp__git__push"},
	} {
		inventory := Inventory{Dialect: c[0], Plugin: Plugin{Name: "kit"}, Servers: []Server{{Name: "my-db", Upstream: "my db"}}}
		if got, _ := inventory.ServerToolPattern(c[1]); got != c[2] {
			t.Errorf("%s's %s is %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestRestrictionsThatDoNotHoldAreRecorded(t *testing.T) {
	const guard = `{"hooks": {"PreToolUse": [{"command": "x"}], "Stop": [{"command": "y"}]}}`
	skill := header("allowed-tools: Read", "disallowed-tools: Write", "context: fork", "agent: digger", "hooks:", "  PreToolUse: [{matcher: Bash}]")
	for _, c := range []struct {
		files files
		spec  string
		want  []string
	}{
		{files{"skills/a/SKILL.md": skill}, "", []string{"hooks", "agent"}},
		{files{"skills/a/SKILL.md": skill}, "skills: {exclude: [a]}", nil},
		{files{"agents/a.md": header("tools: Read", "readonly: false", "maxTurns: 3")}, "", []string{"tools", "maxTurns"}},
		{files{"agents/a.md": header("tools: Read", "isolation: worktree")}, delegating, []string{"isolation"}},
		{files{"hooks/hooks.json": guard}, "", []string{"this PreToolUse hook"}},
		{files{"hooks/hooks.json": guard}, "hooks: false", nil},
		{files{claudeManifest: "{}", "settings.json": `{"permissions": {"deny": ["Bash"], "ask": []}}`}, "", []string{"permissions.deny"}},
		{files{".claude/commands/a.md": "", ".claude/settings.json": guard}, "", []string{"hooks.PreToolUse"}},
		{files{"gemini-extension.json": `{"excludeTools": ["run_shell_command(rm)"]}`, "policies/a.toml": "[[rule]]"}, "", []string{"excludeTools", "the policy"}},
	} {
		var keys []string
		for _, restriction := range clean(t, c.files, c.spec).Unenforced {
			keys = append(keys, restriction.Key)
		}
		same(t, keys, c.want)
	}
}

func TestRemoteAgentIsLeftOff(t *testing.T) {
	f := files{"gemini-extension.json": "{}", "agents/far.md": "---\nkind: remote\ndescription: Far.\n---\n"}
	inventory, problems := discover(t, f, delegating)
	only(t, problems, "warning[agent-remote]")
	same(t, names(inventory), []string(nil))
	clean(t, f, "agents: {exclude: [far]}")
}

func TestWantedHooksThatCannotBeReadAreWarnedOf(t *testing.T) {
	for _, hooks := range []string{`[{"command": "x"}]`, `{"PreToolUse": [{"Command": "x"}]}`, `{"PreToolUse": "./guard.sh"}`} {
		_, problems := discover(t, files{"hooks/hooks.json": `{"hooks": ` + hooks + `}`}, "hooks: true")
		only(t, problems, "warning[hook-left-off]")
	}
}
