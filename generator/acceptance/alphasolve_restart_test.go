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
func (f *alphaFaults) crash(t *testing.T) {
	f.holdGenerators()
	main, logged, changed := f.active(t), f.active(t), f.active(t)
	main.waitFor(map[string]string{main.start("Prove a lemma."): "verified"})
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
	for _, s := range []*alphaSession{&main, &logged, &changed, &curated} {
		s.Session = f.dsh.Resume(s.ID)
	}
	main.waitFor(map[string]string{unlogged: "verified", running: "interrupted"})
	main.waitFor(nil)
	alphaEqual(t, "the library", main.read("verified_propositions/*"), library)
	alphaEqual(t, "its names", main.glob("verified_propositions/*"), []string{"verified_propositions/small-lemma-2.md", "verified_propositions/small-lemma.md"})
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

	main.waitFor(map[string]string{main.start("Solve it all."): "solved"})
	f.dsh.AssertClean()
	f.unload(t, logged, main.tools())
}

// unload takes the plugin away under a running worker.
func (f *alphaFaults) unload(t *testing.T, s alphaSession, stock []string) {
	worker := s.start(heldMark)
	f.dsh.Eval(`for (const row of ctx.get('loader').entries()) if (row.options.id === 'dsh-alphasolve') await row.fiber.dispose()`, nil)
	assertHas(t, s.read(".alphasolve/completions/"+worker+".json"), `"status":"interrupted"`)
	alphaEqual(t, "the lock after unloading", s.read(".alphasolve/lock.json"), "")
	alphaEqual(t, "the tools after unloading", s.tools(), stock)
	alphaEqual(t, "DSH's stderr", f.dsh.Stderr(), "")
	f.dsh.Stop()
}

// stallCurator has a worker verified while the curator is stuck on its trace, and gives the curator's session.
func (f *alphaFaults) stallCurator(t *testing.T) (alphaSession, string) {
	f.script(func(role string, request host.Request) []host.Call {
		if role == "curator" {
			<-request.Context.Done()
		}
		return nil
	})
	s, earlier := newAlphaSession(t, f.dsh, "", nil), len(requestsOf(f.dsh, "curator", false))
	s.activate()
	s.awaitEnd(s.start("Prove a lemma."))
	hosttest.Eventually(t, "the curator", func() bool { return len(requestsOf(f.dsh, "curator", false)) > earlier })
	return s, requestsOf(f.dsh, "curator", false)[earlier].Session
}
