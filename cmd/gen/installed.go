package main

import (
	"slices"
	"strings"

	"dshgen/generator"
)

// setOutput is what --json prints for gen sync, and for gen install of several plugins.
type setOutput struct {
	OK      bool                      `json:"ok"`
	Results []*generator.Installation `json:"results"`
	// Diagnostics are those that belong to no one plugin.
	Diagnostics generator.Diagnostics `json:"diagnostics,omitempty"`
}

// reportInstallations prints each diagnostic once, less those that gen check is for, and returns the exitCode that the
// results call for, or nil.
func reportInstallations(c *console, results []*generator.Installation, others generator.Diagnostics) error {
	shown, hidden := slices.Clone(others), 0
	for _, result := range results {
		kept, warnings := result.Brief()
		hidden += warnings
		shown.Add(slices.DeleteFunc(kept, func(problem generator.Diagnostic) bool { return slices.Contains(shown, problem) })...)
	}
	outcome := c.report(shown)
	if hidden > 0 {
		c.notef("gen: %s from the build not shown; gen check PORT lists them", counted(hidden, "warning"))
	}
	if slices.ContainsFunc(results, func(result *generator.Installation) bool { return result.Status == generator.Failed }) {
		return exitInput
	}
	return outcome
}

func printFailedChecks(c *console, results []*generator.Installation) {
	for _, result := range results {
		if result.Status != generator.Failed {
			continue
		}
		c.printf("%s fails in DSH %s:", printable(strings.TrimSpace(result.Package+" "+result.Version)), result.DSH)
		for _, check := range result.Checks {
			if check.Status == generator.Failed {
				printCheck(c, check)
			}
		}
	}
}

// printInstalled gives each installed plugin a line, and says what was not proven of it.
func printInstalled(c *console, results []*generator.Installation) {
	for _, result := range results {
		if !result.Installed {
			continue
		}
		state := ""
		if result.Unchanged {
			state = ", unchanged"
		} else if result.Replaced {
			state = ", in place of the earlier one"
		}
		c.printf("  %s %s%s%s", result.Built.Name, printable(result.Built.Version), contents(*result.Built), state)
		printCaveats(c, result, "    ")
		var untried []string
		for _, check := range result.Checks {
			if check.Status == generator.NotRun || len(check.NotRun) > 0 {
				untried = append(untried, check.Name)
			}
		}
		if len(untried) > 0 && result.Status == generator.Passed {
			c.printf("    Not fully checked: %s; --json says why.", strings.Join(untried, ", "))
		}
	}
}

func printCaveats(c *console, result *generator.Installation, indent string) {
	if result.Status != generator.Passed {
		c.printf("%sIt is not verified in DSH %s.", indent, result.DSH)
	}
	if result.Built.NonCommercial {
		c.printf("%sLicence: %s, for non-commercial use only.", indent, printable(result.Built.License))
	}
}

func printToDo(c *console, results []*generator.Installation) {
	c.printf("Still to do:\n  - Restart DSH if it is running.")
	for _, result := range results {
		owner := ""
		if len(results) > 1 {
			owner = result.Built.Name + ": "
		}
		for _, step := range result.Built.Setup {
			c.printf("  - %s%s", owner, printable(step))
		}
	}
}
