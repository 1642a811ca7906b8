package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

// addCompletionCommand adds cobra's own help and completion commands, with the examples that they lack.
func addCompletionCommand(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Example = "  gen help build"
		case "completion":
			command.Example = "  source <(gen completion bash)"
			// Without a run function, cobra takes an unknown shell for a request for help.
			command.RunE = func(*cobra.Command, []string) error { return fmt.Errorf("name a shell: bash, zsh, fish or powershell") }
			for _, shell := range command.Commands() {
				shell.Example = fmt.Sprintf("  gen completion %s > gen.%[1]s", shell.Name())
			}
		}
	}
}

// completePorts offers port names, and paths if none fits.
func completePorts(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return generator.Names(), cobra.ShellCompDirectiveDefault
}
