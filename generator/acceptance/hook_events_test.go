package acceptance

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

func skillWith(header string) string {
	return "---\ndescription: A skill.\n" + header + "---\nIts text.\n"
}

// headerHook is the hooks key of a header, with one handler.
func headerHook(event, matcher, handler string) string {
	return fmt.Sprintf("hooks:\n  %s:\n    - matcher: %q\n      hooks: [{%s}]\n", event, matcher, handler)
}

// headerProbes is the hooks key of a header. The probe runs at each event, under a tag that is the event's name.
func headerProbes(events ...string) string {
	var text strings.Builder
	for _, event := range events {
		fmt.Fprintf(&text, "  %s: [%s]\n", event, probeGroup("CLAUDE_PLUGIN_ROOT", event, "", ""))
	}
	return "hooks:\n" + text.String()
}

// eventsPlugin keeps most of its hooks in skills, so that each session sets off only those that it is about.
func eventsPlugin(t *testing.T, release, address string) string {
	const optIns = "headers, http, prompt, agent, UserPromptExpansion, PermissionRequest, PreCompact, PostCompact, PostToolBatch, StopFailure, SessionEnd"
	files := sourcetest.Files{
		"plugin/.claude-plugin/plugin.json": `{"name": "ev"}`,
		"plugin/probe.mjs":                  probeScript(t),
		"plugin/commands/deploy.md":         "Deploy $ARGUMENTS.\n",
		"plugin/commands/freeze.md":         skillWith(headerHook("PreToolUse", "Bash", `command: "echo FROZEN >&2; exit 2"`)),
		"plugin/hooks/hooks.json": `{"hooks": {"SessionStart": [` + hookGroup("", "[ ! -f start.sh ] || . ./start.sh", "") + `],
			"UserPromptExpansion": [` + probeGroup("CLAUDE_PLUGIN_ROOT", "expansion", "deploy", "") + `]}}`,
		"plugin/skills/careful/SKILL.md":     skillWith(headerHook("PreToolUse", "Bash", `command: ./bin/guard.sh`)),
		"plugin/skills/careful/bin/guard.sh": "#!/bin/sh\necho \"GUARD-REFUSED in $(basename \"$CLAUDE_SKILL_DIR\")\" >&2\nexit 2\n",
		"plugin/skills/single/SKILL.md":      skillWith(headerHook("PreToolUse", "Bash", `command: "echo just once >&2; exit 2", once: true`)),
		"plugin/agents/auditor.md":           skillWith(headerProbes("PreToolUse", "Stop")),
		"plugin/agents/wary.md":              skillWith("skills: [careful]\n"),
		"plugin/skills/approve/SKILL.md":     skillWith(headerProbes("PreToolUse", "PermissionRequest")),
		"plugin/skills/life/SKILL.md":        skillWith(headerProbes("PreCompact", "PostCompact", "PostToolBatch", "StopFailure", "SessionEnd")),
		"plugin/skills/loop/SKILL.md":        skillWith(headerHook("Stop", "", `command: ". ./loop.sh"`)),
	}
	for name, text := range typedHookSkills(address) {
		files["plugin/skills/"+name+"/SKILL.md"] = text
	}
	return buildForRelease(t, release, "ev", "hooks: {also: ["+optIns+"]}\nagents: {delegate: true}\nenv: {pass: [HOOK_TOKEN]}\n", files)
}

