package main

import (
	"io"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

func TestEveryHelpHasAnExample(t *testing.T) {
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		if !strings.Contains(command.Example, command.CommandPath()) {
			t.Errorf("%s has no example of itself", command.CommandPath())
		}
		for _, child := range command.Commands() {
			visit(child)
		}
	}
	visit(newRootCommand(newConsole(io.Discard, io.Discard)))
}

func TestSmallCommands(t *testing.T) {
	for line, want := range map[string]string{
		"version":                     "DSH lines: 0.1.0-rc.8",
		"schema":                      `"additionalProperties": false`,
		"list --json":                 `"name": "example"`,
		"completion zsh":              "#compdef gen",
		"__complete build ex":         "example\n",
		"__complete build --dsh 0.1.": "0.1.7-rc.1\n",
	} {
		var out strings.Builder
		if code := run(t.Context(), strings.Fields(line), &out, io.Discard); code != 0 || !strings.Contains(out.String(), want) {
			t.Errorf("gen %s: exit %d, and no %q in %.300q", line, code, want, out.String())
		}
	}
}

func TestTheCaretFollowsWideAndLongLines(t *testing.T) {
	problem := generator.Diagnostic{Severity: generator.Warning, Code: "c", Message: "m\x1b[2J"}
	problem.File, problem.Line, problem.Column = "a.md", 1, 203
	problem.Text = strings.Repeat("a", 200) + "文字X" + strings.Repeat("b", 200)
	lines := strings.Split(formatDiagnostic(problem, false), "\n")
	before, _, _ := strings.Cut(lines[1], "X")
	if cells := len([]rune(before)) + 2; strings.Index(lines[2], "^") != cells || len(lines[1]) > 140 || strings.Contains(lines[0], "\x1b") {
		t.Errorf("got:\n%s", strings.Join(lines, "\n"))
	}
}
