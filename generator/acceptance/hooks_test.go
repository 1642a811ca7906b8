package acceptance

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

// guardScript knows only upstream's names, and lets all else pass.
const guardScript = `#!/bin/bash
input=$(cat)
[[ $input == *'"tool_name":"Bash"'* ]] || exit 0
[[ $input == *forbidden* ]] || exit 0
echo "not with the Bash tool" >&2
exit 2
`

// hastyPlugin decides tool calls before the hooks see them, and does not pass them on.
const hastyPlugin = `export function apply(ctx) {
  globalThis.hurry = () => ctx.on('tools/pre-execute', async () => ({ kind: 'allow' }), { prepend: true })
}`

func claudeHooksFixture(t *testing.T) sourcetest.Files {
	group := func(tag, matcher, options string) string {
		return probeGroup("CLAUDE_PLUGIN_ROOT", tag, matcher, options)
	}
	return sourcetest.Files{
		"plugin/.claude-plugin/plugin.json": `{"name": "kit"}`,
		"plugin/skills/plan/SKILL.md":       "---\nname: plan\ndescription: Plans.\n---\nPlan.\n",
		"plugin/agents/scout.md":            "---\nname: scout\ndescription: Scouts.\n---\nScout.\n",
		"plugin/probe.mjs":                  probeScript(t),
		"plugin/guard.sh":                   guardScript,
		"plugin/hooks/hooks.json": `{"hooks": {
			"SessionStart": [` + group("start", "startup|compact", "") + `,` + group("resumed", "resume", "") + `],
			"UserPromptSubmit": [` + group("prompt", "", "") + `],
			"PreToolUse": [
				{"matcher": "Bash|Write", "hooks": [{"type": "command", "command": "${CLAUDE_PLUGIN_ROOT}/guard.sh"}]},
				{"hooks": [{"type": "command", "command": "python3 ${CLAUDE_PLUGIN_ROOT}/lost.py"}]},
				{"matcher": "Grep", "hooks": [{"type": "command", "command": "no-such-program", "args": []}]},
				{"matcher": "Skill", "hooks": [{"type": "command", "command": "node", "args": ["${CLAUDE_PLUGIN_ROOT}/probe.mjs", "exec"]}]},
				` + group("before", "Bash|Write|Task", "") + `,` + group("slow", "Glob", `, "timeout": 1`) + `,
				` + group("push", "Bash", `, "if": "Bash(git push:*)"`) + `,` + group("typed", "", `, "if": "Edit(*.ts)"`) + `],
			"PostToolUse": [` + group("after", "Bash", "") + `,` + group("later", "TodoWrite", `, "asyncRewake": true`) + `],
			"PostToolUseFailure": [` + group("failed", "*", "") + `],
			"SubagentStart": [` + group("born", "^kit:scout$", "") + `],
			"SubagentStop": [` + group("done", "", "") + `],
			"Stop": [` + group("stop", "", "") + `]}}`,
	}
}

func specific(fields string) hookOrder {
	return hookOrder{Stdout: `{"hookSpecificOutput": {` + fields + `}}`}
}

