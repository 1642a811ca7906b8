package source

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"dshgen/generator/internal/diag"
)

const (
	// firstAnswer is the timeout for a server's first response: a dead network often drops packets unanswered.
	firstAnswer = 10 * time.Second
	// laterAnswer is the timeout between later responses.
	laterAnswer = 5 * time.Minute
	// keptOutputBytes is how much of a program's stderr is kept to explain a failure.
	keptOutputBytes = 16 << 10
)

const offlineHint = "check the network, or build from a copy on disk: pass --source DIR, or set GEN_SOURCES"

// program is a run of git or npm that may talk to a server.
type program struct {
	name string
	args []string
	dir  string
	env  []string
	// local marks a run that needs no network, and is slow only if the machine is.
	local bool
	// isAnswer reports whether a line of output shows that the server has answered.
	isAnswer func(line string) bool
	progress func(line string)
}

// runError is a failed run, with what the program said.
type runError struct {
	cause  error
	stderr string
}

func (e runError) Error() string {
	for line := range strings.Lines(e.stderr) {
		line = strings.TrimSpace(line)
		isReason := strings.HasPrefix(line, "fatal:") || strings.HasPrefix(line, "ssh:") ||
			strings.HasPrefix(line, "npm error") || strings.HasPrefix(line, "npm ERR!")
		if isReason && !strings.HasSuffix(line, ":") {
			return line
		}
	}
	return strings.TrimSpace(fmt.Sprintf("%v %s", e.cause, e.stderr))
}

// said reports whether err is a failed run that printed one of the phrases, in any case.
func said(err error, phrases ...string) bool {
	failed, _ := errors.AsType[runError](err)
	stderr := strings.ToLower(failed.stderr)
	for _, phrase := range phrases {
		if strings.Contains(stderr, strings.ToLower(phrase)) {
			return true
		}
	}
	return false
}

// firstPatience is the timeout for a server's first response.
func firstPatience() time.Duration {
	if given, err := time.ParseDuration(os.Getenv("GEN_FETCH_TIMEOUT")); err == nil && given > 0 {
		return given
	}
	return firstAnswer
}

func silentServer(patience time.Duration) error {
	return fmt.Errorf("the server did not answer in time (GEN_FETCH_TIMEOUT is %s)", patience)
}

// run returns the program's stdout, and stops it if the server keeps silent.
func (p program) run(ctx context.Context) (string, error) {
	if _, err := exec.LookPath(p.name); err != nil {
		return "", diag.Environmentf(diag.SourceNoProgram, "fetching this source needs %s, which is not on PATH", p.name).
			WithHint("install %s, or build from a copy on disk with --source DIR", p.name)
	}
	patience := firstPatience()
	if p.local {
		patience = max(patience, laterAnswer)
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	watchdog := time.AfterFunc(patience, func() {
		stop(silentServer(patience))
	})
	defer watchdog.Stop()

	stderr := &lineWriter{each: func(line string) {
		if !p.isAnswer(line) {
			return
		}
		watchdog.Reset(max(patience, laterAnswer))
		if p.progress != nil {
			p.progress(line)
		}
	}}
	command := exec.CommandContext(ctx, p.name, p.args...)
	command.Dir, command.Env, command.Stderr = p.dir, p.env, stderr
	// A helper of the killed program may keep its pipes open.
	command.WaitDelay = 500 * time.Millisecond
	stdout, err := command.Output()
	switch {
	case err == nil, errors.Is(err, exec.ErrWaitDelay):
		return string(stdout), nil
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	}
	return "", runError{cause: err, stderr: string(stderr.tail)}
}

// lineWriter passes on whole lines, a progress meter's included, and keeps the end of the output.
type lineWriter struct {
	each       func(line string)
	line, tail []byte
}

func (w *lineWriter) Write(data []byte) (int, error) {
	w.tail = append(w.tail, data...)
	w.tail = w.tail[max(len(w.tail)-keptOutputBytes, 0):]
	for _, b := range data {
		switch {
		case b == '\n' || b == '\r':
			w.each(strings.TrimSpace(string(w.line)))
			w.line = w.line[:0]
		case b >= ' ' && len(w.line) < keptOutputBytes: // A server's escape codes must not reach the terminal.
			w.line = append(w.line, b)
		}
	}
	return len(data), nil
}

// unreachable returns an environment error for a fetch that failed with no better explanation.
func unreachable(what string, err error) error {
	if _, known := errors.AsType[diag.Diagnostic](err); known {
		return err
	}
	return diag.Environmentf(diag.SourceFetch, "cannot fetch %s: %v", what, err).WithHint(offlineHint)
}
