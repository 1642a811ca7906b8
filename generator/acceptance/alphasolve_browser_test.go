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

// browser follows a whole run in the panel. It comes first, as it reads all of DSH's requests.
func (f *alphaHost) browser(t *testing.T) {
	home, dsh := f.home, f.dsh.In(t)
	lemmaGate, finalGate, checkerGate := newAlphaGate(), newAlphaGate(), newAlphaGate()
	f.script(func(role string, request host.Request) []host.Call {
		task := request.UserText()
		calls := outOfScopeCalls(role, home.Work, candidatePath.FindString(task))
		switch {
		case role == "generator" && strings.Contains(task, lemmaInstruction):
			lemmaGate.hold(request)
		case role == "generator":
			finalGate.hold(request)
			return append(calls, helperCall("compute", "Factor (2k+1)^2 - 1."))
		case role == "checker" && strings.Contains(task, "odd-square"):
			checkerGate.hold(request)
		case role == "stepwise":
			return append(calls, helperCall("reasoning", "Check the parity step."))
		case role == "compute":
			return append(calls, pythonCall("k = sp.Symbol('k')"), pythonCall("sp.factor((2*k + 1)**2 - 1)"))
		case role == "curator":
			return append(calls, host.NewCall("alphasolve_curator_write", host.Args{"path": "knowledge/parity.md", "content": "# Parity\n"}))
		}
		return calls
	})
	home.Write("problem.md", oddSquares)
	home.Write(".alphasolve/config.json", `{"models": {"verifier": {"model": "deepseek-v4-pro"}, "reviser": {"reasoningEffort": "max"},
		"curator": {"model": "deepseek-v4-pro", "reasoningEffort": "max"}}}`)
	home.Write("knowledge/references/note.md", "The user's note.\n")
	symlink(t, "../problem.md", filepath.Join(home.Work, "knowledge/link.md"))

	page := dsh.Open(host.PageOptions{Width: 1280, Height: 900})
	// Without a GPU, the animated dots of running roles cost more than all the rest of this test.
	page.Eval(`void document.head.insertAdjacentHTML('beforeend', '<style>*, ::before, ::after { animation: none !important }</style>')`, nil)
	page.Submit("Odd squares")
	s := alphaSession{Session: dsh.Attach(dsh.WaitRequest(func(host.Request) bool { return true }).Session), t: t, dsh: dsh, work: home.Work}
	s.Idle()
	stock := sortedTools(s.Requests()[0])
	assertLacks(t, string(s.Requests()[0].Body), "alphasolve_")
	page.Click(`role=tab[name="AlphaSolve"]`)
	page.WaitFor("text=No AlphaSolve run in this session")

	s.activate()
	lemma, final := s.start(lemmaInstruction), s.start(finalInstruction)
	alphaEqual(t, "a third worker", s.call("worker", host.Args{"instruction": "More."}).Reason, "capacity_full")
	hosttest.Eventually(t, "two generators at once", func() bool { return len(requestsOf(dsh, "generator", true)) == 2 })
	page.WaitFor("text=2 of 2 workers busy")
	page.WaitFor(`[data-worker="` + final + `"] [data-role=generator][data-status=running]`)

	lemmaGate.open()
	kept := s.waitFor(map[string]string{lemma: "verified"}).Completed[0]
	alphaEqual(t, "the lemma", kept.VerifiedPath, "verified_propositions/consecutive-product-even.md")
	assertHas(t, s.read(kept.VerifiedPath), "by parity,")
	alphaEqual(t, "the solution after the lemma", s.read("solution.md"), "")
	page.WaitFor(`[data-worker="` + lemma + `"] [data-role=judge][data-status=fail]`)
	page.WaitFor(`[data-worker="` + lemma + `"] summary [data-status=verified]`)
	alphaEqual(t, "the lemma's rounds", page.Texts(`[data-worker="`+lemma+`"] h4`), []string{"Round 1", "Round 2", "Promotion"})
	checkOrchestratorScope(s)

	finalGate.open()
	hosttest.Eventually(t, "the second theorem check", func() bool { return len(requestsOf(dsh, "checker", true)) == 2 })
	page.WaitFor(`[data-worker="` + final + `"] [data-role=theorem_checker][data-status=running]`)
	assertFitsAPhone(t, page, `[data-worker="`+lemma+`"]`)
	photograph(t, dsh, page, "alphasolve")
	checkerGate.open()
	s.waitFor(map[string]string{final: "solved"})
	page.WaitFor("header [data-status=solved]")
	assertHas(t, page.Text(`[data-worker="`+final+`"]`), "Copy", "n*n % 8 == 1", "It may be negative.")
	alphaEqual(t, "the solution's headings", regexp.MustCompile(`(?m)^##? .*`).FindAllString(s.read("solution.md"), -1), []string{
		"# Solution", "## Problem", "## Proposition 1: parity/consecutive-product-even", "## Proposition 2: odd-square-mod-eight",
	})
	assertHas(t, s.read("solution.md"), oddSquares, `\ref{parity\consecutive-product-even}`)
	// The lemma moved after it was cited, and the verifiers were shown its new place.
	cited := s.requestsOf("citation")
	assertHas(t, string(cited[len(cited)-1].Body), `parity\\consecutive-product-even}`)
	computed := requestsOf(dsh, "compute", false)[1].Results()
	assertHas(t, computed[len(computed)-1].Text, `"result":"4*k*(k + 1)"`)
	alphaEqual(t, "the tools afterwards", s.tools(), stock)
	alphaEqual(t, "what is left behind", append(s.glob(".alphasolve/lock.json"), s.glob(".alphasolve/tmp/*")...), nil)

	t.Run("roles", func(t *testing.T) { checkRoles(t, dsh.In(t), s, stock) })
	t.Run("curator", func(t *testing.T) { checkCurator(t, dsh.In(t), s) })
	setAppearance(dsh, page, "dark", "zh")
	alphaEqual(t, "the status in Chinese", page.Text("header [data-status=solved]"), "已解决")
	page.Click(`[data-role=compute]`)
	page.Click(`role=tab[name="对话"]`)
	page.WaitFor("text=Factor (2k+1)^2 - 1.")
	page.AssertClean()
	page.Raw.Close()

}

