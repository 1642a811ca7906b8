package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

// exitCode ends a command whose problems are already printed.
type exitCode int

const (
	exitInput       exitCode = 1
	exitUsage       exitCode = 2
	exitEnvironment exitCode = 3
	exitInterrupted exitCode = 130
)

func (c exitCode) Error() string { return fmt.Sprintf("exit %d", int(c)) }

// verdict returns the exitCode for the diagnostics, or nil if none is an error. An error in the input takes precedence
// over one in the environment.
func verdict(problems generator.Diagnostics) error {
	if slices.ContainsFunc(problems, func(d generator.Diagnostic) bool { return d.Severity == generator.Error && !d.Environment }) {
		return exitInput
	}
	if problems.Failed() {
		return exitEnvironment
	}
	return nil
}

// run returns the exit code. A command returns an exitCode; any other error is wrong usage.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	c := newConsole(stdout, stderr)
	root := newRootCommand(c)
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	c.clearProgress()
	if lost := c.reportLostOutput(); lost != nil && (err == nil || errors.Is(err, c.stdout.err)) {
		err = lost
	}
	if err == nil {
		return 0
	}
	if ctx.Err() != nil {
		return int(exitInterrupted)
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	c.notef("gen: %s\nRun '%s --help' for usage.", strings.TrimSpace(err.Error()), command.CommandPath())
	return int(exitUsage)
}

func newRootCommand(c *console) *cobra.Command {
	root := &cobra.Command{
		Use:   "gen",
		Short: "Turn a short YAML spec into a plugin package for DeepSeek Harness (DSH)",
		Long: `gen turns a short YAML spec into a plugin package for DeepSeek Harness (DSH).

PORT is a path to a spec or its folder, else a name under ./specs, else a built-in name.
Exit codes: 0 done, 1 the input or check failed, 2 wrong usage, 3 the environment failed.`,
		Example: `  gen build example
  gen init obra/superpowers --dir superpowers
  gen install superpowers`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	root.SetVersionTemplate("gen {{.Version}}\n")
	root.AddCommand(
		newBuildCommand(c), newCheckCommand(c), newDiffCommand(c), newInitCommand(c), newImportCommand(c), newVerifyCommand(c), newInstallCommand(c),
		newSyncCommand(c), newRemoveCommand(c),
		newUpdateCommand(c), newTypesCommand(c), newExplainCommand(c), newListCommand(c), newSchemaCommand(c), newVersionCommand(c),
	)
	addCompletionCommand(root)
	return root
}