func TestClaudeHooks(t *testing.T) {
	t.Parallel()
	built := buildBridged(t, "kit", "hooks: {stopLimit: 3}\nskills: {prefix: kit-}\nagents: {delegate: true}\n", claudeHooksFixture(t))
	home := hosttest.Headless(t, built.Tarball)
	dsh := home.Start(host.Options{
		Drivers: []string{hastyPlugin, otherWriteTools},
		Approve: saysYes,
	})
	var started hookedSession
	var transcript string
	t.Run("start", func(t *testing.T) {
		started = newHookedSession(t, dsh, hookOrders{
			"start":  specific(`"additionalContext": "Load kit:plan with the Skill tool, not kit:planet. {{Braces}} stay."`),
			"prompt": {Stdout: "Plain words about TodoWrite.\n"},
		})
		first := started.Prompt("hello").Requests
		assertHas(t, first[0].UserText(), "Load kit-plan with the skill tool, not kit:planet. {{Braces}} stay.", "Plain words about todo_write.")
		env := started.last("start", `"source":"startup"`, `"hook_event_name":"SessionStart"`, `"session_id":"`+started.ID).Env
		if env["CLAUDE_PROJECT_DIR"] != started.work || env["DEEPSEEK_API_KEY"] != "" || env["CURSOR_PLUGIN_ROOT"] != "" || len(first) != 1 {
			t.Errorf("%d requests, in the environment %v", len(first), env)
		}
		started.Prompt("again", host.Say(strings.Repeat("Something to summarise. ", 500)))
		started.last("prompt", `"prompt":"again"`)
		started.wantRuns("start", 1)
		started.Command("/compact")
		started.Prompt("and again")
		started.last("start", `"source":"compact"`)
		started.wantRuns("resumed", 0)
		transcript = filepath.Dir(filepath.Dir(env["CLAUDE_ENV_FILE"]))
	})
	t.Run("prompts", func(t *testing.T) { testPromptHooks(t, dsh) })
	t.Run("guards", func(t *testing.T) { testGuardHooks(t, dsh) })
	t.Run("in another folder", func(t *testing.T) { testHooksAfterAMove(t, dsh) })
	t.Run("conditions", func(t *testing.T) { testHookConditions(t, dsh) })
	t.Run("results", func(t *testing.T) { testResultHooks(t, dsh) })
	t.Run("stops", func(t *testing.T) { testStopHooks(t, dsh) })
	t.Run("subagents", func(t *testing.T) { testSubagentHooks(t, dsh) })
	t.Run("a plugin that answers first", func(t *testing.T) {
		dsh.In(t).Eval("globalThis.hurry()", nil)
		assertHas(t, newHookedSession(t, dsh, nil).Bash("echo forbidden"), "not with the bash tool")
	})
	dsh.Stop()
	if _, err := os.Stat(transcript); !os.IsNotExist(err) {
		t.Errorf("the transcripts in %s outlive DSH: %v", transcript, err)
	}
}

func testPromptHooks(t *testing.T, dsh *hosttest.DSH) {
	s := newHookedSession(t, dsh, hookOrders{"start": {Stdout: "Welcome."}, "prompt": {Exit: 2, Stderr: "no secrets"}})
	s.Send("my password")
	assertHas(t, s.Idle(), "a hook refused the prompt: no secrets")
	s.order(nil)
	said := s.Prompt("something else").Last().UserText()
	assertHas(t, said, "Welcome.")
	assertLacks(t, said, "my password")
}

