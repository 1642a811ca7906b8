package workflow

import (
	"slices"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	script, err := Parse("// A scan.\nexport const meta = {\n  name: 'scan', // not }\n  description: 'Say \"hi\", {a: 1} ' + `now`,\n" +
		"  whenToUse: \"It's \\\"due\\\"\\n\", fast: true, phases: [{ title: 'Find' },],\n}\n" +
		"// workflow('other')\nreturn await agent('Run the workflow (all).', { agentType: 'kit:worker' })")
	if meta := script.Meta; err != nil || meta.Name != "scan" || meta.Description != `Say "hi", {a: 1} now` || meta.WhenToUse != "It's \"due\"\n" || len(meta.Phases) != 1 {
		t.Errorf("%+v, %v", meta, err)
	}
	if strings.Contains(script.Body, "export") || !slices.Equal(script.AgentTypes, []string{"kit:worker"}) {
		t.Errorf("%+v", script)
	}
}

func TestScriptsThatCannotRun(t *testing.T) {
	const meta = "export const meta = {name: 'a', description: 'b'}\n"
	for text, want := range map[string]string{
		"return 1":                                   "has no `export const meta",
		"export const meta = {name: nameOf()}":       "not a plain object",
		meta + "return (":                            "not valid JavaScript",
		meta + "await workflow('b')":                 "another workflow",
		meta + "agent('a', {isolation: 'worktree'})": "isolated copy",
		meta + "await import('node:fs')":             "loads a module",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
