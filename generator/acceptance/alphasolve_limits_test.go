package acceptance

import (
	"fmt"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

// clockDriver lets a test fire the port's one-hour timers, with which it waits for silent roles.
const clockDriver = `
export function apply() {
  const start = setTimeout
  const timers = []
  globalThis.setTimeout = Object.assign((fire, ms, ...rest) => {
    const timer = start(fire, ms, ...rest)
    if (ms === 3_600_000 && new Error().stack.includes('dsh-alphasolve')) timers.push({ timer, fire })
    return timer
  }, start)
  globalThis.passAnHour = () => {
    for (const { timer, fire } of timers.splice(0)) if (!timer._destroyed) fire()
  }
}`

// silentCurator lets the curator's model fall silent, first in a fresh session and then twice in the resumed one.
func (f *alphaHost) silentCurator(t *testing.T) {
	f.silence("curator")
	s := newAlphaSession(t, f.dsh, "", nil)
	s.activate()
	s.awaitEnd(s.start("Write nothing."))
	for attempt, want := range []string{`"failures":1`, `"failures":2`, `"tasks":[]`} {
		hosttest.Eventually(t, "the curator's request", func() bool {
			// After a failure the curator pauses until the orchestrator's next turn.
			s.Prompt("Go on.")
			return len(s.requestsOf("curator")) > attempt
		})
		f.dsh.In(t).Eval(`passAnHour()`, nil)
		hosttest.Eventually(t, want+" in the queue", func() bool { return strings.Contains(s.read(".alphasolve/curator/queue.json"), want) })
	}
	s.call("stop", host.Args{})
	requests := s.requestsOf("curator")
	alphaEqual(t, "the curator's attempts", len(requests), 3)
	alphaEqual(t, "its last session", requests[2].Session, requests[0].Session)
	assertHas(t, f.dsh.Stderr(), "the curator paused", "(idle)")
	assertHas(t, s.read(".alphasolve/traces/*"), `"role":"generator"`)
}

// sixteenWorkers has more generators wait for a helper than DSH 0.2.1 has places for subagents.
func (f *alphaHost) sixteenWorkers(t *testing.T) {
	const workers, places = 16, 8
	gate := newAlphaGate()
	f.script(func(role string, request host.Request) []host.Call {
		if role != "generator" {
			return nil
		}
		gate.hold(request)
		return []host.Call{helperCall("reasoning", "Think.")}
	})
	s := f.active(t)
	s.call("configure", host.Args{"capacity": workers})
	var starts host.Reply
	for i := range workers {
		starts.Calls = append(starts.Calls, host.NewCall("alphasolve_worker", host.Args{"instruction": fmt.Sprint("Write nothing, ", i)}))
	}
	started := s.Prompt("Start them.", starts).Last().LastResults()
	hosttest.Eventually(t, "the generators", func() bool { return len(s.requestsOf("generator")) >= places-1 })
	gate.open()
	want := map[string]string{}
	for _, result := range started {
		id := fromJSON[alphaAnswer](t, result.Text).WorkerID
		s.awaitEnd(id)
		want[id] = "rejected"
	}
	alphaEqual(t, "the results", len(s.waitFor(want).Completed), workers)
	alphaEqual(t, "the helpers' requests", len(s.requestsOf("reasoning")), workers)
	s.call("stop", host.Args{})
}

func (f *alphaHost) stepLimit(t *testing.T) {
	s := f.active(t)
	endless := s.waitFor(map[string]string{s.start("Never finish."): "failed"}).Completed[0]
	assertHas(t, endless.FailureStage+": "+endless.Reason, "generator: ", "max-steps")
	alphaEqual(t, "the generator's steps", len(s.requestsOf("generator")), 80)
	s.call("stop", host.Args{})
}
