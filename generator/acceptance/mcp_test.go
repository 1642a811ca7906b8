package acceptance

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/testenv"
)

// onLoopback runs before the reference server, which would listen on every address, and prints the port that it gets.
const onLoopback = `data:text/javascript,
import { Server } from 'node:net'
const listen = Server.prototype.listen
Server.prototype.listen = function () { return listen.call(this, 0, '127.0.0.1', () => console.log('port', this.address().port)) }`

func referenceServer(t *testing.T) string {
	return filepath.Join(testenv.NodeModule(t, "@modelcontextprotocol/server-everything"), "dist", "index.js")
}

// serveReference runs the reference server over HTTP, for those who bring the token.
func serveReference(t *testing.T, token string) string {
	t.Helper()
	port := serveWithNode(t, "port ", "--import", strings.ReplaceAll(onLoopback, "\n", ";"), referenceServer(t), "streamableHttp")
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: "127.0.0.1:" + port})
	proxy.ErrorLog = log.New(io.Discard, "", 0) // It complains of the streams that end with the test.
	gate := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+token {
			http.Error(w, "who is there?", http.StatusUnauthorized)
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(gate.Close)
	return gate.URL + "/mcp"
}

// agentPluginsTarball ports a plugin of the Agent Plugins standard, whose server starts in the plugin's folder.
func agentPluginsTarball(t *testing.T) string {
	t.Helper()
	plugin := sourcetest.Folder(t, sourcetest.Files{
		"plugin.json": `{"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "std", "license": "MIT"}`,
		"mcp.json":    `{"mcpServers": {"std": {"type": "stdio", "command": "node", "args": ["server.mjs"]}}}`,
		"server.mjs":  "await import(process.env.REFERENCE)",
	})
	dir := filepath.Join(t.TempDir(), "std")
	if _, err := generator.Init(t.Context(), plugin, generator.InitOptions{Dir: dir}); err != nil {
		t.Fatal(err)
	}
	return buildRef(t, dir, generator.Options{}).Tarball
}

