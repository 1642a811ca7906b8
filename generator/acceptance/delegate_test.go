package acceptance

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

const roleDriver = `
import { addTool, RoleError, runRole } from 'dshgen/host'

export function apply(_ctx, port) {
  addTool(port, {
    name: 'play',
    description: 'Runs a role.',
    parameters: { prompt: { type: 'string', required: true }, idleMs: { type: 'number' }, resume: { type: 'string' }, cwd: { type: 'string' } },
    run: ({ prompt, idleMs, resume, cwd }, { agent, signal }) =>
      runRole(port, {
        name: 'player', persona: 'Play.', prompt, parent: agent, signal, idleMs, resume, cwd,
        allow: ['read', 'no_such_tool'], model: 'deepseek-v4-pro', effort: 'max', maxSteps: 3,
        guard: (call) => (call.name === 'read' ? 'not that file' : undefined),
        setup: (own) => addTool(own, { name: 'own', description: 'Its own.', parameters: {}, run: () => 'mine' }),
      }).catch((error) => (error instanceof RoleError ? 'stopped: ' + error.reason : Promise.reject(error))),
  })
}
`

func TestDelegatedAgents(t *testing.T) {
	t.Parallel()
	agent := func(keys string) string {
		return "---\ndescription: An agent.\n" + keys + "\n---\nYou keep {{braces}} as they are.\n"
	}
	built := buildBridged(t, "crew", "agents: {delegate: true}\nhooks: true\nhost: {entry: host.js, inject: [tools, subagents]}\n", sourcetest.Files{
		"host.js":                           roleDriver,
		"plugin/.claude-plugin/plugin.json": `{"name": "crew"}`,
		"plugin/hooks/hooks.json":           `{"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"command": "grep -q made.txt || exit 0; echo no shell >&2; exit 2"}]}]}}`,
		"plugin/agents/reader.md":           agent("tools: Read, Grep, Task, Edit(docs/**)"),
		"plugin/agents/auditor.md":          agent("readonly: true"),
		"plugin/agents/critic.md":           agent("disallowedTools: Write, Edit"),
		"plugin/agents/builder.md":          agent("color: red"),
	})
	home := hosttest.Web(t, append(buildAgentPlugins(t), built.Tarball)...)
	giveTierSettings(t, home)
	dsh := home.Start(host.Options{Drivers: []string{otherWriteTools}, Model: func(request host.Request) host.Reply {
		switch task := request.UserText(); {
		case strings.Contains(task, "[write]") && request.Step() == 0:
			return host.Reply{Calls: []host.Call{
				host.NewCall("write", host.Args{"file_path": "made.txt", "content": "x"}),
				host.NewCall("run_code", host.Args{"code": "await tools.write({file_path: 'made.txt', content: 'x'})", "description": "d"}),
				host.NewCall("crew_agent", host.Args{"agent": "builder", "prompt": "[write]"}),
			}}
		case strings.Contains(task, callsMark) && request.Step() == 0:
			return callsIn(task)
		case strings.Contains(task, "[loop]"):
			return host.Reply{Calls: []host.Call{host.NewCall("own", host.Args{}), host.NewCall("read", host.Args{"file_path": "a"})}}
		case strings.Contains(task, "[hang]"):
			<-request.Context.Done()
		case strings.Contains(task, "[fail]"):
			return host.Reply{Status: 400, Text: "the model is broken"}
		}
		return host.Say("the answer")
	}})
	lastChild := func(parent *hosttest.Session) host.Request {
		requests := slices.DeleteFunc(dsh.Requests(), func(r host.Request) bool { return r.Session == parent.ID })
		return requests[len(requests)-1]
	}
	made := func() bool {
		_, err := os.Stat(filepath.Join(home.Work, "made.txt"))
		return err == nil
	}

	s := dsh.Session()
	assertHas(t, s.Use("crew_agent", host.Args{"agent": "reader", "prompt": "[write]"}), "the answer")
	assertHas(t, lastChild(s).System(), "You keep {{braces}} as they are.")
	assertTools(t, lastChild(s), "grep", "read", "read_image")

	s.Use("crew_agent", host.Args{"agent": "critic", "prompt": "look"})
	assertHas(t, strings.Join(lastChild(s).ToolNames(), " "), "bash")
	for _, tool := range []string{"write", "edit", "apply_patch", "str_replace_editor", "subagent", "subagent_fork", "workflow", "crew_agent", "kit_agent"} {
		if _, has := lastChild(s).Tool(tool); has {
			t.Errorf("an agent that may not write has %s", tool)
		}
	}

	preset := "ptc"
	if hosttest.Default() == "0.1.0-rc.8" {
		preset = "code"
	}
	code := dsh.SessionWith(host.SessionOptions{Preset: preset})
	code.Use("run_code", host.Args{"code": "return await tools.crew_agent({agent: 'auditor', prompt: '[write]'})", "description": "d"})
	readers := []string{"glob", "grep", "read", "read_image", "skill", "todo_write", "web_fetch", "web_search"}
	assertTools(t, lastChild(code), slices.DeleteFunc(readers, func(tool string) bool { return !slices.Contains(s.Requests()[0].ToolNames(), tool) })...)
	program := "return await tools.bash({command: 'touch made.txt', description: 'd'})"
	assertHas(t, code.Use("run_code", host.Args{"code": program, "description": "d"}), "no shell")
	if made() {
		t.Fatal("a read-only agent, or a program that a hook refused, wrote a file")
	}
	s.Use("crew_agent", host.Args{"agent": "builder", "prompt": "[write]"})
	if !made() {
		t.Error("an agent with every tool could not write")
	}
	assertHas(t, s.Use("crew_agent", host.Args{"agent": "reader", "prompt": "[fail]"}), "agent reader did not finish", "the model is broken")
	assertHas(t, s.Use("crew_agent", host.Args{"agent": "nobody", "prompt": "x"}), "Error", "auditor")

	assertHas(t, s.Use("play", host.Args{"prompt": "[loop]"}), "stopped: max-steps")
	player := lastChild(s)
	assertTools(t, player, "own", "read")
	if player.Model != "deepseek-v4-pro" || player.Effort != "max" || player.Step() != 2 {
		t.Errorf("the role ran %s at %s until step %d", player.Model, player.Effort, player.Step())
	}
	assertHas(t, player.LastResults()[0].Text+player.LastResults()[1].Text, "mine", "not that file")
	assertHas(t, s.Use("play", host.Args{"prompt": "[hang]", "idleMs": 300}), "stopped: idle")

	// First, as the later ones change the model's script.
	t.Run("as at home", func(t *testing.T) { testAgentsAsAtHome(t, home, dsh.In(t)) })
	t.Run("a role continues its session", func(t *testing.T) { testResumedRole(t, dsh.In(t)) })
	t.Run("cancelling the turn ends the agent", func(t *testing.T) { testCancelledAgent(t, dsh.In(t)) })
	t.Run("more agents than DSH runs at a time", func(t *testing.T) { testCrowdOfAgents(t, dsh.In(t)) })
	t.Run("agents nest three deep", func(t *testing.T) { testNestedAgents(t, dsh.In(t)) })
	t.Run("after a move, and woken again", func(t *testing.T) { testAgentsOfLaterReleases(t, home, dsh.In(t)) })
	assertLacks(t, dsh.Stderr(), "[dsh-crew]", "[dsh-kit]", "[dsh-boss]")
}
