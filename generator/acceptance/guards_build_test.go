package acceptance

import (
	"testing"

	"dshgen/generator/internal/source/sourcetest"
)

func TestHookSettingsAreReadOrWarnedOf(t *testing.T) {
	for options, want := range map[string]string{
		`, "timeout": "10"`:      `"timeoutMs": 10000`,
		`, "timeout": "10s"`:     "warning[hook-timeout]",
		`, "failClosed": "true"`: `"failClosed": true`,
		`, "if": "Bsah(rm *)"`:   "warning[hook-left-off]: this PreToolUse hook is left off: nothing in DSH matches its if",
	} {
		findings, contents := findingsOf(t, "hooks: true\n", sourcetest.Files{"plugin/hooks/hooks.json": hooksOn("PreToolUse", hookGroup("", "true", options))})
		assertHas(t, findings+contents, want)
	}
	findings, _ := findingsOf(t, "hooks: true\n", sourcetest.Files{"plugin/commands/go.md": "Go.\n"})
	assertHas(t, findings, "warning[hook-none]")
}

func TestAgentsAndServersThatCannotWorkAsWritten(t *testing.T) {
	const delegate, server = "agents: {delegate: true}\n", `{"db": {"command": "db", "default_tools_approval_mode": "prompt"}}`
	files := sourcetest.Files{"plugin/agents/g.md": "---\ndescription: G\ntools: mcp__db__query\ndisallowedTools: Wirte\n---\nYou query.\n"}
	findings, _ := findingsOf(t, delegate, files)
	assertHas(t, findings, `warning[agent-limit]: agent g is denied "Wirte": it looks misspelt`)

	files["plugin/agents/g.md"] = "---\ndescription: G\ntools: mcp__db__query\n---\nYou query.\n"
	findings, _ = findingsOf(t, delegate, files)
	assertHas(t, findings, "warning[agent-no-tools]: agent g would have no tools: it lists only mcp__db__query")
	files["plugin/.mcp.json"] = server
	findings, _ = findingsOf(t, delegate, files)
	assertHas(t, findings, "warning[agent-no-tools]")
	findings, _ = findingsOf(t, delegate+"mcp: true\n", files)
	assertHas(t, findings, "warning[mcp-partial]: default_tools_approval_mode may restrict")
	assertLacks(t, findings, "agent-no-tools")

	files["plugin/.mcp.json"] = `{"db": {"command": "db", "disabledTools": ["drop"]}}`
	findings, contents := findingsOf(t, delegate+"mcp: {servers: {db: {command: other}}}\n", files)
	assertLacks(t, findings, "warning")
	assertHas(t, contents, `"except": [`)
}

func TestOnlyItsOwnWaiverAcceptsARestriction(t *testing.T) {
	files := sourcetest.Files{"plugin/skills/careful/SKILL.md": "---\ndescription: Careful.\ndisallowed-tools: {Write: always}\n---\nTake care.\n"}
	findings, _ := findingsOf(t, "adapt: {allow: [{files: skills, reason: Anything goes.}]}\n", files)
	assertHas(t, findings, "SKILL.md:3:1: warning[restriction-not-enforced]: disallowed-tools is not enforced")
	findings, contents := findingsOf(t, "adapt: {allow: [{code: restriction, files: skills/careful, reason: Approvals cover it.}]}\n", files)
	assertLacks(t, findings, "warning")
	assertHas(t, contents, "disallowed-tools is not enforced", "Approvals cover it.")
}
