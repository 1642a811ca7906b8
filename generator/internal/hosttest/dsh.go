package hosttest

import (
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
)

// DSH is one run of the dsh program.
type DSH struct {
	Raw  *host.DSH
	home *Home
	t    testing.TB
}

// In returns the same run for use in a subtest.
func (d *DSH) In(t testing.TB) *DSH { return &DSH{Raw: d.Raw, home: d.home.In(t), t: t} }

// Home returns the home that it runs in.
func (d *DSH) Home() *Home { return d.home }

// Stop shuts DSH down in good order.
func (d *DSH) Stop() { d.Raw.Stop() }

// Kill ends DSH as a crash would.
func (d *DSH) Kill() { d.Raw.Kill() }

// Requests returns the model requests of all sessions.
func (d *DSH) Requests() []host.Request { return d.Raw.Requests() }

// Stderr returns what DSH has printed there so far, without the lines that a stock DSH prints too.
func (d *DSH) Stderr() string {
	var text strings.Builder
	for _, line := range d.Raw.Complaints() {
		text.WriteString(line + "\n")
	}
	return text.String()
}

// WaitRequest returns the first model request that matches, once there is one.
func (d *DSH) WaitRequest(matches func(host.Request) bool) host.Request {
	d.t.Helper()
	Eventually(d.t, "a matching model request", func() bool {
		d.t.Helper()
		must(d.t, d.Raw.Exited())
		return slices.ContainsFunc(d.Requests(), matches)
	})
	requests := d.Requests()
	return requests[slices.IndexFunc(requests, matches)]
}

// AssertClean fails the test if anything was logged or printed on stderr,
// or if a part of a plugin in a running DSH is inactive.
func (d *DSH) AssertClean() {
	d.t.Helper()
	if d.Raw.Exited() == nil {
		fibers, err := d.Raw.Fibers(Context(d.t))
		must(d.t, err)
		// In headless, a plugin may rightly wait for the web profile's connection to the page.
		reportStuck(d.t, slices.DeleteFunc(fibers, func(fiber host.Fiber) bool {
			return d.Raw.URL == "" && slices.Equal(fiber.Missing, []string{"connection"})
		}))
	}
	if logs := d.Raw.Logs(); len(logs) > 0 {
		d.t.Errorf("DSH logged: %+v", logs)
	}
	if lines := d.Raw.Complaints(); len(lines) > 0 {
		d.t.Errorf("DSH printed on stderr: %s", strings.Join(lines, "\n"))
	}
}

func reportStuck(t testing.TB, fibers []host.Fiber) {
	t.Helper()
	for _, fiber := range fibers {
		if fiber.Stuck() {
			t.Errorf("a part of a plugin is inactive: %+v", fiber)
		}
	}
}

// Call calls the web profile's API; see host.DSH.Call.
func (d *DSH) Call(method string, payload, result any) {
	d.t.Helper()
	must(d.t, d.Raw.Call(Context(d.t), method, payload, result))
}

// Eval runs the body of an async function of `ctx` inside DSH; see host.DSH.Eval.
func (d *DSH) Eval(body string, result any) {
	d.t.Helper()
	must(d.t, d.Raw.Eval(Context(d.t), body, result))
}

// Session creates a fresh agent in the home's workspace.
func (d *DSH) Session() *Session {
	d.t.Helper()
	return d.SessionWith(host.SessionOptions{})
}

// SessionWith creates a fresh agent with another workspace or preset.
func (d *DSH) SessionWith(options host.SessionOptions) *Session {
	d.t.Helper()
	raw, err := d.Raw.NewSession(Context(d.t), options)
	must(d.t, err)
	return d.Attach(raw.ID)
}

// Resume brings back a session of an earlier run in this home.
func (d *DSH) Resume(id string) *Session {
	d.t.Helper()
	_, err := d.Raw.Resume(Context(d.t), id)
	must(d.t, err)
	return d.Attach(id)
}

// Attach returns an agent that is already live, such as the one behind a request.
func (d *DSH) Attach(id string) *Session { return &Session{ID: id, Raw: d.Raw.Session(id), t: d.t} }