// otherHostsPlugins keeps quiet in a workspace that lacks the file of the source host's name.
func otherHostsPlugins(t *testing.T, release string) []string {
	probe := func(root, name, tag string) string {
		return fmt.Sprintf(`"command": "[ ! -f %s ] || node ${%s}/probe.mjs %s"`, name, root, tag)
	}
	cursor := func(event string) string {
		return fmt.Sprintf(`%q: [{%s}]`, event, probe("CURSOR_PLUGIN_ROOT", "cursor", event))
	}
	gemini := func(tag string) string {
		return "{" + probe("extensionPath", "gemini", tag) + `, "env": {"OWN": "mine"}}`
	}
	codex := func(event string) string {
		return fmt.Sprintf(`%q: [{"hooks": [{%s}]}]`, event, probe("PLUGIN_ROOT", "codex", "codex"+event))
	}
	return []string{
		buildForRelease(t, release, "cur", "hooks: {also: [subagentStart, subagentStop, preCompact, sessionEnd, prompt]}\n", sourcetest.Files{
			"plugin/.cursor-plugin/plugin.json": `{"name": "cur"}`,
			"plugin/probe.mjs":                  probeScript(t),
			"plugin/hooks/hooks.json": `{"hooks": {` + strings.Join([]string{
				cursor("sessionStart"), cursor("subagentStart"), cursor("subagentStop"), cursor("postToolUseFailure"), cursor("preCompact"), cursor("sessionEnd"),
				`"beforeShellExecution": [{"type": "prompt", "prompt": "RULE: is it safe?", "matcher": "for-cursor"}]`,
			}, ",") + `}}`,
		}),
		buildForRelease(t, release, "gem", "hooks: {also: [Notification, PreCompress, SessionEnd]}\n", sourcetest.Files{
			"plugin/gemini-extension.json": `{"name": "gem"}`,
			"plugin/probe.mjs":             probeScript(t),
			"plugin/hooks/hooks.json": `{"hooks": {"Notification": [{"matcher": "ToolPermission", "hooks": [` + gemini("notified") + `]}],
				"PreCompress": [{"matcher": "manual", "hooks": [` + gemini("compressing") + `]}],
				"SessionEnd": [{"matcher": "exit", "hooks": [` + gemini("exiting") + `]}],
				"BeforeTool": [{"matcher": "glob", "sequential": true, "hooks": [` + gemini("first") + `,` + gemini("second") + `]}]}}`,
		}),
		buildForRelease(t, release, "cdx", "hooks: {also: [PermissionRequest, PreCompact, PostCompact, SessionEnd]}\n", sourcetest.Files{
			"plugin/.codex-plugin/plugin.json": `{"name": "cdx"}`,
			"plugin/probe.mjs":                 probeScript(t),
			"plugin/hooks/hooks.json": `{"hooks": {` + strings.Join([]string{
				codex("PermissionRequest"), codex("PreCompact"), codex("PostCompact"), codex("SessionEnd"),
			}, ",") + `}}`,
		}),
	}
}

func TestMoreHookEventsAndTypes(t *testing.T) {
	t.Parallel()
	endpoint := newHookEndpoint(t)
	release := hosttest.Default()
	home := hosttest.Headless(t, append(otherHostsPlugins(t, release), eventsPlugin(t, release, endpoint.URL))...)
	dsh := home.Start(host.Options{
		Env:     []string{"HOOK_TOKEN=passed", "OTHER_TOKEN=kept-back", "UNLISTED=unlisted"},
		Approve: saysYes,
	})
	t.Run("headers", func(t *testing.T) { testHeaderHooks(t, dsh) })
	t.Run("start", func(t *testing.T) { testStartOutputs(t, dsh) })
	t.Run("expansion", func(t *testing.T) { testExpansionHooks(t, dsh) })
	t.Run("permissions", func(t *testing.T) { testPermissionHooks(t, dsh) })
	t.Run("loops", func(t *testing.T) { testHookLoops(t, dsh) })
	t.Run("http", func(t *testing.T) { testHTTPHooks(t, dsh, endpoint) })
	t.Run("prompt", func(t *testing.T) { testPromptTypeHooks(t, dsh) })
	t.Run("agent", func(t *testing.T) { testAgentTypeHooks(t, dsh) })
	// These sessions must still have their workspaces when DSH exits.
	claude, cursor, gemini, codex := testLifeHooks(t, dsh), testCursorEvents(t, dsh), testGeminiEvents(t, dsh), testCodexEvents(t, dsh)
	claude.wantRuns("SessionEnd", 0)
	dsh.Stop()
	run := claude.last("SessionEnd", `"reason":"other"`, `"session_id":"`+claude.ID)
	if !strings.Contains(run.Transcript, "the last word") || run.Env["HOOK_TOKEN"] != "passed" || run.Env["OTHER_TOKEN"] != "" {
		t.Errorf("at the end, the hook had the transcript %s and the variables %v", run.Transcript, run.Env)
	}
	claude.wantRuns("SessionEnd", 1)
	cursor.last("sessionEnd", `"reason":"completed"`, `"duration_ms":`)
	gemini.last("exiting", `"reason":"exit"`)
	codex.last("codexSessionEnd", `"reason":"other"`, `"model":"`)
}

// sessionWith starts a session in which the user has called a skill.
func sessionWith(t *testing.T, dsh *hosttest.DSH, skill string) hookedSession {
	t.Helper()
	s := newHookedSession(t, dsh, nil)
	s.Prompt("/" + skill)
	return s
}

