package main

import (
	"github.com/spf13/cobra"

	"dshgen/generator"
)

func newCheckCommand(c *console) *cobra.Command {
	var all, asJSON bool
	options := generator.Options{Progress: c.progress}
	command := &cobra.Command{
		Use:   "check [PORT... | --all]",
		Short: "Do all that build does but write; exit 1 on any finding",
		Example: `  gen check example
  gen check ./my-port --dsh all`,
		ValidArgsFunction: completePorts,
		RunE: func(command *cobra.Command, args []string) error {
			refs, err := portRefs(args, all, options.Source)
			if err != nil {
				return err
			}
			results := forEachPort(command.Context(), refs, options, generator.Check)
			problems := diagnosticsOf(results)
			outcome := c.report(problems)
			if outcome == nil && problems.Has(generator.Warning) {
				outcome = exitInput
			}
			if asJSON {
				c.printJSON(buildOutput{OK: outcome == nil, Results: results})
				return outcome
			}
			for _, result := range results {
				c.printf("%s: %s", result.Port, findings(result.Diagnostics))
			}
			return outcome
		},
	}
	addSourceFlag(command, &options.Source)
	addTargetFlag(command, &options.DSH, "check against this DSH `VERSION`, local (the dsh on PATH) or all", "local", "all")
	addJSONFlag(command, &asJSON)
	command.Flags().BoolVar(&all, "all", false, "check every port under ./specs, or else every built-in one")
	command.Flags().BoolVar(&options.Strict, "strict", false, "show warnings as errors")
	return command
}

func findings(problems generator.Diagnostics) string {
	count := 0
	for _, problem := range problems {
		if problem.Severity != generator.Note {
			count++
		}
	}
	if count == 0 {
		return "no findings"
	}
	return counted(count, "finding")
}
