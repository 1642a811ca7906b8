package acceptance

import (
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

const (
	heldMark = "Held:"
	noTraces = `{"detailedTrace": false, "capacity": 3}`
)

// TestAlphaSolveHeadless solves in the single turn of `dsh --profile headless`, with a Python call that never ends.
func TestAlphaSolveHeadless(t *testing.T) {
	t.Parallel()
	home := hosttest.Headless(t, buildAlphaSolve(t, hosttest.Default()))
	team := alphaTeam{opening: func(role string, _ host.Request) []host.Call {
		return map[string][]host.Call{
			"generator": {helperCall("compute", "Search.")}, "compute": {pythonCall("while True: pass")},
		}[role]
	}}
	orchestrator := host.Steps(host.Use("alphasolve_activate", host.Args{}),
		host.Use("alphasolve_worker", host.Args{"instruction": "Solve it all."}), host.Use("alphasolve_wait", host.Args{}))
	home.Write("problem.md", oddSquares)
	home.Write(".alphasolve/config.json", noTraces)
	dsh := home.Turn("Solve it with AlphaSolve.", alphaOptions(func(request host.Request) host.Reply {
		if role := alphaRole(request); role != "" && role != "orchestrator" {
			return team.reply(request)
		}
		return orchestrator(request)
	}, host.Args{"pythonTimeoutMs": 1000}))
	// This model is told what to say, and only says "done".
	assertHas(t, requestsOf(dsh, "orchestrator", false)[2].LastResults()[0].Text, "telling the user that the problem is solved")
	work, err := filepath.EvalSymlinks(home.Work)
	if err != nil {
		t.Fatal(err)
	}
	alphaEqual(t, "what DSH printed", dsh.Raw.Complaints(),
		[]string{"AlphaSolve: the problem is solved. The solution is in " + filepath.Join(work, "solution.md")})
	assertHas(t, home.Read("solution.md"), "Odd squares are 1 mod 8.")
	assertHas(t, home.Read(".alphasolve/state.json"), `"status":"solved"`)
	assertHas(t, requestsOf(dsh, "compute", false)[1].Results()[0].Text, "it ran past 1000 ms")
	alphaEqual(t, "DSH's log", len(dsh.Raw.Logs()), 0)
}

func init() {
	onEveryRelease(releaseCheck{name: "alphasolve", profile: host.Headless, prepare: prepareAlphaSolve})
}

// prepareAlphaSolve checks a whole solve. Its two traces make the curator start a session and then resume it.
func prepareAlphaSolve(t *testing.T, release string, _ *hosttest.Home) preparedCheck {
	team := alphaTeam{opening: func(role string, _ host.Request) []host.Call {
		return map[string][]host.Call{
			"generator": {helperCall("compute", "Factor it.")}, "compute": {pythonCall("sp.factorint(8)")},
			"stepwise": {host.NewCall("read", host.Args{"file_path": "problem.md"})},
		}[role]
	}}
	run := func(t *testing.T, dsh *hosttest.DSH) {
		s := newAlphaSession(t, dsh, "", nil)
		stock := s.tools()
		s.activate()
		alphaEqual(t, "the orchestrator's tools", s.tools(), orchestratorTools(stock))
		s.start("Solve it all.")
		closing := s.Prompt("Wait.", host.Use("alphasolve_wait", host.Args{}), host.Say("It is solved: see solution.md.")).Last()
		assertHas(t, closing.LastResults()[0].Text, `"status":"solved"`)
		assertLacks(t, dsh.Stderr(), "AlphaSolve")
		assertHas(t, s.read("solution.md"), "Odd squares are 1 mod 8.")
		alphaEqual(t, "the tools afterwards", s.tools(), stock)
		assertHas(t, s.requestsOf("compute")[1].Results()[0].Text, "{2: 3}")
		verifier := s.requestsOf("stepwise")[1]
		alphaEqual(t, "a verifier's tools", sortedTools(verifier), strings.Fields(alphaTools["stepwise"]))
		assertHas(t, verifier.Results()[0].Text, "Denied")
		curated := s.requestsOf("curator")
		alphaEqual(t, "the curator's tasks in one session", strings.Count(curated[len(curated)-1].UserText(), "Keep what is reusable"), 2)
	}
	return preparedCheck{tarballs: []string{buildAlphaSolve(t, release)}, options: alphaOptions(team.reply, host.Args{}), run: run}
}

// alphaHost is the DSH that the subtests share. They steer its model with `script` and their workers' instructions.
type alphaHost struct {
	home    *hosttest.Home
	dsh     *hosttest.DSH
	python  string
	opening atomic.Pointer[func(string, host.Request) []host.Call]
}

func (f *alphaHost) start(drivers ...string) {
	team := alphaTeam{opening: func(role string, request host.Request) []host.Call {
		return (*f.opening.Load())(role, request)
	}}
	options := alphaOptions(func(request host.Request) host.Reply {
		if alphaRole(request) == "generator" && strings.Contains(request.UserText(), "Break down.") {
			return host.Reply{Status: http.StatusBadRequest, Text: "scripted outage"}
		}
		if alphaRole(request) == "generator" && strings.Contains(request.UserText(), "Never finish.") {
			return host.Use("read", host.Args{"file_path": fmt.Sprintf("knowledge/%d.md", request.Step())})
		}
		return team.reply(request)
	}, host.Args{"pythonMaxOutputChars": 1000, "pythonPath": f.python})
	// The set-up test imports SymPy once, so pip need not compile it. Despite the name, pip takes 0 here to mean that.
	options.Drivers, options.Env = drivers, []string{"PIP_NO_COMPILE=0"}
	f.dsh = f.home.Start(options)
}

func (f *alphaHost) script(opening func(role string, request host.Request) []host.Call) {
	f.opening.Store(&opening)
}

// holdGenerators keeps the generators with a held instruction from answering until the gate opens.
func (f *alphaHost) holdGenerators() alphaGate {
	gate := newAlphaGate()
	f.script(func(role string, request host.Request) []host.Call {
		if role == "generator" && strings.Contains(request.UserText(), heldMark) {
			gate.hold(request)
		}
		return nil
	})
	return gate
}

// silence keeps every agent of a role from ever getting an answer.
func (f *alphaHost) silence(silent string) {
	f.script(func(role string, request host.Request) []host.Call {
		if role == silent {
			<-request.Context.Done()
		}
		return nil
	})
}

func (f *alphaHost) active(t *testing.T) alphaSession {
	t.Helper()
	s := newAlphaSession(t, f.dsh, "", map[string]string{".alphasolve/config.json": noTraces})
	s.activate()
	return s
}

func (f *alphaHost) assertClean(t *testing.T) {
	t.Helper()
	// DSH's own file-reference plugin warns whenever a subagent ends in the web profile.
	logs := slices.DeleteFunc(f.dsh.Raw.Logs(), func(log host.Log) bool {
		return strings.Contains(log.Text, "agent/disposed listener threw: TypeError: Cannot read properties of undefined (reading 'catch')")
	})
	if len(logs) > 0 {
		t.Errorf("DSH logged: %+v", logs)
	}
	alphaEqual(t, "DSH's stderr", f.dsh.Stderr(), "")
}
