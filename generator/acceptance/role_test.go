package acceptance

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

// These are parts of TestDelegatedAgents, and share its DSH.

// subagentLimit is how many subagents a session may have at a time, from DSH 0.2.1.
const subagentLimit = 8

func given(prompt string) func(host.Request) bool {
	return func(request host.Request) bool { return slices.Contains(request.UserMessages(), prompt) }
}

func builder(prompt string) host.Call {
	return host.NewCall("crew_agent", host.Args{"agent": "builder", "prompt": prompt})
}

func testResumedRole(t *testing.T, dsh *hosttest.DSH) {
	s := dsh.Session()
	s.Use("play", host.Args{"prompt": "the first task"})
	id := dsh.WaitRequest(given("the first task")).Session
	assertHas(t, s.Use("play", host.Args{"prompt": "the second task", "resume": id}), "the answer")
	second := dsh.WaitRequest(given("the second task"))
	assertHas(t, second.UserText(), "the first task")
	assertHas(t, second.System(), "Play.")
	assertTools(t, second, "own", "read")
	if second.Session != id || second.Model != "deepseek-v4-pro" || second.Effort != "max" {
		t.Errorf("it went on in %s, with %s at %s", second.Session, second.Model, second.Effort)
	}
	assertHas(t, s.Use("play", host.Args{"prompt": "[hang]", "resume": id, "idleMs": 300}), "stopped: idle")
	assertHas(t, s.Use("play", host.Args{"prompt": "[loop]", "resume": id}), "stopped: max-steps")
}

func testCancelledAgent(t *testing.T, dsh *hosttest.DSH) {
	s := dsh.Session()
	s.Send("go", host.Reply{Calls: []host.Call{builder("[hang] until cancelled")}})
	child := dsh.WaitRequest(given("[hang] until cancelled"))
	s.Cancel()
	hosttest.Eventually(t, "the agent's request ends", func() bool { return child.Context.Err() != nil })
	s.Idle()
}

// testCrowdOfAgents fills every place with an agent that wants a helper, while two more wait to start.
func testCrowdOfAgents(t *testing.T, dsh *hosttest.DSH) {
	var arrived atomic.Int32
	full := make(chan struct{})
	dsh.Raw.Rescript(func(request host.Request) host.Reply {
		switch {
		case !given("[crowd]")(request):
			return host.Say("helped")
		case request.Step() > 0:
			return host.Say(request.LastResults()[0].Text)
		case arrived.Add(1) == subagentLimit:
			close(full)
		}
		select {
		case <-full:
		case <-request.Context.Done():
		}
		return host.Reply{Calls: []host.Call{builder("help")}}
	}, nil)
	results, err := dsh.Session().Raw.Use(hosttest.Context(t), slices.Repeat([]host.Call{builder("[crowd]")}, subagentLimit+2)...)
	if err != nil {
		t.Fatal(err)
	}
	helped := 0
	for _, result := range results {
		if result.Text == "helped" {
			helped++
		} else {
			assertHas(t, result.Text, "each is waiting for another")
		}
	}
	if helped < subagentLimit-1 || int(arrived.Load()) != len(results) {
		t.Errorf("%d agents ran and %d were helped: %v", arrived.Load(), helped, results)
	}
}

func testNestedAgents(t *testing.T, dsh *hosttest.DSH) {
	dsh.Raw.Rescript(func(request host.Request) host.Reply {
		switch {
		case !given("[nest]")(request):
			return host.Say("done")
		case request.Step() == 0:
			return host.Reply{Calls: []host.Call{builder("[nest]")}}
		}
		return host.Say(">" + request.LastResults()[0].Text)
	}, nil)
	if text := dsh.Session().Use("crew_agent", host.Args{"agent": "builder", "prompt": "[nest]"}); !strings.HasPrefix(text, ">>>Error") {
		t.Errorf("want three agents, of which the last is refused a fourth; got %s", text)
	}
}

func testAgentsOfLaterReleases(t *testing.T, home *hosttest.Home, dsh *hosttest.DSH) {
	dsh.Raw.Rescript(nil, nil)
	s := dsh.Session()
	sub := filepath.Dir(home.Write("sub/empty.txt", ""))
	changeDirectory(t, s, "sub")
	s.Use("play", host.Args{"prompt": "stay", "cwd": home.Work})
	assertHas(t, dsh.WaitRequest(given("stay")).UserText(), fmt.Sprintf("directory: %q", home.Work))
	s.Use("crew_agent", host.Args{"agent": "reader", "prompt": "follow"})
	first := dsh.WaitRequest(given("follow"))
	assertHas(t, first.UserText(), fmt.Sprintf("directory: %q", sub))

	assertLacks(t, s.Use("send_message", host.Args{"agent_id": first.Session, "message": "wake up"}), "Error")
	woken := dsh.WaitRequest(func(request host.Request) bool {
		return request.Session == first.Session && strings.Contains(request.UserText(), "wake up")
	})
	assertHas(t, woken.System(), "You keep {{braces}} as they are.")
	assertTools(t, woken, "grep", "read", "read_image")
}
