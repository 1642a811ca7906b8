package main

import (
	"github.com/spf13/cobra"

	"dshgen/generator"
)

// removeOutput is what --json prints.
type removeOutput struct {
	OK          bool                        `json:"ok"`
	Removed     []generator.InstalledPlugin `json:"removed"`
	Diagnostics generator.Diagnostics       `json:"diagnostics,omitempty"`
}

func newRemoveCommand(c *console) *cobra.Command {
	var asJSON bool
	options := generator.InstallOptions{VerifyOptions: verifyOptions(c)}
	command := &cobra.Command{
		Use:   "remove NAME...",
		Short: "Take plugins out of a profile, and keep their settings and data",
		Long: `Remove takes plugins out of a profile: all of them or, if anything fails, none. A NAME is a port's or a package's.
Their settings and data stay, and are there again if you install them again.`,
		Example: `  gen remove example
  gen remove superpowers dsh-gen-example --profile headless`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeInstalled,
		RunE: func(command *cobra.Command, args []string) error {
			if err := checkProfileFlag(command); err != nil {
				return err
			}
			removed, err := generator.Remove(command.Context(), args, options)
			if err != nil && command.Context().Err() != nil {
				return exitInterrupted
			}
			outcome := c.fail(err)
			switch {
			case asJSON:
				c.printJSON(removeOutput{OK: err == nil, Removed: removed, Diagnostics: generator.DiagnosticsOf(err)})
			case err != nil:
				c.printf("Nothing was removed.")
			default:
				for _, plugin := range removed {
					c.printf("Removed %s from the profile %s.", plugin.Package, plugin.Profile)
				}
				c.printf("Settings and data are kept. Restart DSH if it is running.")
			}
			return outcome
		},
	}
	addJSONFlag(command, &asJSON)
	command.Flags().StringVar(&options.Profile, "profile", "web", "take them out of the DSH profile `NAME`")
	return command
}
