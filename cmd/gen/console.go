package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/term"

	"dshgen/generator"
)

// console prints results to stdout, and progress and diagnostics to stderr.
type console struct {
	stdout *checkedWriter
	stderr io.Writer
	// columns is the width of stderr's terminal, and 0 if stderr is not a terminal.
	columns  int
	coloured bool
	// annotates is set when diagnostics are also printed as GitHub workflow commands.
	annotates bool

	mutex         sync.Mutex
	showsProgress bool
}

// checkedWriter keeps the first error, so that one check at the end covers every command, and cobra's help too.
// It writes nothing after that error: a result with a gap in it could pass for a whole one.
type checkedWriter struct {
	to  io.Writer
	err error
}

func (w *checkedWriter) Write(data []byte) (written int, err error) {
	if w.err == nil {
		written, w.err = w.to.Write(data)
	}
	return written, w.err
}

func newConsole(stdout, stderr io.Writer) *console {
	c := &console{stdout: &checkedWriter{to: stdout}, stderr: stderr, annotates: os.Getenv("GITHUB_ACTIONS") == "true"}
	if file, ok := stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		if c.columns, _, _ = term.GetSize(int(file.Fd())); c.columns < 2 {
			c.columns = 80
		}
		c.coloured = os.Getenv("NO_COLOR") == ""
	}
	return c
}

// progress shows one line that the next output replaces, on a terminal only.
func (c *console) progress(step string) {
	if c.columns == 0 {
		return
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	line := []rune(printable(step))
	fmt.Fprintf(c.stderr, "\r\x1b[K%s", string(line[:min(len(line), c.columns-1)]))
	c.showsProgress = true
}

func (c *console) clearProgress() { c.write(c.stderr, "") }

func (c *console) write(to io.Writer, text string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.showsProgress {
		fmt.Fprint(c.stderr, "\r\x1b[K")
		c.showsProgress = false
	}
	_, _ = io.WriteString(to, text) // stdout keeps its first error, and stderr has nowhere to report one.
}

// printf prints a line of the result.
func (c *console) printf(format string, args ...any) {
	c.write(c.stdout, printableLines(fmt.Sprintf(format, args...))+"\n")
}

// notef prints a line on stderr.
func (c *console) notef(format string, args ...any) {
	c.write(c.stderr, printableLines(fmt.Sprintf(format, args...))+"\n")
}

// printJSON prints the result for a program.
func (c *console) printJSON(value any) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		panic(err) // Results hold only plain data.
	}
	// The encoder escapes only the control characters below U+0020. A result can be large, so it is not copied again.
	rest := text.String()
	for {
		i := strings.IndexFunc(rest, func(r rune) bool { return r > ' ' && steers(r) })
		if i < 0 {
			break
		}
		r, size := utf8.DecodeRuneInString(rest[i:])
		c.write(c.stdout, fmt.Sprintf(`%s\u%04x`, rest[:i], r))
		rest = rest[i+size:]
	}
	c.write(c.stdout, rest)
}

// report prints diagnostics, and returns the exitCode that they call for, or nil.
func (c *console) report(problems generator.Diagnostics) error {
	var text strings.Builder
	for _, problem := range problems {
		text.WriteString(formatDiagnostic(problem, c.coloured))
		if c.annotates {
			text.WriteString(annotation(problem))
		}
	}
	c.write(c.stderr, text.String())
	return verdict(problems)
}

// reportLostOutput reports that the result could not be written to stdout.
func (c *console) reportLostOutput() error {
	if c.stdout.err == nil {
		return nil
	}
	return c.report(generator.Diagnostics{{
		Severity: generator.Error, Code: codeOutputStdout, Environment: true,
		Message: fmt.Sprintf("cannot write the result: %v", c.stdout.err), Hint: "free some space, or send the output elsewhere",
	}})
}

// fail reports an error from the generator, and returns its exitCode.
func (c *console) fail(err error) error { return c.report(generator.DiagnosticsOf(err)) }
