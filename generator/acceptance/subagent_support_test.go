package acceptance

import (
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

func factsOf(release string) *dsh.Line {
	target, _ := dsh.Resolve(release, diag.Pos{})
	return target.Line
}

// stockSubagent is a call of DSH's own subagent tool that has ended once the session has settled.
func stockSubagent(release, brief string) host.Call {
	args := host.Args{"description": "work", "prompt": brief}
	if factsOf(release).Offers("subagent.run_in_background") {
		args["run_in_background"] = false
	}
	return host.NewCall("subagent", args)
}

// childrenOf has a session make these calls, and returns the last request of each agent that they start.
func childrenOf(t *testing.T, run *hosttest.DSH, session *hosttest.Session, calls ...host.Call) []host.Request {
	t.Helper()
	before := len(run.Requests())
	parent := session.Prompt("Delegate.", host.Reply{Calls: calls}, host.Say("Waiting."))
	if failure := session.Settle(); failure != "" {
		t.Fatal(failure)
	}
	var children []host.Request
	for _, request := range run.Requests()[before:] {
		if i := slices.IndexFunc(children, func(child host.Request) bool { return child.Session == request.Session }); i >= 0 {
			children[i] = request
		} else if request.Session != session.ID {
			children = append(children, request)
		}
	}
	if len(children) < len(calls) {
		t.Fatalf("%d of %d subagents ran: %v", len(children), len(calls), parent.Last().LastResults())
	}
	return children
}

// routesOf describes the model and effort of each request.
func routesOf(requests []host.Request) string {
	routes := make([]string, len(requests))
	for i, request := range requests {
		routes[i] = request.Model + " @ " + request.Effort
	}
	return strings.Join(routes, ", ")
}
