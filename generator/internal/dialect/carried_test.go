package dialect

import (
	"strings"
	"testing"
)

func TestAgentPluginsLayout(t *testing.T) {
	f := files{
		"plugin.json":       `{"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "kit", "version": "1.0.0", "license": "MIT"}`,
		"mcp.json":          `{"mcpServers": {"db": {"type": "stdio", "command": "node"}}}`,
		"skills/a/SKILL.md": "",
	}
	inventory := clean(t, f, "")
	same(t, inventory.Dialect, "agentplugins")
	same(t, inventory.Plugin, Plugin{Name: "kit", Version: "1.0.0", License: "MIT"})
	same(t, names(inventory), []string{"skill a"})
	same(t, clean(t, f, "  dialect: agentplugins\nmcp: true\n").Servers[0].Dir, ".")

	// An earlier spec read this folder as bare skills, and ran no server of upstream's.
	inventory, problems := discover(t, f, "mcp: true\n")
	only(t, problems, "warning[mcp-left-off]", "source.dialect")
	same(t, len(inventory.Servers), 0)

	f["plugin.json"] = `{"name": "another program's"}`
	same(t, clean(t, f, "").Dialect, "skills")
}

func TestWorkflowsRunOnlyIfTheSpecAsks(t *testing.T) {
	const script = "export const meta = {name: 'scan', description: 'Scans.'}\nreturn await agent('Scan.')\n"
	f := files{claudeManifest: `{"name": "kit"}`, "workflows/scan.js": script, "commands/audit.md": `Call the Workflow tool with name "kit:scan".`}
	inventory, problems := discover(t, f, "")
	only(t, problems, "commands/audit.md", "warning[workflow-left-off]", "workflows: true")
	same(t, len(inventory.Workflows), 0)

	for _, saved := range []string{script, "\uFEFF" + strings.ReplaceAll(script, "\n", "\r\n"), "// Title\n\n" + script} {
		f["workflows/scan.js"] = saved
		inventory = clean(t, f, "workflows: true\n")
		same(t, names(inventory), []string{"command audit", "command scan"})
		same(t, inventory.Workflows[0].Meta.Description, "Scans.")
	}
	same(t, len(clean(t, f, "workflows: true\ncommands: {exclude: scan}\n").Workflows), 0)

	f["workflows/scan.js"] = script + "await workflow('other')"
	inventory, problems = discover(t, f, "workflows: true\n")
	only(t, problems, "workflows/scan.js", "warning[workflow-left-off]", "another workflow")
	same(t, names(inventory), []string{"command audit"})
	same(t, names(clean(t, f, "workflows: true\ncommands: {exclude: workflows/scan.js}\n")), []string{"command audit"})
}

func TestOutputStyles(t *testing.T) {
	inventory := clean(t, files{
		claudeManifest: `{"outputStyles": "./styles/"}`, "styles/a.md": header("name: 简洁"), "styles/b.md": header("force-for-plugin: true"),
	}, "")
	a, b := inventory.Documents[0], inventory.Documents[1]
	same(t, []any{a.Upstream[0], a.Style, a.Forced, b.Style, b.Forced}, []any{"简洁", true, false, true, true})
}

func TestTheAgentOfAFork(t *testing.T) {
	inventory := clean(t, files{claudeManifest: `{"name": "kit"}`, "agents/review/security.md": header("color: red")}, "")
	for written, want := range map[string]string{
		"security": "security", "kit:security": "security", "review:security": "security", "kit:review:security": "security",
		"other:security": "other:security", "explore": "Explore", "": "general-purpose", "kit:absent": "", "absent": "",
	} {
		agent, known := inventory.AgentOf(Document{Invocation: Invocation{Agent: written}})
		if known != (want != "") || known && agent.Name != want {
			t.Errorf("%q gives %q, known: %t", written, agent.Name, known)
		}
	}
}

func TestKeysInTheHintNameCodexsInput(t *testing.T) {
	command := header("argument-hint: FILE=<path> [FOCUS=<what>]")
	same(t, clean(t, files{".codex-plugin/plugin.json": "{}", "commands/a.md": command}, "").Documents[0].Invocation.Arguments, []string{"FILE", "FOCUS"})
	same(t, len(clean(t, files{"commands/a.md": command}, "").Documents[0].Invocation.Arguments), 0)
}

func TestAnImportedFileIsNotListedAsLost(t *testing.T) {
	skipped := clean(t, files{"gemini-extension.json": "{}", "GEMINI.md": "@./rules/a.md", "rules/a.md": "A.", "rules/b.md": "B."}, "").Skipped
	if len(skipped) != 1 || skipped[0].Path != "rules/b.md" {
		t.Error(skipped)
	}
}
