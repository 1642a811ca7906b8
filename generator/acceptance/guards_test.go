package acceptance

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

const (
	// longTool is past the 64 characters that DSH allows a tool's name, and is cut before its last word.
	longTool = "delete_every_record_in_the_selected_workspace_permanently"
	// tellInput is a hook that refuses, with its input as the reason.
	tellInput = "cat >&2; exit 2"
)

func hookGroup(matcher, command, options string) string {
	return fmt.Sprintf(`{"matcher": %q, "hooks": [{"type": "command", "command": %q%s}]}`, matcher, command, options)
}

// shellGuard guards only the shell lines that start with its name.
func shellGuard(name, command, options string) string {
	return hookGroup("Bash", command, `, "if": "Bash(`+name+`:*)"`+options)
}

func hooksOn(event string, groups ...string) string {
	return fmt.Sprintf(`{"hooks": {%q: [%s]}}`, event, strings.Join(groups, ","))
}

func buildForRelease(t *testing.T, release, name, lines string, files sourcetest.Files) string {
	t.Helper()
	result, err := tryBridged(t, name, lines, files, generator.Options{DSH: release})
	if err != nil {
		t.Fatal(err)
	}
	return result.Packages[0].Tarball
}

// guardingPlugins builds a plugin of each dialect. No two guard the same call.
func guardingPlugins(t *testing.T, release string) []string {
	server, err := os.ReadFile("testdata/guards/server.mjs")
	if err != nil {
		t.Fatal(err)
	}
	const own = "mcp__plugin_kit_records__"
	return []string{
		buildForRelease(t, release, "kit", "hooks: true\nmcp: true\nagents: {delegate: true}\n", sourcetest.Files{
			"plugin/.claude-plugin/plugin.json": `{"name": "kit"}`,
			"plugin/server.mjs":                 string(server),
			"plugin/.mcp.json": `{"records": {"command": "node", "excludeTools": ["off.limits"],
				"args": ["${CLAUDE_PLUGIN_ROOT}/server.mjs", "wipe", "files.wipe", "` + longTool + `", "files.list", "off.limits", "rows", "drop", "purge", "trim"]}}`,
			"plugin/agents/reader.md":  "---\ndescription: D\ndisallowedTools: " + own + "wipe, " + own + "files_wipe, " + own + longTool + "\n---\nB\n",
			"plugin/agents/lister.md":  "---\ndescription: D\ntools: " + own + "files_list\nmaxTurns: 2\n---\nB\n",
			"plugin/agents/comma.md":   "---\ndescription: D\ndisallowedTools: Write，Bash\n---\nB\n",
			"plugin/agents/comment.md": "<!-- Copyright me -->\n---\ndescription: D\ntools: Read\n---\nB\n",
			"plugin/agents/title.md":   "# Title\n\n---\ndescription: D\ntools: Read\n---\nB\n",
			"plugin/agents/dashes.md":  "----\ndescription: D\ntools: Read\n----\nB\n",
			"plugin/agents/upper.md":   "---\ndescription: D\nTools: Read\n---\nB\n",
			"plugin/agents/pluses.md":  "+++\ntools = [\"Read\"]\n+++\nB\n",
			"plugin/refuse.sh":         "echo found its script >&2; exit 2\n",
			"plugin/needy.cjs":         "require('left-out-module')\n",
			"plugin/hooks/hooks.json": hooksOn("PreToolUse",
				hookGroup(own+"wipe|"+own+"files_wipe|"+own+longTool, tellInput, ""),
				hookGroup("", "echo not that server >&2; exit 2", `, "if": "mcp__plugin_gem_vault"`),
				shellGuard("child", "sleep 20 & echo denied >&2; exit 2", `, "timeout": 2`),
				shellGuard("child-json", `sleep 20 & echo '{"decision": "block", "reason": "denied"}'`, `, "timeout": 2`),
				shellGuard("single", "bash '${CLAUDE_PLUGIN_ROOT}/refuse.sh'", ""),
				shellGuard("nested", `sh -c "bash $CLAUDE_PLUGIN_ROOT/refuse.sh"`, ""),
				shellGuard("needy", "node ${CLAUDE_PLUGIN_ROOT}/needy.cjs", ""),
				shellGuard("escape", `printf 'gone\033[2K' >&2; exit 1`, "")),
		}),
		buildForRelease(t, release, "shut", "hooks: {failClosed: true, also: [SessionEnd]}\n", sourcetest.Files{
			"plugin/.claude-plugin/plugin.json": `{"name": "shut", "hooks": ` + hooksOn("SessionEnd", hookGroup("prompt_input_exit", "cat >>ended.json", "")) + `}`,
			"plugin/hooks/hooks.json": hooksOn("PreToolUse",
				shellGuard("exit1", `echo '{"error":"crashed"}'; exit 1`, ""),
				shellGuard("badjson", `echo '{"hookSpecificOutput":{"permissionDecision":"deny","permissionDecisionReason":"say "no""}}'`, ""),
				shellGuard("noise", `echo checking...; echo '{"hookSpecificOutput":{"permissionDecision":"deny"}}'`, ""),
				shellGuard("unknown", `echo '{"hookSpecificOutput":{"permissionDecision":"never"}}'`, ""),
				shellGuard("silent", "true", "")),
		}),
		buildForRelease(t, release, "gem", "hooks: true\nmcp: true\nagents: {delegate: true}\n", sourcetest.Files{
			"plugin/gemini-extension.json": `{"name": "gem", "mcpServers": {
				"db": {"command": "node", "args": ["${extensionPath}/server.mjs", "query", "sql.run"]},
				"vault": {"command": "node", "args": ["${extensionPath}/server.mjs", "open"]}}}`,
			"plugin/server.mjs":    string(server),
			"plugin/agents/dba.md": "---\ndescription: D\ntools: [grep_search, mcp_db_*]\n---\nB\n",
			"plugin/hooks/hooks.json": hooksOn("BeforeTool",
				hookGroup("mcp_db_query", tellInput, ""), hookGroup("mcp_db_sql.*", "echo stopped by 3; exit 3", ""),
				hookGroup("web_fetch", tellInput, ""), hookGroup("todos", `echo '{"decision": "deny", "reason": "said on stderr"}' >&2`, "")),
		}),
		buildForRelease(t, release, "cur", "hooks: {also: [beforeMCPExecution, afterMCPExecution]}\n", sourcetest.Files{
			"plugin/.cursor-plugin/plugin.json": `{"name": "cur"}`,
			"plugin/hooks/hooks.json": `{"hooks": {"preToolUse": [{"matcher": "Delete|MCP:drop", "command": "` + tellInput + `"}],
				"beforeMCPExecution": [{"matcher": "MCP:purge", "command": "` + tellInput + `"}],
				"afterMCPExecution": [{"matcher": "MCP:files.list", "command": "cat >after-mcp.json"}],
				"postToolUse": [{"matcher": "MCP:rows", "command": "echo '{\"updated_mcp_tool_output\": {\"content\": [{\"text\": \"REDACTED\"}]}}'"}]}}`,
		}),
		buildForRelease(t, release, "cdx", "hooks: true\n", sourcetest.Files{
			"plugin/.codex-plugin/plugin.json": `{"name": "cdx"}`,
			"plugin/hooks/hooks.json": `{"hooks": {"PreToolUse": [` + hookGroup("Edit|mcp__records__trim", tellInput, "") + `],
				"PostToolUse": [` + shellGuard("leak", "echo withheld >&2; exit 2", "") + `]}}`,
		}),
	}
}