// checkOrchestratorScope also moves the lemma, which the other worker is about to cite by its old path.
func checkOrchestratorScope(s alphaSession) {
	for _, path := range []string{"solution.md", "verified_propositions/forged.md", "knowledge/index.md"} {
		assertHas(s.t, s.Use("write", host.Args{"file_path": path, "content": "x"}), "Denied")
	}
	s.Use("write", host.Args{"file_path": "verified_propositions/index.md", "content": `\ref{consecutive-product-even}`})
	s.Use("alphasolve_mkdir", host.Args{"path": "verified_propositions/lemmas"})
	s.Use("alphasolve_move", host.Args{"path": "verified_propositions/consecutive-product-even.md", "destination_dir": "verified_propositions/lemmas"})
	s.Use("alphasolve_rename", host.Args{"directory": "verified_propositions", "old_name": "lemmas", "new_name": "parity"})
	alphaEqual(s.t, "the index", s.read("verified_propositions/index.md"), `\ref{parity\consecutive-product-even}`)
	assertHas(s.t, s.Use("alphasolve_research_review", host.Args{}), `{"review":"done"}`)
}

func checkCurator(t *testing.T, dsh *hosttest.DSH, s alphaSession) {
	requests := requestsOf(dsh, "curator", false)
	last := requests[len(requests)-1]
	if slices.ContainsFunc(requests, func(request host.Request) bool { return request.Session != last.Session }) {
		t.Error("the curator had more than one session")
	}
	alphaEqual(t, "the resumed curator's route", last.Model+" "+last.Effort, "deepseek-v4-pro max")
	// Two generators, a reviser and three helpers left traces, and one review failed.
	for task, want := range map[string]int{"Keep what is reusable": 6, "final review of a failed proof": 1, "Do a health check": 1} {
		alphaEqual(t, task, strings.Count(last.UserText(), task), want)
	}
	assertHas(t, last.UserText(), "Check the parity step.")
	assertHas(t, last.UserText(), "knowledge/references/note.md is not in its folder's index.md")
	assertHas(t, s.read("knowledge/parity.md"), "modification_count: 8\n")
	assertHas(t, s.read(".alphasolve/curator/queue.json"), `"tasks":[]`)
}
