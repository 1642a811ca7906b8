package main

import (
	"github.com/spf13/cobra"

	"dshgen/generator"
)

func newSchemaCommand(c *console) *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of a spec, for editors",
		Example: "  gen schema > port.schema.json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			schema, err := generator.Schema()
			c.write(c.stdout, string(schema))
			return c.fail(err)
		},
	}
}