func testGuardHooks(t *testing.T, dsh *hosttest.DSH) {
	s := newHookedSession(t, dsh, nil)
	assertHas(t, s.Bash("touch forbidden"), "Error", "not with the bash tool")
	sourcetest.Write(t, s.work, sourcetest.Files{"sub/deep/empty": ""})
	symlink(t, filepath.Join(s.work, "sub", "deep"), filepath.Join(s.work, "link"))
	s.Use("write", host.Args{"file_path": "link/../either", "content": "x"})
	var seen strings.Builder
	for _, run := range s.runs("before") {
		seen.Write(run.Input)
	}
	assertHas(t, seen.String(), `"`+filepath.Join(s.work, "either"), `"`+filepath.Join(s.work, "sub", "either"))
	s.Use("write", host.Args{"file_path": "sub/../a.txt", "content": "x"})
	s.last("before", `"tool_name":"Write"`, `"file_path":"`+filepath.Join(s.work, "a.txt"))
	s.Use("str_replace_editor", host.Args{"command": "create", "path": filepath.Join(s.work, "b.txt"), "file_text": "by the editor"})
	s.last("before", `"tool_name":"Write"`, `"content":"by the editor"`)
	s.Use("apply_patch", host.Args{"input": "*** Begin Patch\n*** Add File: c.txt\n+by a\n+patch\n*** End Patch"})
	s.last("before", `"tool_name":"Write"`, `"content":"by a\npatch\n"`, `"file_path":"`+filepath.Join(s.work, "c.txt"))
	s.Use("skill", host.Args{"name": "kit-plan"})
	s.last("exec", `"skill":"kit:plan"`)

	for file, order := range map[string]hookOrder{
		"denied":    specific(`"permissionDecision": "deny", "permissionDecisionReason": "no"`),
		"old-form":  {Stdout: `{"decision": "block", "reason": "no"}`},
		"exit-wins": {Stdout: specific(`"permissionDecision": "allow"`).Stdout, Exit: 2},
		"declined":  specific(`"permissionDecision": "ask", "permissionDecisionReason": "say no"`),
		"halted":    {Stdout: `{"continue": false, "stopReason": "enough"}`},
		"ok-asked":  specific(`"permissionDecision": "ask", "permissionDecisionReason": "say yes"`),
		"ok-crash":  {Exit: 1, Stderr: "it broke"},
	} {
		s.order(hookOrders{"before": order})
		s.Send("go", host.Use("bash", host.Args{"command": "touch " + file, "description": "d"}))
		s.Idle()
		if s.has(file) != strings.HasPrefix(file, "ok-") || s.has("forbidden") {
			t.Errorf("%s: made = %v", file, s.has(file))
		}
	}
	s.order(hookOrders{"before": specific(`"updatedInput": {"command": "touch safe"}`), "slow": {Hang: true}})
	assertHas(t, s.Bash("touch unsafe"), `{"command":"touch safe"}`)
	if s.Bash("touch safe"); s.has("unsafe") || !s.has("safe") {
		t.Error("the call that the hook wanted is not the one that ran")
	}
	assertHas(t, s.Use("glob", host.Args{"pattern": "*.txt"}), "a.txt")
	assertHas(t, s.Use("grep", host.Args{"pattern": "x"}), "no-such-program failed, so this is refused")
	assertHas(t, dsh.Stderr(), "exited with 1: it broke", "slow failed: it was stopped after 1 s", "a hook ended the turn: enough")
	assertHas(t, s.Use("kit_status", host.Args{}), "its script lost.py is not in the payload")
}

func testHooksAfterAMove(t *testing.T, dsh *hosttest.DSH) {
	s := newHookedSession(t, dsh, nil)
	project, sub := s.work, filepath.Join(s.work, "sub")
	s.Use("write", host.Args{"file_path": "sub/first.txt", "content": "x"})
	changeDirectory(t, s.Session, "sub")
	// The probe keeps its records in the folder that it runs in.
	s.work = sub
	s.Use("write", host.Args{"file_path": "a.txt", "content": "x"})
	run := s.last("before", `"cwd":"`+sub+`"`, `"file_path":"`+filepath.Join(sub, "a.txt"))
	assertHas(t, run.Transcript, `"file_path":"`+filepath.Join(sub, "first.txt"), `"file_path":"`+filepath.Join(sub, "a.txt"))
	if got := run.Env["CLAUDE_PROJECT_DIR"]; got != project {
		t.Errorf("the project is %s, want %s", got, project)
	}

	if err := os.RemoveAll(sub); err != nil {
		t.Fatal(err)
	}
	s.work = project
	s.Prompt("the folder is gone")
	s.last("prompt", `"prompt":"the folder is gone"`, `"cwd":"`+project+`"`)
}

func testHookConditions(t *testing.T, dsh *hosttest.DSH) {
	s := newHookedSession(t, dsh, hookOrders{"push": {Exit: 2, Stderr: "no pushing"}})
	assertHas(t, s.Bash("true && A=b git push origin"), "no pushing")
	assertLacks(t, s.Bash("echo 'a; git push'"), "no pushing")
	s.Use("write", host.Args{"file_path": ".src/a.ts", "content": "x"})
	s.Use("write", host.Args{"file_path": "a.tsx", "content": "x"})
	s.wantRuns("typed", 1)
}

