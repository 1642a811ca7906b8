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

// strayMark is a marker in every tool call that is outside its role's scope.
const strayMark = "stray"

var alphaTools = map[string]string{
	"orchestrator": "alphasolve_configure alphasolve_mkdir alphasolve_move alphasolve_rename alphasolve_research_review " +
		"alphasolve_stop alphasolve_wait alphasolve_worker edit glob grep read write",
	"generator": "alphasolve_subagent edit glob grep read write", "reviser": "alphasolve_subagent edit glob grep read write",
	"format": "glob grep read", "citation": "alphasolve_subagent glob grep read", "failure_modes": "alphasolve_subagent glob grep read",
	"stepwise": "alphasolve_subagent glob grep read", "premise_chain": "alphasolve_subagent glob grep read",
	"judge": "", "namer": "", "checker": "glob grep read", "reviewer": "glob grep read",
	"compute": "alphasolve_python glob grep read", "reasoning": "glob grep read",
	"curator": "alphasolve_curator_delete alphasolve_curator_edit alphasolve_curator_list alphasolve_curator_mkdir " +
		"alphasolve_curator_move alphasolve_curator_rename alphasolve_curator_split_reference alphasolve_curator_write " +
		"alphasolve_subagent glob grep read",
}

// orchestratorTools adds those of the session's usual web tools that this DSH has.
func orchestratorTools(stock []string) []string {
	web := slices.DeleteFunc(slices.Clone(stock), func(name string) bool { return name != "web_search" && name != "web_fetch" })
	return slices.Sorted(slices.Values(append(strings.Fields(alphaTools["orchestrator"]), web...)))
}

// blindRoles are the roles that must never see the problem. In this test, the reasoning helper works for a verifier.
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

// checkRoles checks every recorded request against its role's tools, paths and route.
func checkRoles(t *testing.T, dsh *hosttest.DSH, s alphaSession, stock []string) {
	for role, tools := range alphaTools {
		if role == "orchestrator" {
			tools = strings.Join(orchestratorTools(stock), " ")
		}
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
		if !regexp.MustCompile(`Denied|unknown tool|may not use|reference text`).MatchString(result.Text) {
			t.Errorf("%s called %s %s and got: %s", role, result.Tool, result.Arguments, result.Text)
		}
	}
	return refused
}

// checkPrompt checks that a role has every tool that its prompt names.
func checkPrompt(t *testing.T, role string, request host.Request) {
	t.Helper()
	named := regexp.MustCompile("(?:`|Use the )(alphasolve_\\w*[a-z]|read|write|edit|glob|grep|bash|subagent|workflow)(?:`| tool)")
	for _, match := range named.FindAllStringSubmatch(request.System(), -1) {
		if !slices.Contains(request.ToolNames(), match[1]) {
			t.Errorf("the prompt of %s names %s, which it lacks", role, match[1])
		}
	}
}

// verification gives the first two verifiers what their checks need, and checks that their prompts ask for those
// checks.
func (f *alphaHost) verification(t *testing.T) {
	const lemma = "verified_propositions/halving.md"
	f.script(func(role string, request host.Request) []host.Call {
		if role == "failure_modes" {
			<-request.Context.Done()
		}
		return map[string][]host.Call{
			"format":   {host.NewCall("grep", host.Args{"pattern": "Euclid", "path": "knowledge/references"})},
			"citation": {host.NewCall("read", host.Args{"file_path": lemma}), helperCall("reasoning", "Is n even here?")},
		}[role]
	})
	s := f.active(t)
	s.write(lemma, proposition("halving", "If n is even, n/2 is an integer.", "By definition."))
	s.write("knowledge/references/euclid.md", "Euclid: there is no largest prime.\n")
	s.start("Prove a lemma.")
	hosttest.Eventually(t, "the third verifier", func() bool { return len(s.requestsOf("failure_modes")) > 0 })
	s.call("stop", host.Args{})

	format, citation := s.requestsOf("format")[1], s.requestsOf("citation")[1]
	assertHas(t, format.System(), "Each outside result that it uses is in `knowledge/references/`", "However famous it is")
	assertHas(t, format.Results()[0].Text, "there is no largest prime")
	assertHas(t, s.requestsOf("generator")[0].System(), "counts only if it is in `knowledge/references/`")
	assertHas(t, citation.System(), "every hypothesis is established there", "the hypotheses of each hold wherever it is used")
	assertHas(t, citation.System(), "sources in `knowledge/references/` is allowed")
	assertLacks(t, citation.System(), "confirm their identity")
	assertHas(t, citation.Results()[0].Text, "If n is even")
	assertHas(t, s.requestsOf("reasoning")[0].UserText(), "Is n even here?")
}

// codePreset is the name of the preset that offers only run_code.
func codePreset() string {
	if hosttest.Default() == "0.1.0-rc.8" {
		return "code"
	}
	return "ptc"
}

func (f *alphaHost) presets(t *testing.T) {
	dsh := f.dsh.In(t)
	minimal := newAlphaSession(t, dsh, "minimal", nil)
	stock := minimal.tools()
	refusal := minimal.ask("Use AlphaSolve.", host.Args{})
	alphaEqual(t, "the refusal", refusal.Reason, "agent_preset_missing_required_tools")
	alphaEqual(t, "the missing tools", refusal.MissingTools, []string{"read", "glob", "grep", "write", "edit"})
	assertHas(t, refusal.Message, `"minimal"`)
	alphaEqual(t, "minimal's preflight", sortedTools(minimal.Requests()[1]), []string{"alphasolve_activate"})
	alphaEqual(t, "minimal's tools afterwards", minimal.tools(), stock)
	alphaEqual(t, "minimal's workspace", minimal.glob("*"), []string{"problem.md"})

	cordis := newAlphaSession(t, dsh, "cordis", nil)
	active := orchestratorTools(cordis.tools())
	cordis.activate()
	alphaEqual(t, "cordis's tools while active", cordis.tools(), active)
	cordis.call("stop", host.Args{})

	code := newAlphaSession(t, dsh, codePreset(), map[string]string{".alphasolve/config.json": `{"detailedTrace": false}`})
	before := code.Prompt("Hello.").Last()
	alphaEqual(t, "code's tools", before.ToolNames(), []string{"run_code"})
	code.activate()
	alphaEqual(t, "code's tools while active", code.tools(), active)
	assertHas(t, code.Use("run_code", host.Args{"code": "return 1", "description": "One"}), "Error", "run_code")
	f.silence("format")
	code.start("Prove a lemma.")
	hosttest.Eventually(t, "the first verifier", func() bool { return len(code.requestsOf("format")) > 0 })
	alphaEqual(t, "a verifier's tools under code", sortedTools(code.requestsOf("format")[0]), strings.Fields(alphaTools["format"]))
	assertHas(t, code.read("unverified_propositions/*/proposition.md"), "Two is even.")
	code.call("stop", host.Args{})
	after := code.Prompt("Hello.").Last()
	alphaEqual(t, "code's tools afterwards", after.ToolNames(), []string{"run_code"})
	alphaEqual(t, "code's prompt afterwards", after.System(), before.System())
}
