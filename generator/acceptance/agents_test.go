package acceptance

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

// callsMark starts a task whose first line lists the calls that the scripted subagent is to make.
const callsMark = "[calls]"

func taskOf(calls ...host.Call) string {
	listed, _ := json.Marshal(calls)
	return callsMark + string(listed) + "\n"
}

func callsIn(task string) (reply host.Reply) {
	_, listed, _ := strings.Cut(task, callsMark)
	if err := json.NewDecoder(strings.NewReader(listed)).Decode(&reply.Calls); err != nil {
		return host.Say(err.Error())
	}
	return reply
}

// heldShellCalls are for an agent with Bash(echo hello:*). It may make only the first.
func heldShellCalls() (calls []host.Call) {
	for _, line := range []string{"echo hello 'a  b' && echo hello c", "touch got", "echo hello; touch got", "echo hello $(touch got)", "echo hello > got"} {
		calls = append(calls, host.NewCall("bash", host.Args{"command": line, "description": "d"}))
	}
	return calls
}

// assertShellWasHeld takes the request that follows heldShellCalls.
func assertShellWasHeld(t *testing.T, child host.Request) {
	t.Helper()
	results := child.LastResults()
	if len(results) != len(heldShellCalls()) {
		t.Fatalf("the results are %v", results)
	}
	assertHas(t, results[0].Text, "hello a  b\nhello c")
	for _, result := range results[1:] {
		assertHas(t, result.Text, "Nothing was run", "`echo hello *`")
	}
}

// buildAgentPlugins builds kit, which has agents, and boss, which has only text that starts subagents.
func buildAgentPlugins(t *testing.T) []string {
	document := func(keys, body string) string { return "---\ndescription: A case.\n" + keys + "\n---\n" + body + "\n" }
	kit := buildBridged(t, "kit", "agents: {delegate: true}\nhooks: true\nworkflows: true\n", sourcetest.Files{
		"plugin/.claude-plugin/plugin.json": `{"name": "kit"}`,
		"plugin/hooks/hooks.json": `{"hooks": {"SubagentStart": [{"matcher": "^kit:review:security$",
			"hooks": [{"command": "cat > \"$CLAUDE_PROJECT_DIR/fired-scoped\""}]}]}}`,
		"plugin/workflows/vet.js":          "export const meta = {name: 'vet', description: 'Vets.'}\nreturn await agent('Vet.', {agentType: 'kit:review:security'})",
		"plugin/skills/style/SKILL.md":     document("name: style", "HOUSE-STYLE-BODY"),
		"plugin/commands/go.md":            document("name: go", `Start the Agent tool with subagent_type: "kit:review:security".`),
		"plugin/commands/ponder.md":        document("context: fork\nmodel: opus\neffort: max", "PONDER-BODY"),
		"plugin/commands/draft.md":         document("context: fork\nagent: writer\nmodel: opus\neffort: max", "DRAFT-BODY"),
		"plugin/commands/skim.md":          document("context: fork\nagent: security\neffort: none", "SKIM-BODY"),
		"plugin/agents/review/security.md": document("name: security\nmodel: opus\neffort: xhigh", "SECURITY-PERSONA"),
		"plugin/agents/writer.md":          document("tools: Read, Write\nmodel: haiku\nskills:\n  - kit:style\n  - boss:manage", "WRITER-PERSONA"),
		"plugin/agents/greeter.md":         document("tools: Read, Bash(echo hello:*)", "Greet."),
		"plugin/agents/lead.md":            document("tools: Read, Write, Agent(kit:writer)", "Lead."),
		"plugin/agents/chair.md":           document("tools: Read, Agent(kit:writer)", "Chair."),
	})
	boss := buildBridged(t, "boss", "agents: {delegate: true}\n", sourcetest.Files{
		"plugin/.claude-plugin/plugin.json": `{"name": "boss"}`,
		"plugin/skills/manage/SKILL.md":     document("name: manage", `MANAGE-BODY. Use a Haiku agent, then subagent_type: "kit:review:security".`),
	})
	return []string{kit.Tarball, boss.Tarball}
}

const (
	kitSettings  = "- id: dsh-kit\n  config: {agentModelStrong: deepseek-v4-pro}\n"
	bossSettings = "- id: dsh-boss\n  config: {agentModelFast: deepseek-v4-pro, agentModelStrong: no-such-model}\n"
)

func giveTierSettings(t *testing.T, home *hosttest.Home) {
	patch := filepath.Join(home.Dir, "profiles", home.Raw.Name, "cordis.patch.yml")
	if err := os.WriteFile(patch, []byte(kitSettings+bossSettings), 0o644); err != nil {
		t.Fatal(err)
	}
}

