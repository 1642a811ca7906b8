package dialect

import "testing"

func TestCommandPatterns(t *testing.T) {
	for _, c := range []struct {
		dialect     string
		tools, want []string
	}{
		{"claude", []string{"Bash(git log:*, git diff)", "bash(npm run *)"}, []string{"git log *", "git diff", "npm run *"}},
		{"claude", []string{"Bash(ls:*,cut -d, -f1)"}, []string{"ls *", "cut -d, -f1"}},
		{"claude", []string{"Bash(${CLAUDE_PLUGIN_ROOT}/run.sh:*)"}, []string{"%PLUGIN_ROOT%/run.sh *"}},
		{"claude", []string{"Bash(ls:*)", "Bash"}, nil},
		{"gemini", []string{"run_shell_command(git)", "Bash(ls)"}, []string{"git *", "ls"}},
		{"cursor", []string{"Shell(git)", "Shell(curl:*)"}, []string{"git *", "curl *"}},
		{"codex", []string{"shell(git status)"}, []string{"git status *"}},
	} {
		same(t, (&Inventory{Dialect: c.dialect}).GrantOf(Document{Tools: c.tools}, testLine()).Commands, c.want)
	}
}

func TestTiers(t *testing.T) {
	for tier, models := range map[Tier][]string{
		"":       {"", "inherit", "Inherit", "auto"},
		Fast:     {"haiku", "fast", "gemini-2.5-flash", "gpt-5.1-codex-mini"},
		Standard: {"Sonnet", "claude-sonnet-4-5", "gpt-5", "gemini"},
		Strong:   {"opus", "opus[1m]", "gemini-2.5-pro"},
	} {
		for _, model := range models {
			if got := TierOf(model); got != tier {
				t.Errorf("%q is of tier %q, want %q", model, got, tier)
			}
		}
	}
}

func TestAgentSetup(t *testing.T) {
	f := files{"agents/a/b/deep.md": header("Model: opus", "effort: XHigh", "skills: one, kit:two"), "agents/odd.md": header("effort: lots")}
	agents := clean(t, f, "agents: {delegate: true}").Of(Agent)
	same(t, agents[0].Setup, Setup{Tier: Strong, Effort: "xhigh", Skills: []string{"one", "kit:two"}})
	same(t, agents[0].ScopedName(), "a:b:deep")
	same(t, len(agents[0].Dropped), 0)
	same(t, droppedKeys(agents[1].Dropped), []string{"effort"})
	same(t, droppedKeys(clean(t, f, "").Of(Agent)[0].Dropped), []string{"Model", "effort", "skills"})
}

func TestNeedsDelegate(t *testing.T) {
	for body, want := range map[string]bool{
		"Use a Haiku agent to check.":                                true,
		"Dispatch a fresh subagent on a more capable model.":         true,
		`Task(subagent_type: "other:reviewer")`:                      true,
		"Ask the `other:reviewer` agent.":                            true,
		"Start a subagent. Write a haiku about a more capable model": false,
		"An agent's header may say\nmodel: sonnet":                   false,
	} {
		if got := (&Inventory{Documents: []Document{{Kind: Skill, Body: body}}}).NeedsDelegate(); got != want {
			t.Errorf("%q: got %t", body, got)
		}
	}
}