func testHeaderHooks(t *testing.T, dsh *hosttest.DSH) {
	s := newHookedSession(t, dsh, nil)
	assertHas(t, s.Bash("echo ran"), "ran")
	s.Use("skill", host.Args{"name": "careful"})
	assertHas(t, s.Bash("echo ran"), "GUARD-REFUSED in careful")

	commanded := newHookedSession(t, dsh, nil)
	assertHas(t, commanded.Bash("echo ran"), "ran")
	commanded.Command("/freeze")
	assertHas(t, commanded.Bash("echo ran"), "FROZEN")

	other := sessionWith(t, dsh, "single")
	assertHas(t, other.Bash("echo ran"), "just once")
	assertLacks(t, other.Bash("echo ran"), "just once", "GUARD-REFUSED")

	dsh.Raw.Rescript(func(request host.Request) host.Reply {
		if request.Step() == 0 {
			return host.Use("bash", host.Args{"command": "touch by-the-agent", "description": "d"})
		}
		return host.Reply{}
	}, saysYes)
	defer dsh.Raw.Rescript(nil, saysYes)
	s.Use("ev_agent", host.Args{"agent": "auditor", "prompt": "Look."})
	other.Use("ev_agent", host.Args{"agent": "wary", "prompt": "Look."})
	if s.has("by-the-agent") || other.has("by-the-agent") {
		t.Error("the skill's guard does not hold for a subagent, or for an agent that preloads it")
	}
	s.last("PreToolUse", `"agent_type":"ev:auditor"`)
	s.last("Stop", `"hook_event_name":"SubagentStop"`)
	s.Bash("true")
	s.wantRuns("PreToolUse", 1)
	s.wantRuns("Stop", 1)
}

func testStartOutputs(t *testing.T, dsh *hosttest.DSH) {
	start := func(script string) hookedSession {
		s := newHookedSession(t, dsh, nil)
		sourcetest.Write(t, s.work, sourcetest.Files{"start.sh": script})
		return s
	}
	s := start(`echo 'export GREETING="two words" PATH="$PATH:/from/the/hook"' >>"$CLAUDE_ENV_FILE"
		echo '{"hookSpecificOutput": {"initialUserMessage": "INITIAL-MESSAGE", "sessionTitle": "A title", "watchPaths": ["/a"]}}'`)
	assertHas(t, s.Prompt("hello").Last().UserText(), "INITIAL-MESSAGE")
	assertHas(t, s.Bash(`echo "$GREETING $PATH"`), "two words /", ":/from/the/hook")
	var title string
	dsh.In(t).Eval(fmt.Sprintf(`return ctx.get('sessionTitle').get(ctx.get('agents').get(%q).session).title`, s.ID), &title)
	assertHas(t, title, "A title")

	assertLacks(t, start("echo START-PROBLEM >&2; exit 2").Bash(`echo "[$GREETING]"`), "two words")
	assertHas(t, dsh.Stderr(), "ev: a hook reported a problem at the start: START-PROBLEM", "ev: watchPaths of a SessionStart hook has no effect in DSH")
	s = start(`echo '{"continue": false, "stopReason": "not today"}'`)
	s.Send("hello")
	assertHas(t, s.Idle(), "a hook ended the turn: not today")
}

func testExpansionHooks(t *testing.T, dsh *hosttest.DSH) {
	s := newHookedSession(t, dsh, hookOrders{"expansion": specific(`"additionalContext": "Use the checklist."`)})
	s.Prompt("what does /deploy do?")
	s.wantRuns("expansion", 0)
	assertHas(t, s.Command("/deploy to prod").Last().UserText(), "Deploy to prod.", "Use the checklist.")
	s.last("expansion", `"command_name":"ev:deploy"`, `"command_args":"to prod"`, `"prompt":"/deploy to prod"`, `"prompt_id":"`)
	s.order(hookOrders{"expansion": {Exit: 2, Stderr: "not on Fridays"}})
	s.Send("/ev:deploy again")
	assertHas(t, s.Idle(), "not on Fridays")
	assertLacks(t, s.Prompt("well?").Last().UserText(), "Deploy again.")
}