func testResultHooks(t *testing.T, dsh *hosttest.DSH) {
	s := newHookedSession(t, dsh, hookOrders{"before": specific(`"additionalContext": "Mind the step."`), "after": {Exit: 2, Stderr: "Lint failed."}})
	last := s.Prompt("go", host.Use("bash", host.Args{"command": "echo out", "description": "d"})).Last()
	assertHas(t, last.LastResults()[0].Text, "out")
	assertHas(t, last.UserText(), "Mind the step.", "Lint failed.")
	run := s.last("after", `"stdout":"out\n"`, `"tool_use_id":"`)
	assertHas(t, run.Transcript, `"type":"tool_use"`, `"name":"Bash"`, `"message":{"role":"user","content":"go"}`)

	s.order(hookOrders{"after": specific(`"updatedToolOutput": {"stdout": "[hidden]"}`), "later": {Exit: 2, Stderr: "Look again."}})
	assertLacks(t, s.Bash("echo hunter2"), "hunter2")
	s.Bash("exit 3")
	s.last("failed", `"error":"Exit code 3`)
	s.Bash("echo forbidden")
	s.wantRuns("after", 2)
	s.wantRuns("failed", 1)

	s.Use("todo_write", host.Args{"todos": []any{}})
	dsh.In(t).WaitRequest(func(request host.Request) bool { return strings.Contains(request.UserText(), "Look again.") })
	s.Idle()
}

func testStopHooks(t *testing.T, dsh *hosttest.DSH) {
	s := newHookedSession(t, dsh, hookOrders{"stop": {Stdout: `{"decision": "block", "reason": "Run the tests.", "systemMessage": "Round two"}`, Once: true}})
	requests := s.Prompt("go", host.Say("first"), host.Say("second")).Requests
	assertHas(t, requests[len(requests)-1].UserText(), "Run the tests.")
	run := s.last("stop", `"stop_hook_active":true`, `"last_assistant_message":"second"`)
	assertHas(t, run.Transcript, `"role":"assistant","content":[{"type":"text","text":"second"}]`)
	s.order(hookOrders{"stop": {Exit: 2, Stderr: "Never stop."}})
	if first, capped := len(requests), len(s.Prompt("go on").Requests); first != 2 || capped != 4 {
		t.Errorf("the turns had %d and %d requests, want 2 and 4", first, capped)
	}
	assertHas(t, dsh.Stderr(), "kit: Round two", "hooks.stopLimit")
}

func testSubagentHooks(t *testing.T, dsh *hosttest.DSH) {
	s := newHookedSession(t, dsh, hookOrders{"born": specific(`"additionalContext": "Stay low."`), "done": {Exit: 2, Stderr: "Look twice.", Once: true}})
	s.Use("kit_agent", host.Args{"agent": "scout", "prompt": "look"})
	child := dsh.In(t).WaitRequest(func(request host.Request) bool { return strings.Contains(request.UserText(), "Look twice.") })
	assertHas(t, child.UserText(), "Stay low.")
	s.last("before", `"tool_name":"Task"`, `"subagent_type":"kit:scout"`)
	s.last("done", `"agent_type":"kit:scout"`, `"agent_id":"`+child.Session, `"session_id":"`+s.ID, `"agent_transcript_path":"`)
	s.wantRuns("stop", 1)
	s.Use("subagent", host.Args{"description": "d", "prompt": "look", "run_in_background": false})
	// Later releases run every such subagent in the background.
	hosttest.Eventually(t, "the subagent's second stop", func() bool { return len(s.runs("done")) == 4 })
	s.last("done", `"agent_type":"general-purpose"`)
	s.wantRuns("born", 1)
	s.wantRuns("start", 1)
	s.wantRuns("prompt", 2)
}