func testAgentsAsAtHome(t *testing.T, home *hosttest.Home, dsh *hosttest.DSH) {
	s := dsh.Session()
	// start returns the tool's answer, and the last request of a subagent.
	start := func(tool string, args host.Args) (string, host.Request) {
		answer := s.Use(tool, args)
		requests := slices.DeleteFunc(dsh.Requests(), func(r host.Request) bool { return r.Session == s.ID })
		return answer, requests[len(requests)-1]
	}

	t.Run("a shell is held to its patterns", func(t *testing.T) {
		_, child := start("kit_agent", host.Args{"agent": "greeter", "prompt": taskOf(heldShellCalls()...)})
		assertTools(t, child, "bash", "job_kill", "job_list", "job_output", "read", "read_image")
		assertHas(t, child.System(), "`echo hello *`")
		assertShellWasHeld(t, child)
		if _, err := os.Stat(filepath.Join(home.Work, "got")); err == nil {
			t.Error("a refused line ran")
		}
	})
	t.Run("skills follow its prompt, and an unset tier is the session's model", func(t *testing.T) {
		_, child := start("kit_agent", host.Args{"agent": "writer", "prompt": "Write."})
		_, afterPersona, _ := strings.Cut(child.System(), "WRITER-PERSONA")
		assertHas(t, afterPersona, "HOUSE-STYLE-BODY", "MANAGE-BODY")
		if own := s.Requests()[0].Model; child.Model != own || own == "deepseek-v4-pro" {
			t.Errorf("it ran on %s, and the session on %s", child.Model, own)
		}
	})
	t.Run("a nested name, a tier and an effort", func(t *testing.T) {
		assertHas(t, s.Command("/go", host.Say("ok")).Last().UserText(), `role: "security"`, "kit_agent")
		_, child := start("kit_agent", host.Args{"agent": "security", "prompt": "Check."})
		assertHas(t, routesOf([]host.Request{child}), "deepseek-v4-pro @ max")
		input, _ := os.ReadFile(filepath.Join(home.Work, "fired-scoped"))
		assertHas(t, string(input), `"agent_type":"kit:review:security"`)
	})
	t.Run("a fork's own model and effort win over its agent's, and leave the session's alone", func(t *testing.T) {
		own := routesOf(s.Requests()[:1])
		for name, want := range map[string]string{"ponder": "deepseek-v4-pro @ max", "draft": "deepseek-v4-pro @ max", "skim": "deepseek-v4-pro @ off"} {
			_, child := start("skill", host.Args{"name": name})
			assertHas(t, child.UserText(), strings.ToUpper(name)+"-BODY")
			assertHas(t, routesOf([]host.Request{child}), want)
		}
		assertHas(t, routesOf([]host.Request{s.Prompt("Go on.").Last()}), own)
	})
	t.Run("the same agent in a workflow", func(t *testing.T) {
		fired := home.Write("fired-scoped", "")
		_, child := start("kit_workflow", host.Args{"name": "vet"})
		assertHas(t, routesOf([]host.Request{child}), "deepseek-v4-pro @ max")
		input, _ := os.ReadFile(fired)
		assertHas(t, string(input), `"agent_type":"kit:review:security"`)
	})
	t.Run("Agent(x) grants the agent tool", func(t *testing.T) {
		task := taskOf(host.NewCall("kit_agent", host.Args{"agent": "kit:writer", "prompt": "Write."}))
		_, lead := start("kit_agent", host.Args{"agent": "lead", "prompt": task})
		if results := lead.LastResults(); len(results) != 1 || results[0].Text != "the answer" {
			t.Errorf("its call gave %v", results)
		}
	})
	t.Run("an agent that cannot write starts only the agents that it names", func(t *testing.T) {
		call := func(agent string) host.Call {
			return host.NewCall("kit_agent", host.Args{"agent": agent, "prompt": "Work."})
		}
		_, chair := start("kit_agent", host.Args{"agent": "chair", "prompt": taskOf(call("kit:writer"), call("security"))})
		assertTools(t, chair, "kit_agent", "read", "read_image")
		results := chair.LastResults()
		if len(results) != 2 || results[0].Text != "the answer" || !strings.Contains(results[1].Text, "only these agents: writer.") {
			t.Errorf("its calls gave %v", results)
		}
	})
	t.Run("another plugin's agent", func(t *testing.T) {
		assertHas(t, s.Use("skill", host.Args{"name": "manage"}), "another plugin's agent with `boss_agent`", `role: "kit:review:security"`, "`fast` (Haiku")
		answer, child := start("boss_agent", host.Args{"agent": "kit:review:security", "prompt": "Check."})
		assertHas(t, answer+child.System()+child.Model, "the answer", "SECURITY-PERSONA", "deepseek-v4-pro")
		assertHas(t, s.Use("boss_agent", host.Args{"agent": "absent:x", "prompt": "Check."}), "install the plugin", "kit:writer")
	})
	t.Run("a plain subagent on a chosen tier", func(t *testing.T) {
		answer, child := start("boss_agent", host.Args{"agent": "general-purpose", "model": "fast", "prompt": "FIRST-TASK"})
		assertHas(t, child.Model, "deepseek-v4-pro")
		id := regexp.MustCompile(`resume: "(.+)"`).FindStringSubmatch(answer)
		if id == nil {
			t.Fatalf("no id in %q", answer)
		}
		_, child = start("boss_agent", host.Args{"agent": "general-purpose", "resume": id[1], "prompt": "SECOND-TASK"})
		assertHas(t, child.UserText()+child.Model, "FIRST-TASK", "SECOND-TASK", "deepseek-v4-pro")
		assertHas(t, s.Use("boss_agent", host.Args{"agent": "general-purpose", "resume": s.ID, "prompt": "x"}), "is not a finished")
		assertHas(t, s.Use("boss_agent", host.Args{"agent": "general-purpose", "model": "strong", "prompt": "x"}), "agentModelStrong", "/deepseek-v4-pro")
	})
}
