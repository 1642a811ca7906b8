package host

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"
)

// Output is what a program printed.
type Output struct {
	Stdout, Stderr string
}

// ExitError reports a program that failed, or that ended while it was still needed.
type ExitError struct {
	Program string
	// Code is -1 after a signal.
	Code int
	Output
}

func (e *ExitError) Error() string {
	return fmt.Sprintf("%s exited with status %d: %s", e.Program, e.Code, Gist(e.Stdout+"\n"+e.Stderr))
}

var (
	// Node prints the throwing line of source, and a caret under it, before an uncaught error.
	throwSite = regexp.MustCompile(`(?m)^(?:file:|node:|/)\S*:\d+\n.*\n\s*\^+\s*$`)
	errorKind = regexp.MustCompile(`^(?:\[cause\]: )?\w*Error: `)
	noise     = regexp.MustCompile(`^(?:at .*|\.\.\. \d+ .*|[\[\]{},]*|Node\.js v.*|Progress: .*|Packages: [+-].*|\++|Packages are .* store\.|.* store is at: .*|Done in .* using pnpm .*)$`)
)

// Gist cuts a Node program's output down to its messages: no stack frames, no repeats.
func Gist(output string) string {
	const mostLines, mostRunes = 12, 600
	var kept []string
	for line := range strings.Lines(throwSite.ReplaceAllString(output, "")) {
		line = strings.TrimSpace(line)
		message := errorKind.ReplaceAllString(line, "")
		if len(kept) < mostLines && !noise.MatchString(line) && !strings.Contains(strings.Join(kept, "\n"), message) {
			kept = append(kept, fmt.Sprintf("%.*s", mostRunes, line))
		}
	}
	return strings.Join(kept, "\n")
}

// Excerpt fits the start of a text on one line.
func Excerpt(text string, mostRunes int) string {
	whole := strings.Join(strings.Fields(text), " ")
	if start := fmt.Sprintf("%.*s", mostRunes, whole); start != whole {
		return start + "…"
	}
	return whole
}

type invocation struct {
	argv, env []string
	dir       string
	stdin     io.Reader
	// stdout replaces the record of standard output.
	stdout io.Writer
}

// process is a program in a process group of its own, so that its children end with it.
type process struct {
	cmd            *exec.Cmd
	stdout, stderr transcript
	done           chan struct{}
	family         family
}

func start(call invocation) (*process, error) {
	p := &process{cmd: exec.Command(call.argv[0], call.argv[1:]...), done: make(chan struct{})}
	p.cmd.Dir, p.cmd.Env, p.cmd.Stdin = call.dir, call.env, call.stdin
	p.cmd.Stdout, p.cmd.Stderr = &p.stdout, &p.stderr
	if call.stdout != nil {
		p.cmd.Stdout = call.stdout
	}
	// A child that outlives the program may hold its pipes open.
	p.cmd.WaitDelay = 2 * time.Second
	ownGroup(p.cmd)
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = p.cmd.Wait()
		killGroup(p.cmd.Process)
		close(p.done)
	}()
	go p.watchFamily()
	return p, nil
}

func (p *process) watchFamily() {
	for {
		select {
		case <-p.done:
			return
		case <-time.After(500 * time.Millisecond):
			p.family.note(p.cmd.Process.Pid)
		}
	}
}

func run(ctx context.Context, call invocation) (Output, error) {
	p, err := start(call)
	if err != nil {
		return Output{}, err
	}
	defer p.family.kill()
	err = p.wait(ctx)
	return p.output(), err
}

// wait returns when the program has ended, and ends it if ctx does first.
func (p *process) wait(ctx context.Context) error {
	select {
	case <-p.done:
	case <-ctx.Done():
		p.kill()
		return context.Cause(ctx)
	}
	if p.cmd.ProcessState.Success() {
		return nil
	}
	return p.exitError()
}

func (p *process) ended() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// stop asks the program to end, and kills it if it takes too long.
func (p *process) stop() {
	if p.ended() {
		return
	}
	p.family.note(p.cmd.Process.Pid)
	terminate(p.cmd.Process)
	p.await()
}

// await waits for a program that is already exiting, and ends it after a timeout.
func (p *process) await() {
	ctx, cancel := context.WithTimeout(context.Background(), 15*time.Second)
	defer cancel()
	_ = p.wait(ctx)
}

func (p *process) kill() {
	if !p.ended() {
		p.family.note(p.cmd.Process.Pid)
		killGroup(p.cmd.Process)
	}
	<-p.done
}

func (p *process) output() Output {
	return Output{Stdout: p.stdout.String(), Stderr: p.stderr.String()}
}

// exitError is valid once the program has ended.
func (p *process) exitError() *ExitError {
	return &ExitError{Program: filepath.Base(p.cmd.Path), Code: p.cmd.ProcessState.ExitCode(), Output: p.output()}
}

// transcript is a stream's text so far, readable while the program writes.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(data)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
