package main

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

func newTypesCommand(c *console) *cobra.Command {
	var all, asJSON bool
	command := &cobra.Command{
		Use:   "types [PORT...]",
		Short: "Write the types that an editor needs for a port's spec and code",
		Long: `Types writes .dshgen/ beside the spec: the spec's JSON Schema, dshgen/host and dshgen/client, and the type of
the port's config. It adds a tsconfig.json if there is none. Run it again after you change config or upgrade gen.`,
		Example: `  gen types ./my-port
  gen types --all`,
		ValidArgsFunction: completePorts,
		RunE: func(_ *cobra.Command, args []string) error {
			refs, err := portRefs(args, all, "")
			if err != nil {
				return err
			}
			written, problems := writeTypes(refs)
			if asJSON {
				c.printJSON(map[string]any{"ports": written, "diagnostics": problems})
			} else {
				printTypes(c, written)
			}
			return c.report(problems)
		},
	}
	command.Flags().BoolVar(&all, "all", false, "write types for every port under ./specs")
	addJSONFlag(command, &asJSON)
	return command
}

func writeTypes(refs []string) ([]*generator.Types, generator.Diagnostics) {
	written, problems := []*generator.Types{}, generator.Diagnostics{}
	for _, ref := range refs {
		port, err := generator.Load(ref)
		if err == nil {
			var types *generator.Types
			if types, err = generator.WriteTypes(port); err == nil {
				written = append(written, types)
			}
		}
		problems.Add(generator.DiagnosticsOf(err)...)
	}
	return written, problems
}

func printTypes(c *console, written []*generator.Types) {
	for _, types := range written {
		c.printf("Wrote %s", types.Dir)
		if types.Project != "" {
			c.printf("Wrote %s", types.Project)
		}
		if len(types.Packages) > 0 {
			c.printf("To check the code, run in %s:\n  pnpm add --save-dev --ignore-scripts %s\n  pnpm exec tsc --build",
				filepath.Dir(types.Dir), strings.Join(types.Packages, " "))
		}
	}
}
