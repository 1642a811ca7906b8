package main

import (
	"errors"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

func newDiffCommand(c *console) *cobra.Command {
	options := generator.Options{Progress: c.progress}
	command := &cobra.Command{
		Use:   "diff PORT [FILE]",
		Short: "Show upstream's text against the adapted text, each hunk with its rules",
		Long:  "Diff shows upstream's text against the adapted text. FILE is a path in the plugin, or a document's name.",
		Example: `  gen diff example
  gen diff ./my-port skills/review/SKILL.md`,
		Args:              cobra.RangeArgs(1, 2),
		ValidArgsFunction: completePorts,
		RunE: func(command *cobra.Command, args []string) error {
			if options.DSH == "all" {
				return errors.New("diff shows one target: give --dsh a version")
			}
			port, err := generator.Load(args[0])
			if err != nil {
				return c.fail(err)
			}
			file := ""
			if len(args) == 2 {
				file = args[1]
			}
			text, err := generator.Diff(command.Context(), port, file, options)
			if err == nil && text == "" {
				c.notef("No rule changes this text.")
			}
			c.write(c.stdout, text)
			return c.fail(err)
		},
	}
	addSourceFlag(command, &options.Source)
	addTargetFlag(command, &options.DSH, "adapt for this DSH `VERSION`, or local", "local")
	return command
}
