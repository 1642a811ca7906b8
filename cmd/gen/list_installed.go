package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

// installedOutput is what gen list --installed --json prints.
type installedOutput struct {
	// DSH is the release of the dsh on PATH, and empty if there is none.
	DSH     string                      `json:"dsh"`
	Plugins []generator.InstalledPlugin `json:"plugins"`
}

func listInstalled(ctx context.Context, c *console, profile string, asJSON bool) error {
	release, plugins, err := generator.Installed(ctx, profile)
	switch {
	case asJSON:
		c.printJSON(installedOutput{DSH: release, Plugins: plugins})
	case len(plugins) > 0:
		c.write(c.stdout, installedTable(release, plugins))
		if release == "" {
			c.printf("No dsh on PATH runs, so gen cannot say whether these builds are still right.")
		} else if slices.ContainsFunc(plugins, needsSync) {
			c.printf("Run gen sync to rebuild them for DSH %s.", release)
		}
	case err == nil:
		c.printf("No plugin is installed.")
	}
	return c.fail(err)
}

func needsSync(plugin generator.InstalledPlugin) bool {
	return plugin.Fit != "current" && !plugin.Off && (plugin.Kept || plugin.Port != "")
}

func installedTable(release string, plugins []generator.InstalledPlugin) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "PROFILE\tPORT\tPACKAGE\tBUILT FOR\t%s\tIN EVERY REQUEST\n", strings.TrimSpace("IN DSH "+release))
	for _, p := range plugins {
		state := cmp.Or(p.Fit, "?")
		if p.Off {
			state += ", turned off"
		}
		fmt.Fprintf(table, "%s\t%s\t%s@%s\t%s\t%s\t%s\n", p.Profile, printable(cmp.Or(p.Port, "-")), p.Package, printable(cmp.Or(p.Version, "?")),
			printable(cmp.Or(p.BuiltFor, "-")), state, footprintText(p.PerRequest))
	}
	_ = table.Flush() // A strings.Builder never fails.
	return text.String()
}

func footprintText(size *generator.Footprint) string {
	if size == nil {
		return "not measured"
	}
	parts := countedKinds(kindCount{size.Skills, "skill"}, kindCount{size.Tools, "tool"}, kindCount{size.Sections, "prompt section"})
	if parts == "" {
		return "nothing"
	}
	return fmt.Sprintf("%.1f kB%s", float64(size.Bytes)/1000, parts)
}

func completeInstalled(command *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	_, plugins, _ := generator.Installed(command.Context(), command.Flag("profile").Value.String())
	var names []cobra.Completion
	for _, plugin := range plugins {
		names = append(names, printable(cmp.Or(plugin.Port, plugin.Package)))
	}
	return names, cobra.ShellCompDirectiveDefault
}
