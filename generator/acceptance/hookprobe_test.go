package acceptance

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

// hookOrder tells testdata/hooks/probe.mjs how to answer.
type hookOrder struct {
	Stdout string `json:"stdout"`
	Stderr string `json:"stderr"`
	Exit   int    `json:"exit"`
	Hang   bool   `json:"hang"`
	// Once keeps quiet when a hook has already continued the turn.
	Once bool `json:"once"`
}

type hookOrders map[string]hookOrder

// hookRun is what the probe was given.
type hookRun struct {
	Tag        string
	Input      json.RawMessage
	Transcript string
	Env        map[string]string
}

// hookedSession is a session in a workspace of its own, where the probe hook records its runs.
type hookedSession struct {
	*hosttest.Session
	t    *testing.T
	work string
}

func newHookedSession(t *testing.T, dsh *hosttest.DSH, orders hookOrders) hookedSession {
	t.Helper()
	work, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	s := hookedSession{Session: dsh.In(t).SessionWith(host.SessionOptions{Cwd: work}), t: t, work: work}
	s.order(orders)
	return s
}

func (s hookedSession) order(orders hookOrders) {
	s.t.Helper()
	text, err := json.Marshal(orders)
	if err != nil {
		s.t.Fatal(err)
	}
	sourcetest.Write(s.t, s.work, sourcetest.Files{"orders.json": strings.Replace(string(text), "null", "{}", 1)})
}

func (s hookedSession) has(name string) bool {
	_, err := os.Stat(filepath.Join(s.work, name))
	return err == nil
}

func (s hookedSession) runs(tag string) (runs []hookRun) {
	s.t.Helper()
	text, _ := os.ReadFile(filepath.Join(s.work, "seen.jsonl")) // Absent until a hook has run.
	for line := range strings.Lines(string(text)) {
		var run hookRun
		if json.Unmarshal([]byte(line), &run) == nil && run.Tag == tag {
			runs = append(runs, run)
		}
	}
	return runs
}

// last returns the probe's latest run under a tag, whose input must hold these parts.
func (s hookedSession) last(tag string, parts ...string) hookRun {
	s.t.Helper()
	runs := s.runs(tag)
	if len(runs) == 0 {
		s.t.Fatalf("the hook %s did not run", tag)
	}
	assertHas(s.t, string(runs[len(runs)-1].Input), parts...)
	return runs[len(runs)-1]
}

func (s hookedSession) wantRuns(tag string, want int) {
	s.t.Helper()
	if got := len(s.runs(tag)); got != want {
		s.t.Errorf("the hook %s ran %d times, want %d", tag, got, want)
	}
}

func probeScript(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("testdata/hooks/probe.mjs")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// probeGroup is a matcher group with one handler. The root is unquoted, and DSH's home has a space in it.
func probeGroup(root, tag, matcher, options string) string {
	return fmt.Sprintf(`{"matcher": %q, "hooks": [{"type": "command", "command": "node ${%s}/probe.mjs %s"%s}]}`, matcher, root, tag, options)
}

// saysYes plays a user who approves what a hook's reason tells them to.
func saysYes(approval host.Approval) bool { return approval.Reason == "say yes" }
