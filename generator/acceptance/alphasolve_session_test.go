package acceptance

import (
	"crypto/rand"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

// alphaAnswer holds the members of every tool's answer.
type alphaAnswer struct {
	Activated, Resumed, Accepted, OverCapacity, ResearchReviewDue bool
	Reason, Message, Warning, WorkerID, Status                    string
	Capacity, Active                                              int
	MissingTools                                                  []string
	Completed                                                     []alphaCompletion
}

type alphaCompletion struct {
	WorkerID, Status, Statement, VerifiedPath, FailureStage, Reason string
}

// alphaSession is an orchestrator that a test drives call by call.
type alphaSession struct {
	*hosttest.Session
	t    *testing.T
	dsh  *hosttest.DSH
	work string
	// since is how many requests DSH had made before this session.
	since int
}

// newAlphaSession makes a session in a workspace of its own, with the problem and these files.
func newAlphaSession(t *testing.T, dsh *hosttest.DSH, preset string, files map[string]string) alphaSession {
	t.Helper()
	// It lasts as long as the home, as DSH warns at boot of a stored session whose folder is gone.
	work := dsh.Home().Raw.Scratch("alphasolve-" + rand.Text())
	if err := os.Mkdir(work, 0o750); err != nil {
		t.Fatal(err)
	}
	s := alphaSession{dsh.In(t).SessionWith(host.SessionOptions{Cwd: work, Preset: preset}), t, dsh, work, len(dsh.Requests())}
	s.write("problem.md", oddSquares)
	for name, text := range files {
		s.write(name, text)
	}
	return s
}

func (s alphaSession) write(name, text string) {
	s.t.Helper()
	file := filepath.Join(s.work, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o750); err != nil {
		s.t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		s.t.Fatal(err)
	}
}

// read gives the text of the files that match a pattern, which is empty if there are none.
func (s alphaSession) read(pattern string) string {
	var all strings.Builder
	for _, name := range s.glob(pattern) {
		text, _ := os.ReadFile(filepath.Join(s.work, name)) // a running DSH may just have removed it
		all.Write(text)
	}
	return all.String()
}

func (s alphaSession) glob(pattern string) []string {
	names, err := fs.Glob(os.DirFS(s.work), pattern)
	if err != nil {
		s.t.Fatal(err)
	}
	return names
}

func (s alphaSession) call(tool string, args host.Args) alphaAnswer {
	s.t.Helper()
	return fromJSON[alphaAnswer](s.t, s.Use("alphasolve_"+tool, args))
}

func (s alphaSession) ask(words string, args host.Args) alphaAnswer {
	s.t.Helper()
	results := s.Prompt(words, host.Use("alphasolve_activate", args)).Last().LastResults()
	return fromJSON[alphaAnswer](s.t, results[0].Text)
}

func (s alphaSession) activate() alphaAnswer {
	s.t.Helper()
	answer := s.ask("Solve it with AlphaSolve.", host.Args{})
	if !answer.Activated || answer.Warning != "" {
		s.t.Fatalf("activation gave %+v", answer)
	}
	return answer
}

func (s alphaSession) start(instruction string) string {
	s.t.Helper()
	answer := s.call("worker", host.Args{"instruction": instruction})
	if !answer.Accepted {
		s.t.Fatalf("the worker was refused: %+v", answer)
	}
	return answer.WorkerID
}

func (s alphaSession) wait() alphaAnswer {
	s.t.Helper()
	return s.call("wait", host.Args{})
}

// waitFor calls the wait tool, and checks that the workers have exactly these statuses.
func (s alphaSession) waitFor(want map[string]string) alphaAnswer {
	s.t.Helper()
	answer := s.wait()
	got := map[string]string{}
	for _, completion := range answer.Completed {
		got[completion.WorkerID] += completion.Status
	}
	if !maps.Equal(got, want) {
		s.t.Fatalf("want the completions %v, got %+v", want, answer)
	}
	return answer
}

func (s alphaSession) awaitEnd(workerID string) {
	s.t.Helper()
	hosttest.Eventually(s.t, "the end of worker "+workerID, func() bool {
		return s.read(".alphasolve/completions/"+workerID+".json") != ""
	})
}

func (s alphaSession) tools() []string {
	s.t.Helper()
	return sortedTools(s.Prompt("Hello.").Last())
}

func sortedTools(request host.Request) []string {
	return slices.Sorted(slices.Values(request.ToolNames()))
}

// requestsOf picks one role's requests since the session began.
func (s alphaSession) requestsOf(role string) []host.Request {
	return slices.DeleteFunc(s.dsh.Requests()[s.since:], func(request host.Request) bool { return alphaRole(request) != role })
}

// requestsOf picks the requests of one role. With first, it keeps only each agent's first.
func requestsOf(dsh *hosttest.DSH, role string, first bool) []host.Request {
	return slices.DeleteFunc(dsh.Requests(), func(request host.Request) bool {
		return alphaRole(request) != role || first && request.Step() > 0
	})
}

func alphaEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
