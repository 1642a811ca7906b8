package dialect

import (
	"encoding/json"
	"testing"
)

type options = map[string]json.RawMessage

func TestClaudeHooks(t *testing.T) {
	inventory := clean(t, files{
		claudeManifest: `{"hooks": ["./hooks/hooks.json", {"Stop": [{"hooks": [{"type": "prompt", "prompt": "Done?"}]}]}]}`,
		"hooks/hooks.json": `{"description": "x", "hooks": {"PreToolUse": [{"matcher": "Bash|Write", "hooks": [
			{"type": "command", "command": "a", "timeout": 1.5, "if": "Bash(git *)"},
			{"type": "command"}]}]}}`,
	}, "")
	same(t, inventory.Hooks, []Hook{
		{Event: "Stop", Type: "prompt", Options: options{"prompt": []byte(`"Done?"`)}},
		{Event: "PreToolUse", Matcher: "Bash|Write", Type: "command", Command: "a", TimeoutSeconds: 1.5, Options: options{"if": []byte(`"Bash(git *)"`)}},
	})
	same(t, inventory.Hooks[1].At.Location(), "hooks/hooks.json:2:4")
	same(t, inventory.Skipped, []Skipped{{"PreToolUse hook", "hooks/hooks.json", "it has no command"}})
}

func TestOtherHostsHooks(t *testing.T) {
	cursor := clean(t, files{
		".cursor-plugin/plugin.json": `{"hooks": "./own.json"}`, "own.json": `{"version": 1, "hooks": {"stop": [{"command": "./x"}]}}`,
		"hooks/hooks.json": `{"hooks": {"Stop": [{"command": "other"}]}}`,
	}, "")
	same(t, cursor.Hooks, []Hook{{Event: "stop", Type: "command", Command: "./x"}})
	same(t, skippedPaths(cursor), []string{"hooks/hooks.json"})

	gemini := clean(t, files{"gemini-extension.json": "{}", "hooks/hooks.json": `{"hooks": {"BeforeTool": [{"hooks": [{"command": "x", "timeout": 5000}]}]}}`}, "")
	same(t, gemini.Hooks, []Hook{{Event: "BeforeTool", Type: "command", Command: "x", TimeoutSeconds: 5}})
}

func TestBrokenHooksFailOnlyWhenWanted(t *testing.T) {
	f := files{"hooks/hooks.json": "{oops", "commands/a.md": ""}
	_, problems := discover(t, f, "")
	only(t, problems, "warning[dialect-json]")
	_, problems = discover(t, f, "hooks: true")
	only(t, problems, "error[dialect-json]", "hooks/hooks.json:1:2")
}

func TestServers(t *testing.T) {
	const servers = `{
		"db": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/db.js", 8], "env": {"K": "${KEY}"}},
		"Google Drive": {"url": "https://a.example/mcp", "headers": {"A": "b"}, "oauth": {}},
		"google-drive": {"type": "sse", "url": "https://b.example"},
		"slot": {"type": "http", "url": ""},
		"off": {"command": "x", "disabled": true},
		"socket": {"type": "ws", "url": "wss://c.example"}}`
	for _, content := range []string{servers, `{"mcpServers": ` + servers + `}`} {
		inventory := clean(t, files{claudeManifest: "{}", ".mcp.json": content}, "")
		same(t, inventory.Servers, []Server{
			{Name: "db", Upstream: "db", Transport: "stdio", Command: "node", Args: []string{"${CLAUDE_PLUGIN_ROOT}/db.js", "8"}, Env: map[string]string{"K": "${KEY}"}},
			{Name: "google-drive", Upstream: "Google Drive", Transport: "http", URL: "https://a.example/mcp", Headers: map[string]string{"A": "b"}, Options: options{"oauth": []byte("{}")}},
			{Name: "google-drive-2", Upstream: "google-drive", Transport: "sse", URL: "https://b.example"},
		})
		same(t, len(inventory.Skipped), 3)
	}
	off := clean(t, files{claudeManifest: `{"mcpServers": {}}`, ".mcp.json": servers}, "")
	same(t, len(off.Servers), 0)
	same(t, skippedPaths(off), []string{".mcp.json"})

	gemini := clean(t, files{"gemini-extension.json": `{"mcpServers": {"a": {"httpUrl": "https://a.example"}}}`}, "")
	same(t, gemini.Servers, []Server{{Name: "a", Upstream: "a", Transport: "http", URL: "https://a.example"}})
}
