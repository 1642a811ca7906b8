package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

func newListCommand(c *console) *cobra.Command {
	var installed, asJSON bool
	var profile string
	command := &cobra.Command{
		Use:     "list [--installed]",
		Short:   "List the ports under ./specs and the built-in ones, or the installed plugins",
		Example: "  gen list\n  gen list --installed\n  gen list --installed --profile headless --json",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			switch err := checkProfileFlag(command); {
			case err != nil:
				return err
			case installed:
				return listInstalled(command.Context(), c, profile, asJSON)
			case profile != "":
				return errors.New("--profile goes with --installed")
			}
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
	command.Flags().BoolVar(&installed, "installed", false, "list the plugins in DSH's profiles, and whether each suits the dsh on PATH")
	command.Flags().StringVar(&profile, "profile", "", "with --installed, list only the DSH profile `NAME`")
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
