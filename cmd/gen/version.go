package main

import (
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

// version is the tag that go build stamps into the binary.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "devel"
}

func newVersionCommand(c *console) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:     "version",
		Short:   "Print gen's version, and the DSH lines that it knows",
		Example: "  gen version",
		Args:    cobra.NoArgs,
		Run: func(*cobra.Command, []string) {
			if asJSON {
				c.printJSON(map[string]any{"version": version(), "dsh": generator.Lines()})
			} else {
				c.printf("gen %s\nDSH lines: %s", version(), strings.Join(generator.Lines(), ", "))
			}
		},
	}
	addJSONFlag(command, &asJSON)
	return command
}
