package main

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

func newListCommand(c *console) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:     "list",
		Short:   "List the ports under ./specs and the built-in ones",
		Example: "  gen list\n  gen list --json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			ports := []generator.Summary{}
			var problems generator.Diagnostics
			for _, name := range generator.Names() {
				if port, err := generator.Load(name); err != nil {
					problems.Add(generator.DiagnosticsOf(err)...)
				} else {
					ports = append(ports, port.Summary())
				}
			}
			if asJSON {
				c.printJSON(map[string]any{"ports": ports})
			} else {
				c.write(c.stdout, portTable(ports))
			}
			return c.report(problems)
		},
	}
	addJSONFlag(command, &asJSON)
	return command
}

func portTable(ports []generator.Summary) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "PORT\tPACKAGE\tDSH\tSPEC\tDESCRIPTION")
	for _, p := range ports {
		fmt.Fprintf(table, "%s\t%s@%s\t%s\t%s\t%s\n", p.Name, p.Package, p.Version, p.DSH, cmp.Or(p.Spec, "built-in"), printable(p.Description))
	}
	_ = table.Flush() // A strings.Builder never fails.
	return text.String()
}
