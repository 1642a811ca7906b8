package acceptance

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

func (f *alphaHost) refusals(t *testing.T) {
	s := newAlphaSession(t, f.dsh, "", nil)
	stock := s.tools()
	alphaEqual(t, "the preflight", sortedTools(s.Prompt("What is ALPHASOLVE?").Last()), []string{"alphasolve_activate", "read"})
	alphaEqual(t, "the tools a turn later", s.tools(), stock)
	alphaEqual(t, "no capacity", s.ask("alphasolve", host.Args{"capacity": 0}).Reason, "invalid_capacity")
	for _, fault := range []struct{ file, text, reason, mended string }{
		{"problem.md", " \n", "problem_empty", oddSquares},
		{"hint.md", "\xff\xfe", "invalid_encoding", ""},
		{".alphasolve/config.json", `{"capacty": 3}`, "invalid_config", noTraces},
		{".alphasolve/state.json", `{"version": 2}`, "state_unreadable", `{"version": 1}`},
	} {
		s.write(fault.file, fault.text)
		refusal := s.ask("Use AlphaSolve.", host.Args{})
		alphaEqual(t, fault.file, refusal.Reason, fault.reason)
		assertHas(t, refusal.Message, filepath.Base(fault.file))
		s.write(fault.file, fault.mended)
	}

	s.Command("/permission read-only")
	alphaEqual(t, "a read-only session", s.ask("Use AlphaSolve.", host.Args{}).Reason, "workspace_read_only")
	s.Command("/permission workspace-write")

	s.write("solution.md", "An earlier solution.")
	alphaEqual(t, "with a solution", s.ask("Use AlphaSolve.", host.Args{}).Reason, "solution_exists_confirmation_required")
	alphaEqual(t, "the capacity", s.ask("Yes, replace it.", host.Args{"overwriteSolution": true}).Capacity, 3)
	alphaEqual(t, "the backup", s.read(".alphasolve/backups/*/solution.md")+s.read("solution.md"), "An earlier solution.")

	other := s
	other.Session = f.dsh.In(t).SessionWith(host.SessionOptions{Cwd: s.work})
	alphaEqual(t, "another session's tools", other.tools(), stock)
	alphaEqual(t, "a second session", other.ask("Use AlphaSolve.", host.Args{}).Reason, "workspace_locked")
	s.call("stop", host.Args{})
	alphaEqual(t, "the tools after a stop", s.tools(), stock)

	f.dsh.In(t).Eval(fmt.Sprintf(`ctx.get('agents').get(%q).ctx.systemPrompt.section({name: 'whole', order: 0, text: 'Help.', complete: true})`, s.ID), nil)
	alphaEqual(t, "a complete prompt", s.ask("Use AlphaSolve.", host.Args{}).Reason, "agent_preset_blocks_alphasolve_prompt")
	alphaEqual(t, "the second session, after the stop", other.activate().Resumed, true)
	other.call("stop", host.Args{})
}

// workingDirectory moves the session into a folder that has a problem of its own.
func (f *alphaHost) workingDirectory(t *testing.T) {
	s := newAlphaSession(t, f.dsh, "", map[string]string{"sub/problem.md": "Another problem.\n"})
	if !slices.Contains(s.tools(), "working_directory") {
		t.Log("this DSH has no working directory to move")
		return
	}
	s.Use("working_directory", host.Args{"cd": "sub"})
	refusal := s.ask("Use AlphaSolve.", host.Args{})
	assertHas(t, refusal.Reason+": "+refusal.Message, "working_directory_moved: ", filepath.Join(s.work, "sub"))
	s.Use("working_directory", host.Args{"cd": s.work})
	s.activate()

	// Another plugin may still move it. The guard must then judge the file that would be opened.
	f.dsh.In(t).Eval(fmt.Sprintf(`await ctx.get('workingDirectory').set(ctx.get('agents').get(%q), 'sub')`, s.ID), nil)
	assertHas(t, s.Use("read", host.Args{"file_path": "problem.md"}), "Denied")
	f.script(func(role string, _ host.Request) []host.Call {
		return map[string][]host.Call{"generator": {host.NewCall("read", host.Args{"file_path": "problem.md"})}}[role]
	})
	s.waitFor(map[string]string{s.start("Write nothing."): "rejected"})
	assertHas(t, s.requestsOf("generator")[1].Results()[0].Text, problemMark)
	s.call("stop", host.Args{})
}

// oneWinner has two workers pass their last theorem check at the same moment.
func (f *alphaHost) oneWinner(t *testing.T) {
	var mutex sync.Mutex
	checks, atTheLine, gate := map[string]int{}, 0, newAlphaGate()
	f.script(func(role string, request host.Request) []host.Call {
		if role != "checker" {
			return nil
		}
		path := candidatePath.FindString(request.UserText())
		mutex.Lock()
		checks[path]++
		last := checks[path] == 5
		if last {
			if atTheLine++; atTheLine == 2 {
				gate.open()
			}
		}
		mutex.Unlock()
		if last {
			gate.hold(request)
		}
		return nil
	})
	s := f.active(t)
	s.start("Solve it all.")
	s.start("Solve it all.")
	statuses := map[string]int{}
	for _, completion := range s.wait().Completed {
		statuses[completion.Status]++
	}
	alphaEqual(t, "the statuses", statuses, map[string]int{"solved": 1, "discarded_after_solution": 1})
	alphaEqual(t, "the library", s.glob("verified_propositions/*"), []string{"verified_propositions/odd-square.md"})
	alphaEqual(t, "propositions in the solution", strings.Count(s.read("solution.md"), "## Proposition"), 1)
}