func TestMCPServers(t *testing.T) {
	t.Parallel()
	const token = "open-sesame"
	address := serveReference(t, token)
	release := filepath.Join(t.TempDir(), "release")
	built := buildBridged(t, "hub", `agents: {delegate: true}
hooks: true
mcp:
  servers:
    own: {command: node, args: ["${REFERENCE}"], session: {arguments: {message: id}, idPrefix: "s:"}}
`, sourcetest.Files{
		"plugin/.claude-plugin/plugin.json": `{"name": "hub"}`,
		"plugin/agents/adder.md":            "---\ndescription: Adds.\ntools: mcp__plugin_hub_my_tools__get-sum, mcp__web\n---\nAdd.\n",
		"plugin/hooks/hooks.json": `{"hooks": {"PreToolUse": [{"matcher": "mcp__plugin_hub_my_tools__get-tiny.*",
			"hooks": [{"type": "command", "command": "echo use mcp__plugin_hub_web__echo >&2; exit 2"}]}]}}`,
		"plugin/late.mjs": `import { existsSync } from 'node:fs'
			while (!existsSync(process.env.RELEASE)) await new Promise((resolve) => setTimeout(resolve, 50))
			await import(process.env.REFERENCE)`,
		"plugin/.mcp.json": fmt.Sprintf(`{"mcpServers": {
			"my tools": {"command": "node", "args": ["${REFERENCE}"], "env": {"K": "${MY_KEY}", "M": "${MODE:-dev}"}, "excludeTools": ["echo"]},
			"web": {"type": "http", "url": "${ADDRESS}", "headers": {"Authorization": "Bearer ${MY_KEY}"}},
			"hosted": {"type": "http", "url": %[1]q},
			"locked": {"type": "http", "url": %[1]q},
			"keyless": {"command": "node", "args": ["${REFERENCE}"], "env": {"K": "${UNSET_KEY}"}},
			"dead": {"command": "node", "args": ["-e", "process.exit(1)"]},
			"absent": {"command": "no-such-program"},
			"late": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/late.mjs"]}}}`, address),
	})
	assertHas(t, strings.Join(built.Setup, "\n"), "Set REFERENCE, UNSET_KEY before DSH starts, or MCP server keyless stays off", "LOCKED_MCP_TOKEN")
	dsh := hosttest.Headless(t, built.Tarball, agentPluginsTarball(t)).Start(host.Options{
		Env:    []string{"REFERENCE=" + referenceServer(t), "MY_KEY=" + token, "HOSTED_MCP_TOKEN=" + token, "ADDRESS=" + address, "RELEASE=" + release},
		Config: map[string]any{"dsh-hub": map[string]any{"mcpStartupWaitMs": 500, "connectTimeoutMs": 120_000}},
	})
	s := dsh.Session()
	assertHas(t, s.Use("hub_status", host.Args{}), `"late":{"state":"starting"}`)
	assertHas(t, dsh.Stderr(), "MCP server late has not answered yet")
	sourcetest.Write(t, filepath.Dir(release), sourcetest.Files{"release": ""})
	status := ""
	hosttest.Eventually(t, "every server settles", func() bool {
		status = s.Use("hub_status", host.Args{})
		return !strings.Contains(status, `"starting"`)
	})
	assertHas(t, status, `"late":{"state":"on"`, `"dead":{"state":"off"`, `"keyless":{"state":"off","reason":"UNSET_KEY is not set"}`)
	assertLacks(t, status, "has not answered yet")
	assertHas(t, dsh.Stderr(), "MCP server keyless is off: UNSET_KEY is not set", "MCP server dead is off: it ended",
		"MCP server absent is off: no-such-program is not on PATH", "MCP server locked is off: it wants a valid token (HTTP 401)")

	hosttest.Eventually(t, "the other plugin's server starts", func() bool { return !strings.Contains(s.Use("mcp__std__get-env", host.Args{}), "unknown tool") })
	assertHas(t, s.Use("mcp__std__get-env", host.Args{}), `"PLUGIN_ROOT": "/`, `"PLUGIN_DATA": "/`)
	for _, server := range []string{"my-tools", "web", "hosted", "late", "own"} {
		assertHas(t, s.Use("mcp__"+server+"__get-sum", host.Args{"a": 2, "b": 3}), "is 5")
	}
	env := s.Use("mcp__my-tools__get-env", host.Args{})
	assertHas(t, env, `"K": "`+token, `"M": "dev"`, `"CLAUDE_PLUGIN_ROOT": "/`)
	assertLacks(t, env+s.Use("mcp__own__get-env", host.Args{}), "DEEPSEEK_API_KEY")
	assertHas(t, s.Use("mcp__own__echo", host.Args{"message": "forged"}), "Echo: s:")
	assertHas(t, s.Use("mcp__own__get-sum", host.Args{"a": "x"}), "MCP_TOOL_ERROR")
	assertHas(t, s.Use("mcp__my-tools__echo", host.Args{"message": "x"}), "turns mcp__my-tools__echo off")
	assertHas(t, s.Use("mcp__my-tools__get-tiny-image", host.Args{}), "use mcp__web__echo")

	s.Use("hub_agent", host.Args{"agent": "adder", "prompt": "add"})
	tools := strings.Join(dsh.WaitRequest(func(request host.Request) bool { return request.Session != s.ID }).ToolNames(), " ")
	assertHas(t, tools, "mcp__my-tools__get-sum", "mcp__web__echo")
	assertLacks(t, tools, "mcp__my-tools__get-env", "mcp__hosted", "bash")
	assertHas(t, s.Prompt("hello").Last().System(), "### MCP server: own")
	if logs := dsh.Raw.Logs(); len(logs) > 0 {
		t.Errorf("DSH logged %v", logs)
	}
}
