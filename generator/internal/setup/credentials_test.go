package setup

import (
	"testing"

	"dshgen/generator/internal/source/sourcetest"
)

const oneKey, otherKey = "f00dfeed12345678abcd9", "c0ffee0012345678dcba9"

func TestAHookStillGetsEachCredentialThatWasTakenOutOfIt(t *testing.T) {
	found, _ := readIn(t, ".claude", sourcetest.Files{".claude/settings.json": `{"hooks": {"Stop": [
		{"type": "http", "url": "http://localhost/?token=` + oneKey + `", "headers": {"Token": "` + otherKey + `"}, "allowedEnvVars": ["USER"]},
		{"command": "notify", "env": {"API_KEY": "` + oneKey + `"}}]},
		"permissions": {"deny": ["Bash(post --token ` + oneKey + `)"]}}`})
	own := found.Items[0]
	same(t, text(own, "hooks/hooks.json"), `{ "hooks": { "Stop": [ { "allowedEnvVars": [ "USER", "MY_CLAUDE_TOKEN", "MY_CLAUDE_TOKEN_2" ], `+
		`"headers": { "Token": "${MY_CLAUDE_TOKEN_2}" }, "type": "http", "url": "http://localhost/?token=${MY_CLAUDE_TOKEN}" }, `+
		`{ "command": "notify", "env": { "API_KEY": "${MY_CLAUDE_TOKEN}" } } ] } }`)
	same(t, own.Env.Pass, []string{"MY_CLAUDE_TOKEN", "MY_CLAUDE_TOKEN_2"})
	same(t, own.Permissions.Deny, []string{"Bash(post --token *)"})
}

func TestKeysInTheUsersOwnFiles(t *testing.T) {
	found, _ := readIn(t, ".claude", sourcetest.Files{
		".claude/agents/dba.md":   "---\ndescription: D\nmcpServers:\n  - db: {env: {API_KEY: " + oneKey + "}}\n---\nQuery.",
		".claude/hooks/notify.sh": "post --token " + otherKey,
		".claude/settings.json":   `{"hooks": {"Stop": [{"command": "sh ~/.claude/hooks/notify.sh"}]}}`,
	})
	same(t, found.Items[0].Review, []string{"a credential was taken out of agents/dba.md", "hooks/notify.sh holds a credential"})
	same(t, text(found.Items[0], "agents/dba.md"), "--- description: D mcpServers: - db: {env: {API_KEY: REDACTED}} --- Query.")
}

func TestAKeyInAPluginsOwnSettingsIsNotCopied(t *testing.T) {
	found, _ := readIn(t, ".claude", sourcetest.Files{
		".claude/settings.json":                       `{"enabledPlugins": {"kit@m": true}}`,
		".claude/plugins/cache/m/kit/1.0.0/.mcp.json": `{"db": {"command": "db", "env": {"API_KEY": "` + oneKey + `"}}}`,
	})
	same(t, text(found.Items[0], ".mcp.json"), `{"db": {"command": "db", "env": {"API_KEY": "${DB_API_KEY}"}}}`)
}
