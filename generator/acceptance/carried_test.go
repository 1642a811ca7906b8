package acceptance

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

func init() {
	onEveryRelease(releaseCheck{name: "carried", profile: host.Headless, prepare: prepareCarried})
}

// prepareCarried installs a plugin with a workflow and output styles, and one of the Agent Plugins layout, as gen init ports them.
func prepareCarried(t *testing.T, release string, _ *hosttest.Home) preparedCheck {
	check := preparedCheck{run: func(t *testing.T, dsh *hosttest.DSH) {
		s := dsh.Session()
		checkWorkflow(t, dsh, s)
		assertHas(t, s.Use("mcp__standard__query", host.Args{}), "in its own folder")
		assertLacks(t, dsh.Stderr(), "[dsh-flow]")
	}}
	for _, plugin := range []string{"flow", "standard"} {
		written, err := generator.Init(t.Context(), filepath.Join("testdata", "carried", plugin), generator.InitOptions{Dir: t.TempDir()})
		if err != nil {
			t.Fatal(err)
		}
		check.tarballs = append(check.tarballs, buildRef(t, written.Ports[0].Spec, generator.Options{DSH: release}).Tarball)
	}
	check.options.Config = map[string]any{"dsh-flow": map[string]any{"outputStyle": "Terse", "agentModelStrong": "deepseek-v4-pro"}}
	check.options.Model = func(r host.Request) host.Reply {
		switch {
		case !slices.Contains(r.ToolNames(), "structured_output"):
			return host.Reply{}
		case r.Step() == 0:
			return host.Reply{Calls: heldShellCalls()}
		}
		return host.Use("structured_output", host.Args{"count": 7})
	}
	return check
}

func checkWorkflow(t *testing.T, dsh *hosttest.DSH, s *hosttest.Session) {
	s.Command("/flow-audit", host.Use("flow_workflow", host.Args{"name": "scan", "args": []string{"src"}}))
	requests := s.Requests()
	last := requests[len(requests)-1]
	assertHas(t, last.UserText(), "Call the `flow_workflow` tool with name \"scan\".")
	assertHas(t, last.LastResults()[0].Text, `"done, 7, null"`)
	assertHas(t, last.System(), "TERSE-STYLE {{braces}}", "flow-worker", "/scan")
	assertLacks(t, last.System(), "WORDY-STYLE")

	childWith := func(prompt string) host.Request {
		return dsh.WaitRequest(func(r host.Request) bool {
			return slices.ContainsFunc(r.UserMessages(), func(text string) bool { return strings.HasPrefix(text, prompt) })
		})
	}
	plain := childWith("[flow plain] Scan src.")
	assertHas(t, plain.System(), "flow-help")
	assertLacks(t, plain.System(), "TERSE-STYLE", "/scan")
	assertHas(t, routesOf([]host.Request{plain}), "deepseek-v4-pro @ high")
	typed := childWith("[flow typed]")
	assertHas(t, routesOf([]host.Request{typed}), last.Model+" @ max")
	assertShellWasHeld(t, dsh.WaitRequest(func(r host.Request) bool { return r.Session == typed.Session && r.Step() == 1 }))
	assertHas(t, typed.System(), "WORKER-PERSONA")
	assertLacks(t, typed.System(), "The flow plugin is installed")
	assertTools(t, typed, "bash", "job_kill", "job_list", "job_output", "read", "read_image", "structured_output")
	if tools := childWith("[flow explorer]").ToolNames(); !slices.Contains(tools, "grep") || slices.Contains(tools, "write") {
		t.Errorf("the explorer has %v", tools)
	}

	assertHas(t, s.Use("flow_workflow", host.Args{"scriptPath": "/elsewhere/other.js"}), "no such workflow", "scan")
}
