package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

func newInstallCommand(c *console) *cobra.Command {
	var all, asJSON bool
	var dir string
	options := generator.InstallOptions{VerifyOptions: verifyOptions(c)}
	command := &cobra.Command{
		Use:   "install [PORT... | TARBALL... | --all]",
		Short: "Build ports for the dsh on PATH, verify them, and add them to a profile",
		Long: `Install builds ports for the dsh on PATH, verifies them together in a throwaway home, beside the profile's other plugins,
and only then adds them to your profile, in place of any earlier builds. If anything fails, the profile stays as it was.`,
		Example: `  gen install example
  gen install --all
  gen install ./my-port ./their-plugin-1.0.0.tgz --profile headless`,
		ValidArgsFunction: completePorts,
		RunE: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("dir") && !all {
				return errors.New("--dir goes with --all")
			}
			refs, err := installRefs(c, args, all, dir, options.Source)
			if err = errors.Join(err, checkProfileFlag(command)); err != nil {
				return err
			}
			results, _ := generator.InstallAll(command.Context(), refs, options) // The results hold the error too.
			if command.Context().Err() != nil && !results[0].Installed {
				return exitInterrupted
			}
			if len(results) == 1 && !all {
				return showInstallation(c, results[0], asJSON)
			}
			return showSet(c, results, asJSON)
		},
	}
	addSourceFlag(command, &options.Source)
	addWithFlag(command, &options.With)
	addJSONFlag(command, &asJSON)
	addUnverifiedFlag(command, &options.Unverified)
	command.Flags().BoolVar(&all, "all", false, "install every port under ./specs, as gen import and gen init write them")
	command.Flags().StringVar(&dir, "dir", "specs", "with --all, take the ports under `DIR`")
	command.Flags().StringVar(&options.Profile, "profile", "web", "add them to the DSH profile `NAME`")
	return command
}

func addUnverifiedFlag(command *cobra.Command, into *bool) {
	command.Flags().BoolVar(into, "unverified", false, "install even if this DSH fails gen's checks without the plugin, as a release newer than gen may")
}

func checkProfileFlag(command *cobra.Command) error {
	if flag := command.Flag("profile"); flag.Changed && flag.Value.String() == "" {
		return errors.New("--profile needs a name")
	}
	return nil
}

// installRefs is portRefs for an install, where --all never means the built-in ports.
func installRefs(c *console, args []string, all bool, dir, source string) ([]string, error) {
	if all && len(args) == 0 {
		own, builtIn := generator.OwnPorts(dir)
		if len(builtIn) > 0 {
			c.notef("gen: leaving out gen's own ports, which are installed only by name: %s", strings.Join(builtIn, ", "))
		}
		if len(own) == 0 {
			return nil, fmt.Errorf("there is no port of yours under %s; write some with gen import or gen init, or name a built-in one", shellPath(dir))
		}
		args, all = own, false
	}
	refs, err := portRefs(args, all, source)
	switch {
	case err != nil:
		return nil, err
	case slices.ContainsFunc(refs, isUnpackedPlugin):
		return nil, errors.New("install takes a port or a tarball; run npm pack in a finished plugin's folder, and install the .tgz that it writes")
	case source != "" && generator.IsPlugin(refs[0]):
		return nil, errors.New("--source is for a port; a tarball is already built")
	}
	return refs, nil
}

func isUnpackedPlugin(ref string) bool {
	info, err := os.Stat(ref)
	return err == nil && info.IsDir() && generator.IsPlugin(ref)
}

func showInstallation(c *console, result *generator.Installation, asJSON bool) error {
	results := []*generator.Installation{result}
	outcome := reportInstallations(c, results, nil)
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
	c.printf("Installed %s %s%s in the profile %s%s.", pkg.Name, printable(pkg.Version), contents(*pkg), result.Profile, place)
	printCaveats(c, result, "")
	c.printf("To remove it: gen remove %s%s", pkg.Name, profileFlag(result.Profile))
	printToDo(c, results)
	return outcome
}

func showSet(c *console, results []*generator.Installation, asJSON bool) error {
	outcome := reportInstallations(c, results, nil)
	if asJSON {
		c.printJSON(setOutput{OK: outcome == nil, Results: results})
		return outcome
	}
	printFailedChecks(c, results)
	if first := results[0]; first.Installed {
		c.printf("Installed %s in the profile %s, for DSH %s:", counted(len(results), "plugin"), first.Profile, first.DSH)
		printInstalled(c, results)
		printToDo(c, results)
	} else {
		showNotInstalled(c, results)
	}
	return outcome
}

// showNotInstalled names those that kept a set out, unless that is all of them.
func showNotInstalled(c *console, results []*generator.Installation) {
	var names []string
	isItsOwn := func(problem generator.Diagnostic) bool {
		return problem.Severity == generator.Error && !problem.Environment
	}
	for _, result := range results {
		if result.Status == generator.Failed || slices.ContainsFunc(result.Diagnostics, isItsOwn) {
			names = append(names, printable(result.Subject))
		}
	}
	if len(names) == 0 || len(names) == len(results) {
		c.printf("Nothing was installed.")
		return
	}
	c.printf("Nothing was installed, because of %s.", strings.Join(names, ", "))
	c.printf("Mend that, or go on without it: --all leaves out a port whose folder you move away.")
}

func profileFlag(profile string) string {
	if profile == "web" {
		return ""
	}
	return " --profile " + shellWord(profile)
}
