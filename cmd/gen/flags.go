package main

import (
	"errors"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

func addSourceFlag(command *cobra.Command, into *string) {
	command.Flags().StringVar(into, "source", "", "use `DIR` as the root of the port's source, and fetch nothing")
	_ = command.MarkFlagDirname("source") // It fails only for a flag that does not exist.
}

// addTargetFlag adds --dsh, which takes a version or one of words.
func addTargetFlag(command *cobra.Command, into *string, usage string, words ...string) {
	command.Flags().StringVar(into, "dsh", "", usage)
	choices := cobra.FixedCompletions(append(generator.Lines(), words...), cobra.ShellCompDirectiveNoFileComp)
	_ = command.RegisterFlagCompletionFunc("dsh", choices) // As above.
}

func addJSONFlag(command *cobra.Command, into *bool) {
	command.Flags().BoolVar(into, "json", false, "print the result as JSON")
}

// portRefs decides which ports a command works on. Its errors are usage errors.
func portRefs(args []string, all bool, source string) ([]string, error) {
	switch {
	case all && len(args) > 0:
		return nil, errors.New("give ports or --all, not both")
	case all:
		args = generator.All()
	case len(args) == 0:
		if _, err := generator.Load("."); err != nil && generator.DiagnosticsOf(err)[0].Code == codePortUnknown {
			return nil, errors.New("name a port (gen list shows them), or run this beside a port.yaml")
		}
		args = []string{"."}
	}
	if source != "" && len(args) > 1 {
		return nil, errors.New("--source stands in for one port's source; for several, set GEN_SOURCES to a folder that has one per port")
	}
	return args, nil
}
