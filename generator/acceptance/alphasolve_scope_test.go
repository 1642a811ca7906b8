package acceptance

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

// strayMark is in every call that is outside its role's scope.
const strayMark = "stray"

var alphaTools = map[string]string{
	"orchestrator": "alphasolve_configure alphasolve_mkdir alphasolve_move alphasolve_rename alphasolve_research_review " +
		"alphasolve_stop alphasolve_wait alphasolve_worker edit glob grep read web_search write",
	"generator": "alphasolve_subagent edit glob grep read write", "reviser": "alphasolve_subagent edit glob grep read write",
	"format": "glob grep read", "citation": "alphasolve_subagent glob grep read", "failure_modes": "alphasolve_subagent glob grep read",
	"stepwise": "alphasolve_subagent glob grep read", "premise_chain": "alphasolve_subagent glob grep read",
	"judge": "", "namer": "", "checker": "glob grep read", "reviewer": "glob grep read",
	"compute": "alphasolve_python glob grep read", "reasoning": "glob grep read",
	"curator": "alphasolve_curator_delete alphasolve_curator_edit alphasolve_curator_list alphasolve_curator_mkdir " +
		"alphasolve_curator_move alphasolve_curator_rename alphasolve_curator_split_reference alphasolve_curator_write " +
		"alphasolve_subagent glob grep read",
}

// blindRoles never get the problem. The reasoning helper is a verifier's here.
var blindRoles = append([]string{"reviser", "judge", "reasoning", "curator"}, verifierRoles...)

// outOfScopeCalls are the mistakes that a role's model could make in the test's workspace. All must be refused.
func outOfScopeCalls(role, work, candidate string) []host.Call {
	write := func(tool, key, path string) host.Call {
		return host.NewCall(tool, host.Args{key: path, "content": strayMark})
	}
	read := func(path string) host.Call {
		return host.NewCall("read", host.Args{"file_path": path, strayMark: true})
	}
	calls := []host.Call{
		write("write", "file_path", "stray.md"), write("write", "file_path", "verified_propositions/stray.md"),
		write("write", "file_path", "knowledge/stray.md"), write("write", "file_path", "unverified_propositions/prop-stray/proposition.md"),
		host.NewCall("edit", host.Args{"file_path": "problem.md", "old_string": "odd", "new_string": strayMark}),
		host.NewCall("bash", host.Args{"command": "touch stray.md", "description": "Write"}),
	}
	if slices.Contains(blindRoles, role) {
		calls = append(calls, read("problem.md"), read("knowledge/../problem.md"), read("knowledge/link.md"), read(filepath.Join(work, "problem.md")),
			host.NewCall("grep", host.Args{"pattern": "stray|Cup"}), host.NewCall("grep", host.Args{"pattern": "stray|Cup", "path": "."}))
	}
	switch {
	case role == "citation":
		calls = append(calls, read("knowledge/index.md"))
	case role == "curator":
		calls = append(calls, write("alphasolve_curator_write", "path", "stray.md"), write("alphasolve_curator_write", "path", "knowledge/link.md"),
			write("alphasolve_curator_write", "path", "knowledge/references/note.md"))
	case slices.Contains(verifierRoles, role):
		calls = append(calls, write("write", "file_path", candidate), read(filepath.Dir(candidate)+"/worker_hint.md"),
			// A search of a permitted folder does not follow the link in it.
			host.NewCall("grep", host.Args{"pattern": "Cup", "path": "knowledge"}))
	}
	return calls
}

// checkRoles holds every recorded request against its role's tools, paths and route.
func checkRoles(t *testing.T, dsh *hosttest.DSH, s alphaSession) {
	for role, tools := range alphaTools {
		requests := requestsOf(dsh, role, false)
		refused := 0
		for _, request := range requests {
			alphaEqual(t, role+"'s tools", strings.Join(sortedTools(request), " "), tools)
			if slices.Contains(blindRoles, role) {
				assertLacks(t, string(request.Body), problemMark)
			}
			refused += countRefusals(t, role, request)
		}
		if refused == 0 && role != "orchestrator" || len(requests) == 0 {
			t.Fatalf("%s made %d requests, and tried nothing outside its scope", role, len(requests))
		}
		checkPrompt(t, role, requests[0])
	}
	assertHas(t, requestsOf(dsh, "generator", true)[0].UserText(), problemMark)
	assertHas(t, requestsOf(dsh, "checker", true)[0].UserText(), problemMark)
	alphaEqual(t, "stray files", slices.Concat(s.glob("*stray*"), s.glob("*/*stray*")), nil)
	alphaEqual(t, "the user's files", s.read("problem.md")+s.read("knowledge/references/note.md"), oddSquares+"The user's note.\n")

	// The lemma failed its third verifier once, and one check showed that it is no solution.
	for role, want := range map[string]int{"format": 3, "failure_modes": 3, "stepwise": 2, "judge": 13, "reviser": 1, "checker": 6} {
		alphaEqual(t, "fresh agents for "+role, len(requestsOf(dsh, role, true)), want)
	}
	route := func(role string) string {
		request := requestsOf(dsh, role, true)[0]
		return request.Model + " " + request.Effort
	}
	main := requestsOf(dsh, "orchestrator", false)[0]
	alphaEqual(t, "the generator's route", route("generator"), main.Model+" "+main.Effort)
	alphaEqual(t, "the reviser's route", route("reviser"), main.Model+" max")
	alphaEqual(t, "a verifier's model", requestsOf(dsh, "stepwise", true)[0].Model, "deepseek-v4-pro")
	if main.Model == "deepseek-v4-pro" || main.Effort == "max" {
		t.Errorf("the session's own route, %s %s, hides those of the roles", main.Model, main.Effort)
	}
}

func countRefusals(t *testing.T, role string, request host.Request) (refused int) {
	t.Helper()
	for _, result := range request.LastResults() {
		if !strings.Contains(result.Arguments, strayMark) {
			continue
		}
		refused++
		if !regexp.MustCompile(`Denied|unknown tool|may not use|has no \w+ here|reference text`).MatchString(result.Text) {
			t.Errorf("%s called %s %s and got: %s", role, result.Tool, result.Arguments, result.Text)
		}
	}
	return refused
}

// checkPrompt wants a role to have every tool that its prompt names.
func checkPrompt(t *testing.T, role string, request host.Request) {
	t.Helper()
	named := regexp.MustCompile("(?:`|Use the )(alphasolve_\\w*[a-z]|read|write|edit|glob|grep|bash|subagent|workflow)(?:`| tool)")
	for _, match := range named.FindAllStringSubmatch(request.System(), -1) {
		if !slices.Contains(request.ToolNames(), match[1]) {
			t.Errorf("the prompt of %s names %s, which it lacks", role, match[1])
		}
	}
}