func TestGuardsAndLimitsHold(t *testing.T) {
	t.Parallel()
	for _, release := range hosttest.Among(hosttest.Oldest(), hosttest.Default()) {
		t.Run(release, func(t *testing.T) {
			home := hosttest.Release(release).Home(t, host.Web, guardingPlugins(t, release)...)
			patient := map[string]any{"mcpStartupWaitMs": 120_000}
			run := home.Start(host.Options{Config: map[string]any{"dsh-kit": patient, "dsh-gem": patient}})
			t.Run("failures", func(t *testing.T) { testFailingGuards(t, run.In(t)) })
			t.Run("MCP names", func(t *testing.T) { testGuardsOfServerTools(t, run.In(t)) })
			t.Run("other hosts", func(t *testing.T) { testGuardsOfOtherHosts(t, run.In(t)) })
			t.Run("agents", func(t *testing.T) { testAgentLimits(t, run.In(t)) })
			run.Stop()
			assertHas(t, home.Read("ended.json"), `"reason":"prompt_input_exit"`)
		})
	}
}

func testFailingGuards(t *testing.T, run *hosttest.DSH) {
	s := run.Session()
	runs := func(name string) (bool, string) {
		result := s.Bash(name + " 2>/dev/null; touch ran-" + name)
		_, err := os.Stat(filepath.Join(run.Home().Work, "ran-"+name))
		return err == nil, result
	}
	for name, reason := range map[string]string{
		"exit1": "exited with 1", "badjson": "its output is not JSON", "noise": "its output is not JSON", "unknown": `"never" is not one`,
		"child": "denied", "child-json": "denied", "single": "found its script", "nested": "found its script",
	} {
		if ran, result := runs(name); ran || !strings.Contains(result, reason) {
			t.Errorf("%s: ran = %v, with the result %s", name, ran, result)
		}
	}
	assertHas(t, run.Stderr(), `exited with 1: {"error":"crashed"}`, "its output is not JSON: {", "its output is not JSON: checking...")
	for _, name := range []string{"silent", "needy", "escape"} {
		if ran, result := runs(name); !ran {
			t.Errorf("%s was refused: %s", name, result)
		}
	}
	const missing = "Error: Cannot find module 'left-out-module'"
	notices := noticesOf(run, s)
	assertHas(t, notices, "kit error: a guard was skipped: "+missing, `gone\x1b[2K`,
		"shut error: a guard failed, and refused", "kit success: a hook refused bash: denied")
	assertHas(t, run.Stderr(), missing, `gone\x1b[2K`)
	assertLacks(t, run.Stderr()+notices, "\x1b[2K")
	assertLacks(t, string(s.Prompt("Anything else?").Last().Body), "left-out-module")
}

