//go:build unix

package acceptance

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

const (
	intentPackage = "dsh-intent-formation"
	intentPolicy  = "The stand-in policy, with {{braces}}."
)

// intentData is what the stand-in server in testdata/intent answers.
type intentData struct {
	Given   map[string]any
	Pid     int
	Env     []string
	Records []struct{ Statement string }
}

func callIntent(t *testing.T, s *hosttest.Session, tool string, args host.Args) intentData {
	t.Helper()
	var envelope struct {
		OK   bool
		Data intentData
	}
	text := s.Use(tool, args)
	if err := json.Unmarshal([]byte(text), &envelope); err != nil || !envelope.OK {
		t.Fatalf("%s gave %s", tool, text)
	}
	return envelope.Data
}

// intentTrace gives the processes of which the stand-in has noted an event, in order.
func intentTrace(folder, event string) (pids []int) {
	text, _ := os.ReadFile(filepath.Join(folder, "trace")) // Absent until a process has started.
	for line := range strings.Lines(string(text)) {
		if number, ok := strings.CutPrefix(strings.TrimSpace(line), event+" "); ok {
			pid, _ := strconv.Atoi(number)
			pids = append(pids, pid)
		}
	}
	return pids
}

func liveIntentServers(folder string) []int {
	return slices.DeleteFunc(intentTrace(folder, "start"), func(pid int) bool { return syscall.Kill(pid, 0) != nil })
}

func buildIntent(t *testing.T, release string) string {
	t.Helper()
	return buildRef(t, "intent", generator.Options{Source: "testdata/intent", Strict: true, DSH: release}).Tarball
}

func init() {
	onEveryRelease(releaseCheck{name: "intent", profile: host.Headless, prepare: prepareIntent})
}

func prepareIntent(t *testing.T, release string, home *hosttest.Home) preparedCheck {
	return preparedCheck{
		tarballs: []string{buildIntent(t, release)},
		options:  host.Options{Config: map[string]any{intentPackage: map[string]any{"connectTimeoutMs": 120_000}}},
		run: func(t *testing.T, dsh *hosttest.DSH) {
			a, b := dsh.Session(), dsh.Session()
			checkIntentTools(t, a.Prompt("hello").Last())
			checkIntentIsolation(t, home, a, b)
			callIntent(t, a, "intent_set_mode", host.Args{"mode": "off"})
			assertLacks(t, a.Prompt("next").Last().System(), intentPolicy)
		},
	}
}

func TestIntent(t *testing.T) {
	t.Parallel()
	home := hosttest.Headless(t, buildIntent(t, ""))
	folder := filepath.Join(home.Dir, "plugin-data", "intent-formation", "v1")
	dsh := home.Start(host.Options{Env: []string{"HARMLESS=1"}, Config: map[string]any{intentPackage: map[string]any{"connectTimeoutMs": 120_000}}})
	if started, live := intentTrace(folder, "start"), liveIntentServers(folder); len(started) != 1 || len(live) != 0 {
		t.Errorf("loading started %v and left %v, want one short-lived process", started, live)
	}
	a, b := dsh.Session(), dsh.Session()
	system := func(s *hosttest.Session) string { return s.Prompt("next").Last().System() }
	callIntent(t, a, "intent_set_mode", host.Args{"mode": "off"})
	assertLacks(t, system(a), intentPolicy, "intent_start")
	assertHas(t, system(b), intentPolicy)
	dsh.AssertClean()
	dsh.Stop()

	dsh = home.Start(host.Options{Config: map[string]any{intentPackage: map[string]any{"connectTimeoutMs": 120_000, "maxSessions": 2}}})
	a = dsh.Resume(a.ID)
	assertLacks(t, system(a), intentPolicy)
	assertHas(t, system(dsh.Resume(b.ID)), intentPolicy)
	callIntent(t, a, "intent_forget", host.Args{})
	assertHas(t, system(a), intentPolicy)
	checkFullIntentPool(t, dsh, folder)
	checkCrowdedIntentPool(t, dsh, folder)

	callIntent(t, a, "intent_show", host.Args{})
	dsh.AssertClean()
	dsh.Eval(`for (const entry of ctx.get('loader').entries()) if (entry.options.name === '`+intentPackage+`') await entry.fiber.dispose()`, nil)
	if live := liveIntentServers(folder); len(live) > 0 {
		t.Errorf("unloading left %v", live)
	}
	dsh.Stop()

	elsewhere := t.TempDir()
	dsh = home.Start(host.Options{Config: map[string]any{intentPackage: map[string]any{
		"connectTimeoutMs": 120_000, "dataDir": elsewhere, "toolCallTimeoutMs": 3000, "idleTimeoutMs": 1000,
	}}})
	a = dsh.Session()
	assertHas(t, a.Use("intent_mark_unknown", host.Args{"statement": "hang"}), "no answer came within 3000 ms")
	callIntent(t, a, "intent_show", host.Args{})
	hosttest.Eventually(t, "the idle process closes", func() bool { return len(liveIntentServers(elsewhere)) == 0 })
	if len(intentTrace(elsewhere, "cancelled")) != 1 {
		t.Error("the server was not told of the timeout")
	}
	dsh.Stop()

	home.Remove(intentPackage)
	if _, err := os.Stat(filepath.Join(folder, "intent-events-v1.jsonl")); err != nil {
		t.Errorf("removing the package lost the data: %v", err)
	}
}

