package main

import (
	"errors"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

func newInstallCommand(c *console) *cobra.Command {
	var asJSON bool
	options := generator.InstallOptions{VerifyOptions: verifyOptions(c)}
	command := &cobra.Command{
		Use:   "install [PORT]",
		Short: "Build a port for the dsh on PATH, verify it, and add it to a profile",
		Long: `Install builds a port for the dsh on PATH, verifies it in a throwaway home, and only then adds it to your profile,
in place of any earlier build. If anything fails, the profile stays as it was.`,
		Example: `  gen install example
  gen install ./my-port --profile headless`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completePorts,
		RunE: func(command *cobra.Command, args []string) error {
			refs, err := portRefs(args, false, options.Source)
			switch {
			case err != nil:
				return err
			case generator.IsPlugin(refs[0]):
				return errors.New("install takes a port; check a finished plugin with gen verify, and add it with dsh plugin add")
			case options.Profile == "":
				return errors.New("--profile needs a name")
			}
			result := &generator.Installation{Profile: options.Profile}
			if port, err := generator.Load(refs[0]); err != nil {
				result.Verification = unloaded(refs[0], err)
			} else {
				result, _ = generator.Install(command.Context(), port, options) // The result holds the error too.
			}
			if command.Context().Err() != nil && !result.Installed {
				return exitInterrupted
			}
			return showInstallation(c, result, asJSON)
		},
	}
	addSourceFlag(command, &options.Source)
	addWithFlag(command, &options.With)
	addJSONFlag(command, &asJSON)
	command.Flags().StringVar(&options.Profile, "profile", "web", "add it to the DSH profile `NAME`")
	command.Flags().BoolVar(&options.Unverified, "unverified", false, "install even if this DSH fails gen's checks without the plugin, as a release newer than gen may")
	return command
}

func showInstallation(c *console, result *generator.Installation, asJSON bool) error {
	outcome := reportVerification(c, result.Verification)
	if asJSON {
		c.printJSON(result)
		return outcome
	}
	if result.Package != "" {
		printChecklist(c, result.Verification)
	}
	if !result.Installed {
		c.printf("Not installed: %s.", printable(result.Subject))
		return outcome
	}
	pkg, place := result.Built, ""
	if result.Replaced {
		place = ", in place of the earlier one"
	}
	c.printf("Installed %s %s%s in the profile %s%s.", pkg.Name, pkg.Version, contents(*pkg), result.Profile, place)
	if result.Status != generator.Passed {
		c.printf("It is not verified in DSH %s.", result.DSH)
	}
	if pkg.NonCommercial {
		c.printf("Licence: %s, for non-commercial use only.", printable(pkg.License))
	}
	c.printf("To remove it: dsh plugin --profile %s remove %s", shellWord(result.Profile), pkg.Name)
	c.printf("Still to do:\n  - Restart DSH if it is running.")
	for _, step := range pkg.Setup {
		c.printf("  - %s", printable(step))
	}
	return outcome
}