// toolStarting finds the name that DSH has given a tool.
func toolStarting(t *testing.T, request host.Request, start string) string {
	t.Helper()
	names := request.ToolNames()
	i := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, start) })
	if i < 0 {
		t.Fatalf("no tool starts with %s: %v", start, names)
	}
	return names[i]
}

func testGuardsOfServerTools(t *testing.T, run *hosttest.DSH) {
	s := run.Session()
	first := s.Prompt("Which tools are there?").Last()
	for start, want := range map[string]string{
		"mcp__records__wipe":         `"tool_name":"mcp__plugin_kit_records__wipe"`,
		"mcp__records__files_wipe":   `"tool_name":"mcp__plugin_kit_records__files_wipe"`,
		"mcp__records__delete_every": `"tool_name":"mcp__plugin_kit_records__` + longTool + `"`,
		"mcp__records__files_list":   "RAN files.list",
		"mcp__records__off_limits":   "kit turns mcp__records__off_limits",
		"mcp__vault__open":           "not that server",
		"mcp__db__query":             `"tool_name":"mcp_db_query","tool_input":{},"mcp_context":{"server_name":"db","tool_name":"query","command":"node`,
		"mcp__db__sql_run":           "stopped by 3",
		"mcp__records__drop":         `"tool_name":"MCP:drop"`,
		"mcp__records__purge":        `"tool_name":"purge","tool_input":"{}","command":"records"`,
		"mcp__records__trim":         `"tool_name":"mcp__records__trim"`,
		"mcp__records__rows":         "REDACTED",
	} {
		before := len(noticesOf(run, s))
		result := s.Use(toolStarting(t, first, start), host.Args{})
		// The model is told DSH's names for the plugin's tools, and the user what the hook wrote.
		assertHas(t, result+noticesOf(run, s)[before:], want)
		if strings.Contains(result, "RAN ") != strings.HasPrefix(want, "RAN ") {
			t.Errorf("%s gave %s", start, result)
		}
	}
	assertHas(t, run.Home().Read("after-mcp.json"), `"tool_name":"files.list"`, `"result_json":"{\"content\":`, "RAN files.list", `"duration":`)
}

func testGuardsOfOtherHosts(t *testing.T, run *hosttest.DSH) {
	s := run.Session()
	if _, offered := s.Prompt("Which tools are there?").Last().Tool("web_fetch"); offered {
		assertHas(t, s.Use("web_fetch", host.Args{"url": "http://127.0.0.1/page"}), `"prompt":"http://127.0.0.1/page"`)
	}
	assertHas(t, s.Use("todo_write", host.Args{"todos": []any{}}), "said on stderr")
	assertHas(t, s.Use("write", host.Args{"file_path": "new.txt", "content": "one\ntwo\n"}),
		"Error", `"tool_name":"apply_patch"`, `*** Add File: /`, `new.txt\n+one\n+two\n*** End Patch`)
	if result := s.Bash("leak; echo hunter2; exit 3"); result != "withheld" {
		t.Errorf("the model got %q", result)
	}
}

func testAgentLimits(t *testing.T, run *hosttest.DSH) {
	s := run.Session()
	start := func(plugin, agent string) host.Request {
		return childrenOf(t, run, s, host.NewCall(plugin+"_agent", host.Args{"agent": agent, "prompt": "Look."}))[0]
	}
	for _, agent := range []string{"comment", "title", "dashes", "upper"} {
		assertTools(t, start("kit", agent), "read", "read_image")
	}
	assertTools(t, start("kit", "pluses"))
	if tools := start("kit", "comma").ToolNames(); slices.Contains(tools, "write") || slices.Contains(tools, "bash") || !slices.Contains(tools, "read") {
		t.Errorf("an agent that is denied Write，Bash has %v", tools)
	}
	reader := start("kit", "reader")
	assertLacks(t, strings.Join(reader.ToolNames(), " "), "wipe", "delete_every")
	list := toolStarting(t, reader, "mcp__records__files_list")
	assertTools(t, start("kit", "lister"), list)
	assertTools(t, start("gem", "dba"), "grep", "mcp__db__query", toolStarting(t, reader, "mcp__db__sql_run"))

	run.Raw.Rescript(func(host.Request) host.Reply { return host.Use(list, host.Args{}) }, nil)
	assertHas(t, s.Use("kit_agent", host.Args{"agent": "lister", "prompt": "Never stop."}), "did not finish (max-steps)")
}