func testPermissionHooks(t *testing.T, dsh *hosttest.DSH) {
	s := sessionWith(t, dsh, "approve")
	for _, c := range []struct {
		file, user, decision string
		made                 bool
	}{
		{"granted", "say no", `{"behavior": "allow"}`, true},
		{"denied", "say yes", `{"behavior": "deny", "message": "Against the rules."}`, false},
		{"changed", "say no", `{"behavior": "allow", "updatedInput": {"command": "true"}}`, false},
		{"undecided", "say yes", `{}`, true},
	} {
		s.order(hookOrders{
			"PreToolUse":        specific(`"permissionDecision": "ask", "permissionDecisionReason": "` + c.user + `"`),
			"PermissionRequest": specific(`"decision": ` + c.decision),
		})
		if result := s.Bash("touch " + c.file); s.has(c.file) != c.made {
			t.Errorf("%s: made = %v, with the result %s", c.file, !c.made, result)
		}
		s.last("PermissionRequest", `"tool_name":"Bash"`, `"command":"touch `+c.file)
	}
	assertHas(t, s.Prompt("well?").Last().UserText(), "Against the rules.")
	assertHas(t, dsh.Stderr(), "ev: a hook approved bash", "ev: a hook refused bash: Against the rules.")
}

func testHookLoops(t *testing.T, dsh *hosttest.DSH) {
	for script, want := range map[string]int{
		`echo >>rounds; n=$(wc -l <rounds); [ $n -ge 20 ] || echo '{"decision": "block", "reason": "Go on.", "systemMessage": "Round '$n'"}'`: 20,
		"echo Stuck. >&2; exit 2": 9,
	} {
		s := newHookedSession(t, dsh, nil)
		sourcetest.Write(t, s.work, sourcetest.Files{"loop.sh": script})
		if got := len(s.Prompt("/loop").Requests); got != want {
			t.Errorf("%s gave %d requests, want %d", script, got, want)
		}
	}
	assertHas(t, dsh.Stderr(), "ev: Round 19\nev: a hook asked the agent to go on: Go on.\n", "a hook was overruled: hooks had said the same 8 times in a row")
}

// longAnswer gives DSH something to compact.
var longAnswer = host.Say(strings.Repeat("Something to summarise. ", 500))

func testLifeHooks(t *testing.T, dsh *hosttest.DSH) hookedSession {
	s := sessionWith(t, dsh, "life")
	s.order(hookOrders{"PostToolBatch": specific(`"additionalContext": "Both are in."`), "PreCompact": {Exit: 2, Stderr: "Save the plan first."}})
	echo := func(word string) host.Call {
		return host.NewCall("bash", host.Args{"command": "printf %s- " + word, "description": "d"})
	}
	assertHas(t, s.Prompt("go", host.Reply{Calls: []host.Call{echo("one"), echo("two")}}, longAnswer).Last().UserText(), "Both are in.")
	s.last("PostToolBatch", `"tool_response":"one-`, `"tool_response":"two-`)
	s.wantRuns("PostToolBatch", 1)

	if refused := s.Command("/compact"); len(refused.Requests) > 0 {
		t.Error("DSH asked for a summary that a hook had refused")
	}
	assertHas(t, dsh.Stderr(), "a hook refused the compaction: Save the plan first.")
	s.order(nil)
	s.Command("/compact", host.Say("THE-SUMMARY"))
	assertHas(t, s.last("PreCompact", `"trigger":"manual"`).Transcript, "Something to summarise.")
	hosttest.Eventually(t, "the hook after the compaction", func() bool { return len(s.runs("PostCompact")) == 1 })
	s.last("PostCompact", "THE-SUMMARY")

	s.Send("the last word", host.Reply{Status: http.StatusUnauthorized, Text: "wrong key"})
	s.Idle()
	hosttest.Eventually(t, "the hook of a failed turn", func() bool { return len(s.runs("StopFailure")) == 1 })
	s.last("StopFailure", `"error":"authentication_failed"`)
	return s
}

