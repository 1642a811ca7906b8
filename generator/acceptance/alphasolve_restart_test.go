package acceptance

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

// stallDriver freezes a session's wait just before its result is logged, or just after.
const stallDriver = `
export function apply(ctx) {
  const stalls = (globalThis.stalls = { reached: 0 })
  const stall = () => new Promise(() => stalls.reached++)
  ctx.on('tools/post-execute', (call, result, next) =>
    call.name === 'alphasolve_wait' && stalls.unlogged === call.agent.id ? stall() : next())
  ctx.on('agent/pre-step', async ({ agent, step }, next) => {
    if (step !== 2 || stalls.logged !== agent.id) return next()
    await ctx.get('sessions').flush(agent.session)
    return stall()
  })
}`

// crash kills DSH with a completion at each point of its delivery, and resumes the sessions.
func (f *alphaHost) crash(t *testing.T) {
	f.holdGenerators()
	main, logged, changed := f.active(t), f.active(t), f.active(t)
	code := newAlphaSession(t, f.dsh, codePreset(), map[string]string{".alphasolve/config.json": noTraces})
	code.activate()
	held := code.start(heldMark)
	main.waitFor(map[string]string{main.start("Write nothing."): "rejected"})
	running, unlogged := main.start(heldMark+" Prove a lemma."), main.start("Prove a lemma.")
	main.awaitEnd(unlogged)
	logged.awaitEnd(logged.start("Write nothing."))
	f.dsh.Eval(fmt.Sprintf(`Object.assign(stalls, {unlogged: %q, logged: %q})`, main.ID, logged.ID), nil)
	main.Send("Wait.", host.Use("alphasolve_wait", host.Args{}))
	logged.Send("Wait.", host.Use("alphasolve_wait", host.Args{}))
	hosttest.Eventually(t, "both waits", func() (both bool) {
		f.dsh.Eval(`return stalls.reached === 2`, &both)
		return both
	})
	assertHas(t, logged.read(".alphasolve/completions/*"), `"callId"`)
	curated, curator := f.stallCurator(t)
	hosttest.Eventually(t, "the index", func() bool { return strings.Contains(code.read(".alphasolve/workflows/*.json"), held) })
	library := main.read("verified_propositions/*")
	f.dsh.Kill()

	// A crash just after publishing leaves a proposition whose worker has no completion.
	published := strings.TrimSuffix(filepath.Base(curated.glob(".alphasolve/completions/*")[0]), ".json")
	if err := os.Remove(filepath.Join(curated.work, ".alphasolve/completions", published+".json")); err != nil {
		t.Fatal(err)
	}
	changed.write("problem.md", "Another problem.\n")
	f.holdGenerators()
	f.start()
	alphaEqual(t, "the panel's workers, before the session is opened", f.panelWorkers(t, code.ID), []string{"interrupted"})
	for _, s := range []*alphaSession{&main, &logged, &changed, &curated, &code} {
		s.Session = f.dsh.In(t).Resume(s.ID)
	}
	code.waitFor(map[string]string{held: "interrupted"})
	main.waitFor(map[string]string{unlogged: "verified", running: "interrupted"})
	main.waitFor(nil)
	alphaEqual(t, "the library", main.read("verified_propositions/*"), library)
	alphaEqual(t, "its names", main.glob("verified_propositions/*"), []string{"verified_propositions/small-lemma.md"})
	logged.waitFor(nil)
	notice := changed.Prompt("Go on.").Last()
	assertHas(t, notice.UserText(), "AlphaSolve was not restored: problem.md has changed")
	assertLacks(t, strings.Join(notice.ToolNames(), " "), "alphasolve")

	alphaEqual(t, "curator requests before the user speaks", len(requestsOf(f.dsh, "curator", false)), 0)
	curated.waitFor(map[string]string{published: "verified"})
	curated.call("stop", host.Args{})
	replayed := requestsOf(f.dsh, "curator", false)
	alphaEqual(t, "the curator's requests", len(replayed), 1)
	alphaEqual(t, "its session", replayed[0].Session, curator)
	alphaEqual(t, "its task, before and after the crash", strings.Count(replayed[0].UserText(), "Keep what is reusable"), 2)

	main.waitFor(map[string]string{main.start("Write nothing."): "rejected"})
	main.call("stop", host.Args{})
	logged.call("stop", host.Args{})
	code.call("stop", host.Args{})
	f.assertClean(t)
}

// panelWorkers asks for the statuses of a session's workers, as the panel does.
func (f *alphaHost) panelWorkers(t *testing.T, sessionID string) (statuses []string) {
	var answer struct {
		Result struct {
			Workflow struct{ Workers []struct{ Status string } }
		}
	}
	method := "plugin.dsh-alphasolve/call"
	if hosttest.Default() == "0.1.0-rc.8" {
		method = "/" + method
	}
	f.dsh.In(t).Call(method, host.Args{"name": "workflow", "request": host.Args{"sessionId": sessionID}}, &answer)
	for _, worker := range answer.Result.Workflow.Workers {
		statuses = append(statuses, worker.Status)
	}
	return statuses
}

// unload takes the plugin away under a running worker.
func (f *alphaHost) unload(t *testing.T) {
	f.holdGenerators()
	s := newAlphaSession(t, f.dsh, "", nil)
	stock := s.tools()
	s.ask("Use AlphaSolve.", host.Args{})
	worker := s.start(heldMark)
	f.dsh.In(t).Eval(`for (const row of ctx.get('loader').entries()) if (row.options.id === 'dsh-alphasolve') await row.fiber.dispose()`, nil)
	assertHas(t, s.read(".alphasolve/completions/"+worker+".json"), `"status":"interrupted"`)
	alphaEqual(t, "the lock after unloading", s.read(".alphasolve/lock.json"), "")
	alphaEqual(t, "the tools after unloading", s.tools(), stock)
	alphaEqual(t, "DSH's stderr", f.dsh.Stderr(), "")
}

// stallCurator has a worker verified while the curator is stuck on its trace, and gives the curator's session.
func (f *alphaHost) stallCurator(t *testing.T) (alphaSession, string) {
	f.silence("curator")
	s := newAlphaSession(t, f.dsh, "", nil)
	s.activate()
	s.awaitEnd(s.start("Prove a lemma."))
	hosttest.Eventually(t, "the curator", func() bool { return len(s.requestsOf("curator")) > 0 })
	return s, s.requestsOf("curator")[0].Session
}
