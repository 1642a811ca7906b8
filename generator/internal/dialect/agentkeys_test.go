package dialect

import "testing"

func TestAgentKeys(t *testing.T) {
	inventory := clean(t, kit(), `agents: {delegate: true, unlisted: ["agents/*"], writes: {fact_agent: ["notes/**"]}}`)
	agent := inventory.Of(Agent)[0]
	same(t, []any{agent.ModelInvocable, agent.Writes}, []any{false, []string{"notes/**"}})
	same(t, clean(t, kit(), `agents: {delegate: true, writes: {fact_agent: []}}`).Of(Agent)[0].Writes, []string{})

	for more, want := range map[string]string{
		`agents: {unlisted: [fact_agent]}`:                   "agents.unlisted needs agents.delegate",
		`agents: {writes: {fact_agent: [a]}}`:                "agents.writes needs agents.delegate",
		`agents: {delegate: true, unlisted: [fact_agnt]}`:    `did you mean "fact_agent"?`,
		`agents: {delegate: true, writes: {fact_agnt: [a]}}`: `did you mean "fact_agent"?`,
	} {
		_, problems := discover(t, kit(), more)
		only(t, problems, "port.yaml:5:", "error[", want)
	}
}

func TestChoosesModelSkipsNothingThatThePatternFinds(t *testing.T) {
	texts := []string{"a Haiku\nagent", "sonnet subagents", "an Opus agent", "opus agent", `model: "fast"`, "model=opus"}
	for _, word := range []string{"cheap", "cheaper", "cheapest", "faster", "fastest", "capable", "stronger", "strongest", "cheap available"} {
		texts = append(texts, "Dispatch it on the "+word+" model")
	}
	for _, text := range texts {
		if !ChoosesModel("A paragraph.\n\n" + text) {
			t.Errorf("%q is not found", text)
		}
	}
}