func testCursorEvents(t *testing.T, dsh *hosttest.DSH) hookedSession {
	s := newHookedSession(t, dsh, hookOrders{
		"sessionStart":  {Stdout: `{"env": {"FROM_START": "kept"}}`},
		"subagentStart": {Stdout: `{"permission": "deny", "user_message": "No helpers."}`},
	})
	sourcetest.Write(t, s.work, sourcetest.Files{"cursor": ""})
	task := host.Args{"agent": "auditor", "prompt": "Count the files."}
	assertHas(t, s.Use("subagent", host.Args{"description": "d", "prompt": "Look."}), "No helpers.")
	run := s.last("subagentStart", `"subagent_type":"generalPurpose"`, `"task":"Look."`, `"cursor_version":"`)
	if run.Env["FROM_START"] != "kept" || filepath.Ext(run.Env["CURSOR_TRANSCRIPT_PATH"]) != ".jsonl" {
		t.Errorf("a later hook had the variables %v", run.Env)
	}
	s.last("postToolUseFailure", `"failure_type":"permission_denied"`)
	s.order(hookOrders{"preCompact": {Stdout: `{"user_message": "Compacting now."}`}})
	s.Use("ev_agent", task)
	s.last("subagentStop", `"subagent_type":"auditor"`, `"task":"Count the files.`, `"summary":"done"`, `"loop_count":0`)
	s.Prompt("more", longAnswer)
	s.Command("/compact")
	s.last("preCompact", `"trigger":"manual"`, `"is_first_compaction":true`)
	assertHas(t, dsh.Stderr(), "cur: Compacting now.")
	return s
}

func testGeminiEvents(t *testing.T, dsh *hosttest.DSH) hookedSession {
	s := sessionWith(t, dsh, "approve")
	sourcetest.Write(t, s.work, sourcetest.Files{"gemini": ""})
	s.order(hookOrders{"first": {Stdout: `{"clearContext": true, "hookSpecificOutput": {"tool_input": {"pattern": "*.md"}}}`}, "second": {Stdout: "Plain words."}})
	s.Use("glob", host.Args{"pattern": "*"})
	if env := s.last("second", `"pattern":"*.md"`).Env; env["OWN"] != "mine" || env["GEMINI_PLANS_DIR"] == "" {
		t.Errorf("the hook had the variables %v", env)
	}
	assertHas(t, dsh.Stderr(), "gem: Plain words.", "gem: clearContext of a BeforeTool hook has no effect in DSH")
	s.order(hookOrders{"PreToolUse": specific(`"permissionDecision": "ask"`)})
	s.Bash("true")
	hosttest.Eventually(t, "the notification", func() bool { return len(s.runs("notified")) == 1 })
	s.last("notified", `"notification_type":"ToolPermission"`)

	s.order(hookOrders{"compressing": {Stdout: `{"decision": "deny", "continue": false, "systemMessage": "Saved first."}`}})
	s.Prompt("more", longAnswer)
	if len(s.Command("/compact").Requests) == 0 {
		t.Error("a hook that can only advise has stopped the compaction")
	}
	s.last("compressing", `"hook_event_name":"PreCompress"`, `"trigger":"manual"`)
	assertHas(t, dsh.Stderr(), "gem: Saved first.")
	return s
}

func testCodexEvents(t *testing.T, dsh *hosttest.DSH) hookedSession {
	s := sessionWith(t, dsh, "approve")
	sourcetest.Write(t, s.work, sourcetest.Files{"codex": ""})
	for _, c := range []struct {
		file, user string
		answer     hookOrder
		made       bool
	}{
		{"granted", "say no", specific(`"decision": {"behavior": "allow"}`), true},
		{"denied", "say yes", hookOrder{Exit: 2, Stderr: "Not this file."}, false},
	} {
		s.order(hookOrders{
			"PreToolUse":             specific(`"permissionDecision": "ask", "permissionDecisionReason": "` + c.user + `"`),
			"codexPermissionRequest": c.answer,
		})
		if result := s.Use("write", host.Args{"file_path": c.file, "content": "x"}); s.has(c.file) != c.made {
			t.Errorf("%s: made = %v, with the result %s", c.file, !c.made, result)
		}
		s.last("codexPermissionRequest", `"tool_name":"apply_patch"`, c.file+`\n+x`, `"turn_id":"`)
	}

	s.order(hookOrders{"codexPreCompact": {Stdout: `{"continue": false, "stopReason": "Keep it all."}`}})
	s.Prompt("more", longAnswer)
	if len(s.Command("/compact").Requests) > 0 {
		t.Error("DSH asked for a summary that a hook had refused")
	}
	assertHas(t, dsh.Stderr(), "cdx: a hook refused write: Not this file.", "cdx: a hook refused the compaction: Keep it all.")
	s.order(nil)
	s.Command("/compact")
	hosttest.Eventually(t, "the hook after the compaction", func() bool { return len(s.runs("codexPostCompact")) == 1 })
	s.last("codexPostCompact", `"trigger":"manual"`, `"turn_id":"`)
	return s
}
