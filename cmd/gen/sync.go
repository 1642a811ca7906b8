package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

func newSyncCommand(c *console) *cobra.Command {
	var asJSON bool
	options := generator.InstallOptions{VerifyOptions: verifyOptions(c)}
	command := &cobra.Command{
		Use:   "sync [NAME... | SPEC...]",
		Short: "Rebuild the installed plugins for the dsh now on PATH",
		Long: `Sync builds what gen has installed again, for the dsh now on PATH, verifies it, and replaces it. Run it after upgrading DSH
or gen, from any folder: it builds from the copy that was kept at the install. Settings and data stay.
A plugin that fails stays as it was, and does not hold up the rest.
With names, it syncs only those plugins. With the path of a spec, it builds that spec's plugin from it.`,
		Example: `  gen sync
  gen sync superpowers --profile headless
  gen sync ./my-port`,
		ValidArgsFunction: completeInstalled,
		RunE: func(command *cobra.Command, args []string) error {
			if err := checkProfileFlag(command); err != nil {
				return err
			}
			results, err := generator.Sync(command.Context(), args, options)
			if command.Context().Err() != nil && !slices.ContainsFunc(results, isInstalled) {
				return exitInterrupted
			}
			others := generator.DiagnosticsOf(err)
			outcome := reportInstallations(c, results, others)
			switch {
			case asJSON:
				c.printJSON(setOutput{OK: outcome == nil, Results: results, Diagnostics: others})
			case len(results) > 0:
				printSynced(c, results)
			case err == nil:
				c.printf("Nothing to sync: gen has installed no plugin that is turned on.")
			}
			return outcome
		},
	}
	addJSONFlag(command, &asJSON)
	addUnverifiedFlag(command, &options.Unverified)
	command.Flags().StringVar(&options.Profile, "profile", "", "sync only the DSH profile `NAME`; default: every profile")
	return command
}

func isInstalled(result *generator.Installation) bool { return result.Installed }

func printSynced(c *console, results []*generator.Installation) {
	printFailedChecks(c, results)
	for rest := results; len(rest) > 0; {
		profile, end := rest[0].Profile, 1
		for end < len(rest) && rest[end].Profile == profile {
			end++
		}
		printSyncedProfile(c, profile, rest[:end])
		rest = rest[end:]
	}
	if slices.ContainsFunc(results, func(result *generator.Installation) bool { return result.Installed && !result.Unchanged }) {
		c.printf("Restart DSH if it is running.")
	}
}

func printSyncedProfile(c *console, profile string, results []*generator.Installation) {
	var left []string
	for _, result := range results {
		if !result.Installed {
			left = append(left, shellWord(result.Subject))
		}
	}
	if i := slices.IndexFunc(results, isInstalled); i >= 0 {
		c.printf("Synced %s in the profile %s, for DSH %s:", counted(len(results)-len(left), "plugin"), profile, results[i].DSH)
		printInstalled(c, results)
	}
	if len(left) > 0 {
		c.printf("Not synced in the profile %s: %s.", profile, strings.Join(left, ", "))
		c.printf("  An old build may not work in this DSH. To take it out: gen remove %s%s", strings.Join(left, " "), profileFlag(profile))
	}
}
