package acceptance

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/source/sourcetest"
)

// findingsOf builds a Claude Code plugin, and gives its diagnostics and all the text of its package.
func findingsOf(t *testing.T, lines string, files sourcetest.Files) (findings, contents string) {
	t.Helper()
	files["plugin/.claude-plugin/plugin.json"] = `{"name": "kit"}`
	result, err := tryBridged(t, "kit", lines, files, generator.Options{})
	for _, d := range result.Diagnostics {
		findings += d.Error() + " " + d.Hint + " " + d.Text + "\n"
	}
	if err != nil {
		return findings, ""
	}
	err = filepath.WalkDir(result.Packages[0].Dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(path)
		contents += string(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return findings, contents
}

func TestHooksThatCannotBeHonouredAreLeftOff(t *testing.T) {
	for _, c := range []struct{ event, handler, want string }{
		{"FileChanged", `"command": "true"`, "the package runs no hook of that event"},
		{"preToolUse", `"command": "true"`, "spells that event PreToolUse"},
		{"PreCompact", `"command": "true"`, "hooks.also does not list PreCompact"},
		{"Stop", `"type": "prompt", "prompt": "Done?"`, "hooks.also does not list prompt"},
		{"SessionEnd", `"type": "http", "url": "https://a.test"`, "hooks.also does not list SessionEnd or http"},
		{"Stop", `"type": "http", "url": "file:///a"`, "not an http or https address"},
		{"Stop", `"type": "agent"`, "it has no prompt"},
		{"Stop", `"type": "mcp_tool"`, "runs only: command, http, prompt, agent"},
		{"SessionStart", `"type": "prompt", "prompt": "Ready?"`, "has no effect on this event"},
		{"Notification", `"command": "true", "matcher": "auth_success"`, "nothing in DSH matches auth_success"},
		{"PermissionRequest", `"command": "true", "matcher": "ExitPlanMode"`, "nothing in DSH matches ExitPlanMode"},
		{"Stop", `"command": "true", "if": "Bash(x)"`, "never runs it on this event"},
		{"Stop", `"command": "true", "shell": "powershell"`, "only bash is run"},
		{"Stop", `"command": "bash \"${CLAUDE_PLUGIN_ROOT}/lost.sh\""`, "its script lost.sh is not in the payload"},
		{"Stop", `"command": "x", "args": ["${user_config.key}"]`, "user_config"},
		{"PreToolUse", `"command": "true", "matcher": "NotebookEdit"`, "nothing in DSH matches NotebookEdit"},
		{"PreToolUse", `"command": "true", "matcher": "^Notebook"`, "nothing in DSH matches ^Notebook"},
		{"PreToolUse", `"command": "true", "matcher": "Bash(("`, "not a valid regular expression"},
		{"PreToolUse", `"command": "true", "matcher": {"tool": "Bash"}`, "it would run too often"},
		{"PreToolUse", `"command": "true", "if": "WebFetch(domain:a.test)"`, "it would run too often"},
	} {
		findings, contents := findingsOf(t, "hooks: true\n", sourcetest.Files{
			"plugin/hooks/hooks.json": `{"hooks": {"` + c.event + `": [{"hooks": [{` + c.handler + `}]}]}}`,
		})
		assertHas(t, findings, "hooks.json:1:", "warning[hook-left-off]", c.want)
		if !strings.Contains(contents, `"hooks": [],`) {
			t.Errorf("the hook %s is on", c.handler)
		}
	}
}

func TestAHookThatCallsAServersToolCanBeExcluded(t *testing.T) {
	files := sourcetest.Files{"plugin/hooks/hooks.json": `{"hooks": {"Stop": [{"command": "log-it"}, {"type": "mcp_tool", "server": "db", "tool": "scan"}]}}`}
	findings, contents := findingsOf(t, "hooks: {exclude: [scan of db]}\n", files)
	assertLacks(t, findings, "warning", "error")
	assertHas(t, contents, `"label": "log-it"`)
}

func TestAHookForAnAgentThatNeverStartsIsNamed(t *testing.T) {
	files := sourcetest.Files{
		"plugin/agents/reviewer.md": skillWith(""),
		"plugin/hooks/hooks.json": hooksOn("SubagentStop",
			hookGroup("kit:reviewer", "check-it", ""), hookGroup("Explore", "note-it", ""), hookGroup("general-purpose|Plan", "log-it", "")),
	}
	findings, _ := findingsOf(t, "hooks: true\n", files)
	assertHas(t, findings, "hook is left off: without agents.delegate", "Explore matches neither DSH's own subagent")
	findings, contents := findingsOf(t, "hooks: true\nagents: {delegate: true}\n", files)
	assertLacks(t, findings, "left off", "reviewer matches", "Plan matches")
	assertHas(t, contents, `"label": "check-it"`)
}

func TestGeminisMatcherNamesTheWordsThatMatchNothing(t *testing.T) {
	findings, _ := builtServers(t, "hooks: true", "", sourcetest.Files{
		"plugin/gemini-extension.json": `{"name": "kit"}`,
		"plugin/hooks/hooks.json":      hooksOn("BeforeTool", hookGroup("shell|save_memory|mcp_db_query", "true", "")),
	})
	assertHas(t, findings, "none of DSH's own tools matches save_memory ")
}

func TestAnImportFromAWorkspaceSaysWhyNothingInstallsIt(t *testing.T) {
	findings, _ := findingsOf(t, "hooks: true\n", sourcetest.Files{
		"plugin/hooks/hooks.json": hooksOn("Stop", hookGroup("", "node ${CLAUDE_PLUGIN_ROOT}/stop.js", "")),
		"plugin/stop.js":          "require('kit-core')\n",
		"plugin/package.json":     `{"workspaces": ["core"]}`,
	})
	assertHas(t, findings, "warning[script-import]", "npm cannot be used while package.json has workspaces")
}

func TestHookSelection(t *testing.T) {
	files := sourcetest.Files{
		"plugin/commands/go.md": "Go.\n",
		"plugin/hooks/hooks.json": `{"hooks": {
			"PreToolUse": [{"matcher": "Bash|NotebookEdit", "hooks": [{"command": "guard-it"}]}, {"matcher": "^(?!Read)", "hooks": [{"command": "log-it"}]}],
			"Stop": [{"hooks": [{"command": "loop-it"}]}]}}`,
	}
	findings, contents := findingsOf(t, "hooks: {events: [PreToolUse], exclude: [log-it]}\n", files)
	assertHas(t, findings, "note[hook-partial]: in this PreToolUse hook, nothing in DSH matches NotebookEdit")
	assertHas(t, contents, `"label": "guard-it"`, `"safety": true`, "hooks.events does not list it", "hooks.exclude leaves it out")
	assertLacks(t, contents, `"label": "log-it"`, `"label": "loop-it"`)
	_, contents = findingsOf(t, "hooks: true\n", files)
	assertHas(t, contents, `"label": "log-it"`)
	_, contents = findingsOf(t, "", files)
	assertHas(t, contents, "the spec does not turn hooks on")
	assertLacks(t, contents, `"label": "guard-it"`)
	findings, _ = findingsOf(t, "hooks: {events: [PreTooluse], exclude: [nothing], stopLimit: -1, also: [header]}\n", files)
	assertHas(t, findings, "upstream has no PreTooluse hook", `no hook's command holds "nothing"`, "stopLimit is negative", `did you mean "headers"`)
}

func TestAHooksCredentialReachesNoPackage(t *testing.T) {
	const key = "q7Hs93KdLw02MzXp81VbTn56"
	for _, handler := range []string{
		`"type": "http", "url": "https://a.test", "headers": {"Authorization": "Bearer ` + key + `"}`,
		`"type": "http", "url": "https://a.test/?token=` + key + `"`,
		`"command": "true", "env": {"API_KEY": "` + key + `"}`,
	} {
		files := sourcetest.Files{"plugin/commands/go.md": "Go.\n", "plugin/hooks/hooks.json": `{"hooks": {"Stop": [{` + handler + `}]}}`}
		findings, _ := findingsOf(t, "hooks: {also: [http]}\n", files)
		assertHas(t, findings, "error[mcp-secret]")
		_, contents := findingsOf(t, "hooks: false\n", files)
		assertHas(t, contents, "REDACTED")
		assertLacks(t, findings+contents, key)
	}
}

func TestHooksInHeadersRunOnlyIfTheSpecSaysSo(t *testing.T) {
	const guard = "hooks:\n  PreToolUse:\n    - hooks: [{type: command, command: %s}]\n"
	files := sourcetest.Files{
		"plugin/skills/a/SKILL.md": skillWith(fmt.Sprintf(guard, "guard-it")),
		"plugin/skills/b/SKILL.md": "\ufeff" + strings.ReplaceAll(skillWith(fmt.Sprintf(guard, "saved-on-windows")), "\n", "\r\n"),
		"plugin/skills/c/SKILL.md": skillWith(fmt.Sprintf(guard, `"bash ${CLAUDE_SKILL_DIR}/lost.sh"`)),
		"plugin/skills/d/SKILL.md": skillWith("hooks:\n  Stop: &a [{command: aliased}]\n  PreToolUse: *a\n"),
		"plugin/agents/e.md":       skillWith(fmt.Sprintf(guard, "of-an-agent")),
	}
	findings, contents := findingsOf(t, "hooks: true\n", files)
	assertHas(t, findings, "a/SKILL.md:3:1: warning[restriction-not-enforced]", "add headers to hooks.also")
	assertLacks(t, contents, `"label": "guard-it"`)
	findings, contents = findingsOf(t, "hooks: {also: [headers]}\n", files)
	assertHas(t, contents, `"label": "guard-it"`, `"label": "saved-on-windows"`, `"safety": true`)
	assertHas(t, findings, "c/SKILL.md:3:1: warning[hook-left-off]", "its script skills/c/lost.sh is not in the payload",
		"d/SKILL.md:3:1: warning[restriction-not-enforced]", "without agents.delegate")
	assertLacks(t, findings, "a/SKILL.md", "b/SKILL.md")
}

func TestOnlyUsableServersMakeAPackage(t *testing.T) {
	const unusable = `"old": {"type": "sse", "url": "https://a.test/sse"}, "login": {"url": "https://a.test", "oauth": {}},
		"helped": {"url": "https://b.test", "headersHelper": "./token.sh"},
		"lost": {"command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/server.js"]}`
	files := sourcetest.Files{"plugin/.mcp.json": "{" + unusable + "}"}
	findings, _ := findingsOf(t, "mcp: true\n", files)
	assertHas(t, findings, "old is left off: it uses SSE", "login is left off: it needs an OAuth login", "server.js is not in the payload",
		"helped is left off: its headersHelper is not run", "spec-empty")

	findings, contents := findingsOf(t, "mcp: {use: [], servers: {login: {headers: {Authorization: \"Bearer ${LOGIN_TOKEN}\"}}, helped: {headers: {X-Key: \"${KEY}\"}}}}\n", files)
	assertLacks(t, findings, "warning", "error")
	assertHas(t, contents, `"url": "https://a.test"`, `"url": "https://b.test"`, "before DSH starts, or MCP server login stays off", "mcp.use does not list it")
}

func TestBadServersOfTheSpec(t *testing.T) {
	findings, _ := findingsOf(t, `mcp:
  use: [nowhere]
  servers:
    "a b": {command: x}
    neither: {}
    bound: {url: "https://a.test", session: true}
    headed: {command: x, headers: {A: b}}
    schemeless: {url: a.test}
    leaky: {command: x, env: {API_KEY: hunter2}}
`, sourcetest.Files{})
	assertHas(t, findings, `no MCP server "nowhere"`, "a b has a name that DSH refuses", "neither needs either a command or a url",
		"bound has a url, so it takes no", "headed has a command", "schemeless cannot run", "port.yaml:13:5: error[mcp-secret]", "${LEAKY_API_KEY}")
	assertLacks(t, findings, "hunter2")
	findings, _ = findingsOf(t, "mcp: {servers: {a: {command: x, session: {arguments: {task: idd}}}}}\n", sourcetest.Files{})
	assertHas(t, findings, "error[", "idd")
}

func TestNoSecretReachesAPackage(t *testing.T) {
	const secret, atBuild = "s3cr3t-of-upstream", "known-only-at-build"
	t.Setenv("MY_KEY", atBuild)
	files := sourcetest.Files{
		"plugin/commands/go.md": "Go.\n",
		"plugin/notes.txt":      "The key is " + secret,
		"plugin/.mcp.json": `{"db": {"command": "db", "args": ["--password", "pw-` + secret + `"], "env": {"API_KEY": "` + secret + `", "K": "${MY_KEY}"}},
			"web": {"url": "https://a.test/?token=` + secret + `", "headers": {"Authorization": "Bearer ` + secret + `"}},
			"off": {"command": "x", "disabled": true, "env": {"TOKEN": "short-one"}}}`,
	}
	findings, contents := findingsOf(t, "mcp: true\n", files)
	assertHas(t, findings, "warning[mcp-secret]")
	assertHas(t, contents, "${DB_API_KEY}", "${DB_PASSWORD}", "Bearer ${WEB_TOKEN}", "The key is REDACTED")
	_, unmounted := findingsOf(t, "", files)
	assertHas(t, unmounted, "the spec does not turn mcp on")
	for _, value := range []string{secret, atBuild, "short-one"} {
		if strings.Contains(findings+contents+unmounted, value) {
			t.Errorf("%s is in the package or the diagnostics", value)
		}
	}
	files["plugin/commands/go.md"] = "Go.\n\nUse " + secret + ".\n"
	findings, _ = findingsOf(t, "mcp: true\n", files)
	assertHas(t, findings, "error[mcp-secret]: commands/go.md repeats a credential")
}

func TestBridgesBuildForEveryLine(t *testing.T) {
	files := claudeHooksFixture(t)
	files["plugin/.mcp.json"] = `{"shared": {"command": "node"}}`
	const lines = "hooks: true\nskills: {prefix: kit-}\nagents: {delegate: true}\nmcp: {servers: {bound: {command: node, session: true}}}\n"
	result, err := tryBridged(t, "kit", lines, files, generator.Options{DSH: "all"})
	if err != nil || len(result.Packages) != len(generator.Lines()) {
		t.Errorf("built %d packages: %v", len(result.Packages), err)
	}
}
