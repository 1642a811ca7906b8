//go:build long

package acceptance

import (
	"path/filepath"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

// Each of these plugins guards every call of some kind, so each needs a DSH of its own.
func TestHookedPluginsWithTheSpecsThatInitWrites(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]func(*testing.T, *hosttest.DSH, *hosttest.Session){
		"skill-hooks": testSkillHooksCase, "prompt-hook-slash": testTypedLineCase, "claude-outputs": testClaudeOutputsCase,
		"codex-hooks": testCodexHooksCase, "cursor-mcp-hooks": testCursorHooksCase, "gemini-mcp-guard": testGeminiGuardCase,
	} {
		t.Run(name, func(t *testing.T) {
			port := initPort(t, filepath.Join("testdata", "hookcases", name))
			options := host.Options{}
			if port.Servers > 0 {
				options.Config = map[string]any{port.Package: map[string]any{"mcpStartupWaitMs": 120_000}}
			}
			dsh := hosttest.Headless(t, buildRef(t, port.Spec, generator.Options{}).Tarball).Start(options)
			test(t, dsh, dsh.Session())
		})
	}
}

const (
	guardRefused = "GUARD-REFUSED"
	queryTool    = "mcp__db__query"
)

func testSkillHooksCase(t *testing.T, dsh *hosttest.DSH, s *hosttest.Session) {
	assertLacks(t, s.Bash("true")+s.Use("write", host.Args{"file_path": "before.txt", "content": "x"}), "Error")
	results := s.Prompt("/careful", host.Use("bash", host.Args{"command": "true", "description": "d"}),
		host.Use("write", host.Args{"file_path": "after.txt", "content": "x"})).Last().Results()
	assertHas(t, results[len(results)-2].Text, guardRefused)
	assertHas(t, results[len(results)-1].Text, "write is not allowed while careful is in use")
	s.Prompt("/dig moles")
	assertHas(t, dsh.WaitRequest(func(request host.Request) bool { return request.Session != s.ID }).UserText(), "Research moles.")
}

func testTypedLineCase(t *testing.T, _ *hosttest.DSH, s *hosttest.Session) {
	sent := s.Command("/terse high").Last().UserText()
	assertHas(t, sent, "TRACKER: mode on", "Be terse at level high.")
	assertLacks(t, sent, "TRACKER: mode off")
}

func testClaudeOutputsCase(t *testing.T, dsh *hosttest.DSH, s *hosttest.Session) {
	assertHas(t, s.Prompt("hello").Last().UserText(), "INITIAL-MESSAGE")
	assertHas(t, dsh.Stderr(), "START-PROBLEM")
	if result := s.Bash("echo other"); result != "line1\nline2" {
		t.Errorf("the model got %q", result)
	}
	assertHas(t, s.Use(queryTool, nil), guardRefused)
}

func testCodexHooksCase(t *testing.T, dsh *hosttest.DSH, s *hosttest.Session) {
	if result := s.Bash("echo out; exit 3"); result != "WITHHELD" {
		t.Errorf("the model got %q", result)
	}
	assertHas(t, dsh.Home().Read("post.jsonl"), `"tool_response":"out\n"`, `"turn_id":"`, `"model":"`)
	assertHas(t, s.Use("write", host.Args{"file_path": "a.txt", "content": "x"}), guardRefused)
}

func testCursorHooksCase(t *testing.T, dsh *hosttest.DSH, s *hosttest.Session) {
	// Two guards match. TestGuardsAndLimitsHold has the replaced result of a call that none refuses.
	assertHas(t, s.Use(queryTool, nil), guardRefused+"\n"+guardRefused)
	assertHas(t, s.Use("subagent", host.Args{"description": "d", "prompt": "Look."}), guardRefused)
	assertLacks(t, dsh.Stderr(), "failed")
}

func testGeminiGuardCase(t *testing.T, dsh *hosttest.DSH, s *hosttest.Session) {
	assertHas(t, s.Use(queryTool, nil), guardRefused+"\n"+guardRefused)
	assertHas(t, s.Bash("true"), guardRefused)
	assertTools(t, childrenOf(t, dsh, s, host.NewCall("kit_agent", host.Args{"agent": "dba", "prompt": "Look."}))[0], queryTool, "read", "read_image")
}