func (f *alphaHost) changedFiles(t *testing.T) {
	gate := f.holdGenerators()
	s := f.active(t)
	stale := s.start(heldMark + " Solve it all.")
	hosttest.Eventually(t, "the generator", func() bool { return strings.Contains(s.read(".alphasolve/workflows/*.json"), `"steps":1`) })
	s.write("problem.md", "Another problem.\n")
	gate.open()
	s.waitFor(map[string]string{stale: "stale_problem"})
	alphaEqual(t, "the next worker", s.call("worker", host.Args{"instruction": "More."}).Reason, "problem_changed")
	s.call("stop", host.Args{})
	alphaEqual(t, "resumed on another problem", s.activate().Resumed, false)
	assertHas(t, s.read(".alphasolve/backups/*/completions/*"), stale)

	s.write("solution.md", "The user's own.")
	s.waitFor(map[string]string{s.start("Solve it all."): "write_conflict"})
	alphaEqual(t, "what is published", s.read("solution.md")+s.read("verified_propositions/*"), "The user's own.")

	f.script(func(role string, request host.Request) []host.Call {
		if role == "citation" {
			// An error here shows as a worker that is verified.
			_ = os.WriteFile(filepath.Join(s.work, candidatePath.FindString(request.UserText())), []byte(alphaDrafts["Solve it all."]), 0o600)
		}
		return nil
	})
	s.waitFor(map[string]string{s.start("Prove a lemma."): "write_conflict"})
	s.call("stop", host.Args{})
}

func (f *alphaHost) failures(t *testing.T) {
	f.script(func(role string, request host.Request) []host.Call {
		if role == "generator" && strings.Contains(request.UserText(), heldMark) {
			<-request.Context.Done()
		}
		path := candidatePath.FindString(request.UserText())
		return map[string][]host.Call{"reviser": {
			host.NewCall("read", host.Args{"file_path": path}), host.NewCall("write", host.Args{"file_path": path, "content": "Spoilt."}),
		}}[role]
	})
	s := f.active(t)
	alphaEqual(t, "a wait for nobody", s.wait().Status, "no_active_workers")
	alphaEqual(t, "a long instruction", s.call("worker", host.Args{"instruction": strings.Repeat("x", 4001)}).Reason, "invalid_instruction")
	assertHas(t, s.waitFor(map[string]string{s.start("Write nothing."): "rejected"}).Completed[0].Reason, "wrote no proposition")
	broken := s.waitFor(map[string]string{s.start("Break down."): "failed"}).Completed[0]
	assertHas(t, broken.FailureStage+": "+broken.Reason, "generator: ", "scripted outage")
	// All five verifiers let this citation through. The reviser then spoils the text, so the first fails every later round.
	assertHas(t, s.waitFor(map[string]string{s.start("Cite nothing."): "rejected"}).Completed[0].Reason, "round 6", "I could not read it")
	assertHas(t, s.requestsOf("reviser")[0].UserText(), "names no verified proposition")
	alphaEqual(t, "a review after four", s.waitFor(map[string]string{s.start("Write nothing."): "rejected"}).ResearchReviewDue, true)
	s.call("research_review", host.Args{})
	alphaEqual(t, "a review after a review", s.wait().ResearchReviewDue, false)

	first, second := s.start(heldMark), s.start(heldMark)
	narrowed := s.call("configure", host.Args{"capacity": 1})
	alphaEqual(t, "after narrowing", narrowed, alphaAnswer{Capacity: 1, Active: 2, OverCapacity: true})
	s.call("stop", host.Args{})
	s.activate()
	s.waitFor(map[string]string{first: "cancelled", second: "cancelled"})
	s.call("stop", host.Args{})
}

func (f *alphaHost) pythonSession(t *testing.T) {
	server, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	s := f.active(t)
	steps := []struct{ code, want string }{
		{"x = sp.Symbol('x'); print('made')", `"stdout":"made\n"`},
		{"1/0", "ZeroDivisionError"},
		{"sp.integrate(sp.exp(-x**2), (x, -sp.oo, sp.oo))", `"result":"sqrt(pi)"`},
		{"print('y' * 2000)", `"truncated":true`},
		{fmt.Sprintf("open(%q).read()", filepath.Join(s.work, "problem.md")), "files are closed"},
		{fmt.Sprintf("open(%q, 'w')", filepath.Join(s.work, "stray.md")), "files are closed"},
		{fmt.Sprintf("import socket; socket.create_connection(('127.0.0.1', %s))", strings.TrimPrefix(server.Addr().String(), "127.0.0.1:")), "is closed to this session"},
		{"import subprocess; subprocess.run(['true'])", "subprocess.Popen is closed"},
		{"import os; os._exit(3)", "its variables are gone"},
		{"x", "NameError"},
		{"x = 1", `"stderr":""`},
	}
	f.script(func(role string, _ host.Request) (calls []host.Call) {
		switch role {
		case "generator":
			return []host.Call{helperCall("compute", "Try these."), helperCall("numerical_experiment", "Look for x.")}
		case "experiment":
			return []host.Call{pythonCall("x")}
		}
		for _, step := range steps {
			calls = append(calls, pythonCall(step.code))
		}
		return calls
	})
	s.waitFor(map[string]string{s.start("Only compute."): "rejected"})
	for i, result := range s.requestsOf("compute")[1].Results() {
		assertHas(t, result.Text, steps[i].want)
	}
	assertHas(t, s.requestsOf("experiment")[1].Results()[0].Text, "NameError")
	s.call("stop", host.Args{})
}
