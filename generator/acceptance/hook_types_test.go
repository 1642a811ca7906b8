package acceptance

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

// typedHookSkills gives, by name, skills whose hooks are no commands.
func typedHookSkills(address string) map[string]string {
	return map[string]string{
		"posting": skillWith(headerHook("PreToolUse", "Bash", `type: http, url: "`+address+`/hook", timeout: 2,
        headers: {X-Seen: "$HOOK_TOKEN,${OTHER_TOKEN},$UNLISTED"}, allowedEnvVars: [HOOK_TOKEN, OTHER_TOKEN]`)),
		"judged":   skillWith(headerHook("Stop", "", `type: prompt, prompt: 'RULE: is it done, for \$1? $ARGUMENTS'`)),
		"screened": skillWith(headerHook("PreToolUse", "Bash", `type: prompt, prompt: "RULE: is it safe?"`)),
		"verified": skillWith(headerHook("PreToolUse", "Bash|Read", `type: agent, prompt: "RULE: does the policy allow it?"`)),
	}
}

// hookEndpoint answers an http hook by the shell command in its input.
type hookEndpoint struct {
	*httptest.Server
	mu   sync.Mutex
	seen []string
}

func newHookEndpoint(t *testing.T) *hookEndpoint {
	endpoint := &hookEndpoint{}
	endpoint.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // A cut body fails the test's checks.
		endpoint.mu.Lock()
		endpoint.seen = append(endpoint.seen, fmt.Sprintf("%s %s [%s] %s", r.Method, r.URL.Path, r.Header.Get("X-Seen"), body))
		endpoint.mu.Unlock()
		switch input := string(body); {
		case strings.Contains(input, "touch denied"):
			_, _ = io.WriteString(w, `{"hookSpecificOutput": {"permissionDecision": "deny", "permissionDecisionReason": "The service says no."}}`)
		case strings.Contains(input, "touch moved"):
			http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
		case strings.Contains(input, "touch wordy"):
			_, _ = io.WriteString(w, "fine")
		case strings.Contains(input, "touch slow"):
			<-r.Context().Done()
		}
	}))
	t.Cleanup(endpoint.Close)
	return endpoint
}

func testHTTPHooks(t *testing.T, dsh *hosttest.DSH, endpoint *hookEndpoint) {
	s := sessionWith(t, dsh, "posting")
	assertHas(t, s.Bash("touch denied"), "The service says no.")
	for _, file := range []string{"quiet", "moved", "wordy", "slow"} {
		if s.Bash("touch " + file); !s.has(file) || s.has("denied") {
			t.Errorf("%s: made = %v", file, s.has(file))
		}
	}
	assertHas(t, dsh.Stderr(), "it answered with the status 307", "its response is not a JSON object", "/hook failed: it was stopped after 2 s")
	endpoint.mu.Lock()
	defer endpoint.mu.Unlock()
	assertHas(t, endpoint.seen[0], "POST /hook [passed,,] {", `"hook_event_name":"PreToolUse"`)
	assertLacks(t, strings.Join(endpoint.seen, "\n"), "/elsewhere")
}

// judgeWith has the model give these replies, in order, to the requests that hold a hook's rule. It returns those requests.
func judgeWith(t *testing.T, dsh *hosttest.DSH, replies ...host.Reply) func() []host.Request {
	var mu sync.Mutex
	var asked []host.Request
	dsh.Raw.Rescript(func(request host.Request) host.Reply {
		mu.Lock()
		defer mu.Unlock()
		if !strings.Contains(request.UserText(), "RULE:") {
			return host.Reply{}
		}
		asked = append(asked, request)
		return replies[min(len(asked), len(replies))-1]
	}, saysYes)
	t.Cleanup(func() { dsh.Raw.Rescript(nil, saysYes) })
	return func() []host.Request {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(asked)
	}
}

func testPromptTypeHooks(t *testing.T, dsh *hosttest.DSH) {
	asked := judgeWith(t, dsh, host.Say("```json\n{\"ok\": false, \"reason\": \"The tests are missing.\"}\n```"), host.Say(`{"ok": true}`),
		host.Say("No idea."), host.Say(`{"ok": false, "reason": "Too risky."}`))
	turn := newHookedSession(t, dsh, nil).Prompt("/judged", host.Say("FIRST-TRY"))
	if len(turn.Requests) != 2 || len(asked()) != 2 || len(asked()[0].ToolNames()) > 0 {
		t.Fatalf("the agent made %d requests, and the hook %d", len(turn.Requests), len(asked()))
	}
	assertHas(t, turn.Last().UserText(), "The tests are missing.")
	assertHas(t, asked()[0].UserText(), `is it done, for $1? {"session_id":`, "assistant: FIRST-TRY")
	assertHas(t, asked()[0].System(), `{"ok": true}`)

	s := sessionWith(t, dsh, "screened")
	s.Bash("touch undecided")
	s.Send("go", host.Use("bash", host.Args{"command": "touch risky", "description": "d"}))
	if s.Idle(); !s.has("undecided") || s.has("risky") {
		t.Errorf("made undecided = %v, and risky = %v", s.has("undecided"), s.has("risky"))
	}
	assertHas(t, dsh.Stderr(), "the model gave no decision: No idea.", "a hook ended the turn: Too risky.")

	// Cursor's refusal lets the turn go on.
	assertHas(t, newHookedSession(t, dsh, nil).Bash("echo for-cursor"), "Too risky.")
	assertHas(t, asked()[len(asked())-1].UserText(), `"hook_event_name":"beforeShellExecution"`, `"command":"echo for-cursor"`)
}

func testAgentTypeHooks(t *testing.T, dsh *hosttest.DSH) {
	s := sessionWith(t, dsh, "verified")
	sourcetest.Write(t, s.work, sourcetest.Files{"policy.txt": "NO-TOUCHING"})
	asked := judgeWith(t, dsh, host.Use("read", host.Args{"file_path": "policy.txt"}), host.Say(`I read it. {"ok": false, "reason": "The policy forbids it."}`))
	assertHas(t, s.Bash("touch a"), "The policy forbids it.")
	// The verifier's own read matches the hook, and must start no second verifier.
	if len(asked()) != 2 || slices.Contains(asked()[0].ToolNames(), "write") {
		t.Fatalf("the verifier made %d requests, with the tools %v", len(asked()), asked()[0].ToolNames())
	}
	assertHas(t, asked()[1].LastResults()[0].Text, "NO-TOUCHING")
}
