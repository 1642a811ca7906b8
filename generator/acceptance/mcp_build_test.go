package acceptance

import (
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

const sdk = `"@modelcontextprotocol/sdk":`

// builtServers builds a plugin of any dialect, and gives its diagnostics, and its data and pages without white space.
func builtServers(t *testing.T, lines, release string, files sourcetest.Files) (findings, contents string) {
	t.Helper()
	result, err := tryBridged(t, "kit", lines, files, generator.Options{DSH: release})
	for _, d := range result.Diagnostics {
		findings += d.Error() + " " + d.Hint + "\n"
	}
	if err != nil {
		return findings, ""
	}
	for _, name := range []string{"port.json", "package.json", "COMPATIBILITY.md"} {
		contents += readText(t, filepath.Join(result.Packages[0].Dir, name))
	}
	return findings, strings.Join(strings.Fields(contents), "")
}

func TestUpstreamsTimeoutsHold(t *testing.T) {
	const claude, codex, gemini = ".claude-plugin/plugin.json", ".codex-plugin/plugin.json", "gemini-extension.json"
	for _, c := range []struct{ manifest, server, want string }{
		{claude, `"command": "db", "timeout": 600000`, `"timeoutMs":600000,`},
		{claude, `"command": "db"`, `"timeoutMs":100000000,`},
		{claude, `"command": "db", "timeout": 30`, `"timeoutMs":100000000,`},
		{claude, `"command": "db", "timeout": 1e30`, `"timeoutMs":2147483647,`},
		{claude, `"url": "https://a.test"`, `"timeoutMs":300000,`},
		{codex, `"command": "db", "tool_timeout_sec": 1.5`, `"timeoutMs":1500,`},
		{codex, `"command": "db"`, `},"only"`},
		{gemini, `"command": "db"`, `"timeoutMs":600000,`},
	} {
		_, contents := builtServers(t, "mcp: true", "", sourcetest.Files{"plugin/" + c.manifest: `{"name": "kit", "mcpServers": {"db": {` + c.server + `}}}`})
		assertHas(t, contents, c.want)
	}
}

func TestAnEarlierSpecGetsNoNewServerAndNoSDK(t *testing.T) {
	files := sourcetest.Files{
		"plugin/.mcp.json": `{"old": {"type": "sse", "url": "https://a.test/sse"}, "login": {"url": "https://b.test", "oauth": {}}, "plain": {"url": "https://c.test"}}`,
		"plugin/.lsp.json": `{"go": {"command": "gopls", "extensionToLanguage": {".go": "go"}}}`,
	}
	findings, contents := builtServers(t, "mcp: true", hosttest.Oldest(), files)
	assertHas(t, findings, "the spec does not set mcp.sse", "the spec does not set mcp.login")
	assertHas(t, contents, "c.test", "thespecdoesnotturnlspon", "Prompts|Notcarried", "Resources|Notcarried", "Instructions|Notcarried")
	assertLacks(t, contents, "a.test", "b.test", "gopls", sdk)

	findings, contents = builtServers(t, "mcp: {login: true, sse: true}", "", files)
	assertLacks(t, findings, "warning")
	assertHas(t, contents, `"sse":"only"`, "b.test", sdk)
	_, contents = builtServers(t, "mcp: {use: [plain], instructions: true}", dsh.NewestTested(), files)
	assertLacks(t, contents, sdk, "Instructions|Notcarried")
}

func TestEachHostsLoginIsRead(t *testing.T) {
	const secret = "s3cr3t-0f-the-client"
	for _, c := range []struct{ manifest, keys, want string }{
		{".claude-plugin/plugin.json", `"oauth": {"clientId": "id", "callbackPort": 3118, "scopes": "a b"}`, `{"clientId":"id","scopes":"ab","redirect":"http://localhost:3118/callback"}`},
		{".cursor-plugin/plugin.json", `"auth": {"CLIENT_ID": "${ID}", "CLIENT_SECRET": "${S}"}`, `{"clientId":"${ID}","clientSecret":"${S}","redirect":"http://localhost:8787/callback"}`},
		{".codex-plugin/plugin.json", `"oauth_resource": "https://r.test", "scopes": ["a"]`, `{"scopes":"a","resource":"https://r.test"}`},
		{"gemini-extension.json", `"oauth": {"enabled": true, "clientId": "id", "clientSecret": "` + secret + `"}`, `"clientSecret":"${DB_CLIENT_SECRET}"`},
		{"gemini-extension.json", `"oauth": {"tokenParamName": "t"}`, "oauth.tokenParamName has no effect on the login"},
		{"gemini-extension.json", `"authProviderType": "google_credentials"`, "a login that only its source host can make"},
		{"gemini-extension.json", `"oauth": {"redirectUri": "https://elsewhere.test/"}`, "redirect is not an http address on localhost"},
	} {
		findings, contents := builtServers(t, "mcp: {login: true}", "", sourcetest.Files{
			"plugin/" + c.manifest: `{"name": "kit", "mcpServers": {"db": {"url": "https://a.test", ` + c.keys + `}}}`,
		})
		assertHas(t, findings+contents, c.want)
		assertLacks(t, findings+contents, secret)
	}
	findings, _ := findingsOf(t, `mcp:
  servers:
    leaky: {url: "https://a.test", login: {clientSecret: `+secret+`}}
    local: {command: x, login: true}
    hasty: {command: x, timeoutMs: -1}`, sourcetest.Files{})
	assertHas(t, findings, "error[mcp-secret]", "takes no headers, sse or login", "timeoutMs that is out of range")
	assertLacks(t, findings, secret)
}

func TestGeminisNamesForServerToolsAreRewritten(t *testing.T) {
	built := buildBridged(t, "kit", "mcp: true", sourcetest.Files{
		"plugin/gemini-extension.json": `{"name": "kit", "mcpServers": {"db": {"command": "x"}, "db_admin": {"command": "x"}}}`,
		"plugin/agents/dba.md":         "---\ndescription: D\n---\nCall mcp_db_query, `mcp_db_*` and mcp_db_admin_drop, not my_mcp_db_file or mcp_servers.\n",
	})
	assertHas(t, readText(t, filepath.Join(built.Dir, "documents/agents/dba.md")),
		"Call mcp__db__query, `mcp__db__*` and mcp__db_admin__drop, not my_mcp_db_file or mcp_servers.")
}

func TestLanguageServersSayWhichReleaseTheyNeed(t *testing.T) {
	const declared = `{"c": {"command": "clangd", "maxRestarts": 2,` + "\n" + `"extensionToLanguage": {".c": "c", ".C": "cpp", ".H": "c"}}, "none": {"command": "x"}}`
	for _, saved := range []string{declared, "\uFEFF" + strings.ReplaceAll(declared, "\n", "\r\n")} {
		findings, contents := builtServers(t, "lsp: true", "", sourcetest.Files{"plugin/.lsp.json": saved})
		assertHas(t, findings, "maxRestarts has no effect", "the extension .C has no effect", "none is left off: its extensionToLanguage")
		assertHas(t, contents, `"extensions":{".c":"c",".h":"c"}`, `"@deepseek-ai/dsh-lsp-stdio":"0.`, "Diagnosticsafteranedit")
	}
	findings, _ := builtServers(t, "lsp: true", "0.2.0-rc.2", sourcetest.Files{"plugin/.lsp.json": declared})
	assertHas(t, findings, "warning[lsp-left-off]", "it needs DSH "+dsh.WithLSP()[0], dsh.NewestTested())
}