func TestCursorAndGeminiHooks(t *testing.T) {
	t.Parallel()
	cursor := buildBridged(t, "cur", "hooks: {also: [headers]}\n", sourcetest.Files{
		"plugin/.cursor-plugin/plugin.json": `{"name": "cur"}`,
		"plugin/skills/careful/SKILL.md":    skillWith(headerHook("PreToolUse", "Glob", `command: "echo still careful >&2; exit 2"`)),
		"plugin/probe.mjs":                  probeScript(t),
		"plugin/hooks/hooks.json": `{"version": 1, "hooks": {
			"sessionStart": [{"command": "node ./probe.mjs c-start"}],
			"beforeShellExecution": [{"command": "node ./probe.mjs c-shell", "matcher": "rm |curl", "failClosed": true}],
			"beforeReadFile": [{"command": "node ./probe.mjs c-read"}],
			"afterFileEdit": [{"command": "node ./probe.mjs c-edit"}],
			"afterAgentResponse": [{"command": "node ./probe.mjs c-said"}],
			"stop": [{"command": "node ./probe.mjs c-stop", "loop_limit": 2}]}}`,
	})
	group := func(tag, matcher string) string { return probeGroup("extensionPath", tag, matcher, "") }
	gemini := buildBridged(t, "gem", "hooks: true\n", sourcetest.Files{
		"plugin/gemini-extension.json": `{"name": "gem"}`,
		"plugin/probe.mjs":             probeScript(t),
		"plugin/hooks/hooks.json": `{"hooks": {
			"SessionStart": [` + group("g-resumed", "resume") + `], "BeforeAgent": [` + group("g-prompt", "") + `],
			"BeforeTool": [` + group("g-before", "write_.*") + `], "AfterTool": [` + group("g-after", "run_shell_command") + `],
			"AfterAgent": [` + group("g-stop", "") + `]}}`,
	})
	home := hosttest.Headless(t, cursor.Tarball, gemini.Tarball)
	dsh := home.Start(host.Options{})
	s := newHookedSession(t, dsh, hookOrders{
		"c-start": {Stdout: `{"additional_context": "From Cursor."}`}, "g-prompt": specific(`"additionalContext": "From Gemini."`),
		"c-stop": {Stdout: `{"followup_message": "Once more."}`},
	})
	requests := s.Prompt("go").Requests
	assertHas(t, requests[0].UserText(), "From Cursor.", "From Gemini.")
	if len(requests) != 3 {
		t.Errorf("a loop_limit of 2 gave %d requests", len(requests))
	}
	s.last("c-stop", `"loop_count":2`, `"status":"completed"`, `"workspace_roots":["`+s.work)
	s.last("c-said", `"text":"done"`)
	s.last("g-stop", `"prompt":"go"`, `"prompt_response":"done"`)
	if got, want := dsh.Stderr(), strings.Repeat("cur: a hook asked the agent to go on: Once more.\n", 2)+"cur: a hook has reached its loop_limit of 2\n"; got != want {
		t.Errorf("stderr has %q, want %q", got, want)
	}

	s.order(hookOrders{"c-shell": {Exit: 1}, "g-after": {Stdout: `{"decision": "deny", "reason": "[withheld]"}`}})
	assertHas(t, s.Bash("rm x"), "so this is refused")
	assertLacks(t, s.Bash("echo hunter2"), "hunter2")
	s.wantRuns("c-shell", 1)
	s.Use("write", host.Args{"file_path": "key.txt", "content": "private"})
	s.last("c-edit", `"new_string":"private"`, `"file_path":"`+s.work)
	s.order(hookOrders{"c-read": {Stdout: `{"permission": "deny", "user_message": "not that"}`}, "g-before": {Exit: 2, Stderr: "no writing"}})
	assertHas(t, s.Use("read", host.Args{"file_path": "key.txt"}), "not that")
	s.last("c-read", `"content":"private"`)
	assertHas(t, s.Use("write", host.Args{"file_path": "b.txt", "content": "x"}), "no writing")
	s.last("g-before", `"tool_name":"write_file"`)

	s.wantRuns("g-resumed", 0)
	s.Use("skill", host.Args{"name": "careful"})
	dsh.Stop()
	resumed := home.Start(host.Options{}).Resume(s.ID)
	assertHas(t, resumed.Use("glob", host.Args{"pattern": "*"}), "still careful")
	assertHas(t, s.last("g-resumed", `"source":"resume"`).Transcript, `"type":"gemini"`)
	s.wantRuns("c-start", 1)
}