func checkIntentTools(t *testing.T, request host.Request) {
	t.Helper()
	assertHas(t, request.System(), intentPolicy)
	before, _, _ := strings.Cut(request.System(), intentPolicy)
	assertHas(t, before, "create_goal")
	tools := slices.DeleteFunc(slices.Clone(request.Tools), func(tool host.Tool) bool { return !strings.Contains(tool.Name, "intent") })
	if len(tools) != 15 {
		t.Errorf("%d tools appear, want 15: %v", len(tools), request.ToolNames())
	}
	for _, tool := range tools {
		assertLacks(t, string(tool.Parameters), "task_id", "cwd")
	}
}

func checkIntentIsolation(t *testing.T, home *hosttest.Home, a, b *hosttest.Session) {
	t.Helper()
	first := callIntent(t, a, "intent_start", host.Args{"task_id": "forged", "cwd": "/forged", "project_root": "/forged", "host_session_id": "x"})
	work, _ := filepath.EvalSymlinks(home.Work)
	task := fmt.Sprintf("dsh:%x", sha256.Sum256([]byte(a.ID)))
	if want := map[string]any{"task_id": task, "cwd": work}; !maps.Equal(first.Given, want) {
		t.Errorf("the server got %v, want %v", first.Given, want)
	}
	allowed := []string{"INTENT_FORMATION_DATA_DIR", "PATH", "HOME", "TEMP", "TMP", "TMPDIR", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "__CF_USER_TEXT_ENCODING"}
	if others := slices.DeleteFunc(first.Env, func(name string) bool { return slices.Contains(allowed, name) }); len(others) > 0 {
		t.Errorf("the server inherited %v", others)
	}
	callIntent(t, a, "intent_add_explicit", host.Args{"statement": "A's wish", "role": "desired_outcome"})
	assertHas(t, a.Use("intent_invalidate", host.Args{"record_id": "x"}), "Error: TypeError: there is no such record")
	own, other := callIntent(t, a, "intent_show", host.Args{"cwd": "/forged"}), callIntent(t, b, "intent_show", host.Args{"task_id": task})
	if own.Pid != first.Pid || len(own.Records) != 1 || len(own.Given) != 1 || other.Pid == own.Pid || len(other.Records) != 0 {
		t.Errorf("one session sees %+v, and the other %+v", own, other)
	}
}

// checkFullIntentPool fills a pool of two with calls that hang, then kills one's server and cancels the other.
func checkFullIntentPool(t *testing.T, dsh *hosttest.DSH, folder string) {
	t.Helper()
	killed, cancelled := dsh.Session(), dsh.Session()
	for i, s := range []*hosttest.Session{killed, cancelled} {
		s.Send("go", host.Use("intent_mark_unknown", host.Args{"statement": "hang"}))
		hosttest.Eventually(t, "the call arrives", func() bool { return len(intentTrace(folder, "hang")) > i })
	}
	assertHas(t, dsh.Session().Use("intent_show", host.Args{}), "all 2 of its processes are busy")
	if err := syscall.Kill(intentTrace(folder, "hang")[0], syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
	killed.Idle()
	assertHas(t, killed.Requests()[1].LastResults()[0].Text, "MCP server intent: its process ended")
	cancelled.Cancel()
	hosttest.Eventually(t, "both processes end", func() bool { return len(liveIntentServers(folder)) == 0 })
	if len(intentTrace(folder, "cancelled")) != 1 {
		t.Error("the server was not told of the cancellation")
	}
	callIntent(t, killed, "intent_show", host.Args{})
}

// checkCrowdedIntentPool has 20 sessions call at once. Each tries again when the pool is full; every fifth kills its server.
func checkCrowdedIntentPool(t *testing.T, dsh *hosttest.DSH, folder string) {
	t.Helper()
	var calling sync.WaitGroup
	ctx := hosttest.Context(t)
	finished := make(chan struct{}, 40)
	for i := range 20 {
		s := dsh.Session()
		calling.Go(func() {
			for _, statement := range []string{map[bool]string{true: "die", false: "first"}[i%5 == 0], "wish of " + s.ID} {
				text := "busy"
				for strings.Contains(text, "busy") {
					results, err := s.Raw.Use(ctx, host.NewCall("intent_mark_unknown", host.Args{"statement": statement}))
					if err != nil {
						t.Error(err)
						return
					}
					if text = results[0].Text; strings.Contains(text, "busy") {
						select {
						case <-finished:
						case <-ctx.Done():
						}
					}
				}
				finished <- struct{}{}
				want := map[bool]string{true: "its process ended", false: `"statement":"` + statement}[statement == "die"]
				if live := liveIntentServers(folder); !strings.Contains(text, want) || len(live) > 2 || strings.Count(text, "wish of ") != strings.Count(text, s.ID) {
					t.Errorf("with %v alive, %q gave %s", live, statement, text)
				}
			}
		})
	}
	calling.Wait()
}
