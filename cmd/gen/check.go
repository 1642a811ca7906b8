package main

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

// checkOutput is what --json prints.
type checkOutput struct {
	OK      bool                `json:"ok"`
	Results []*generator.Result `json:"results"`
	Plugins []pluginResult      `json:"plugins"`
}

// pluginResult is the result of checking a finished plugin against one DSH release.
type pluginResult struct {
	Path string `json:"path"`
	*generator.Inspection
	Diagnostics generator.Diagnostics `json:"diagnostics"`
}

func newCheckCommand(c *console) *cobra.Command {
	var all, asJSON bool
	options := generator.Options{Progress: c.progress}
	command := &cobra.Command{
		Use:   "check [PORT|PLUGIN... | --all]",
		Short: "Do all that build does but write; exit 1 on any finding",
		Long: `Check does all that build does but write, and exits 1 on any error or warning.
Given a finished plugin, as a folder or a tarball, it checks the manifest and says whether DSH admits it.`,
		Example: `  gen check example
  gen check ./my-port --dsh all
  gen check ./dsh-kit-1.0.0.tgz --dsh 0.1.7-rc.1`,
		ValidArgsFunction: completePorts,
		RunE: func(command *cobra.Command, args []string) error {
			refs, err := portRefs(args, all, options.Source)
			if err != nil {
				return err
			}
			ports := slices.DeleteFunc(slices.Clone(refs), generator.IsPlugin)
			plugins := slices.DeleteFunc(refs, func(ref string) bool { return !generator.IsPlugin(ref) })
			return showChecks(c, checkOutput{
				Results: forEachPort(command.Context(), ports, options, generator.Check),
				Plugins: inspectPlugins(command.Context(), plugins, options.DSH),
			}, asJSON)
		},
	}
	addSourceFlag(command, &options.Source)
	addTargetFlag(command, &options.DSH, "check against this DSH `VERSION`, local (the dsh on PATH) or all", "local", "all")
	addJSONFlag(command, &asJSON)
	command.Flags().BoolVar(&all, "all", false, "check every port under ./specs, or else every built-in one")
	command.Flags().BoolVar(&options.Strict, "strict", false, "show warnings as errors")
	return command
}

func inspectPlugins(ctx context.Context, paths []string, target string) []pluginResult {
	results := []pluginResult{}
	for _, path := range paths {
		versions, err := generator.Releases(ctx, target)
		if err != nil {
			results = append(results, pluginResult{Path: path, Diagnostics: generator.DiagnosticsOf(err)})
			continue
		}
		for _, version := range versions {
			inspection, problems := generator.Inspect(path, version)
			results = append(results, pluginResult{Path: path, Inspection: inspection, Diagnostics: append(generator.Diagnostics{}, problems...)})
		}
	}
	return results
}

func showChecks(c *console, output checkOutput, asJSON bool) error {
	problems := diagnosticsOf(output.Results)
	for _, plugin := range output.Plugins {
		problems.Add(plugin.Diagnostics...)
	}
	outcome := c.report(problems.Sorted())
	if outcome == nil && problems.Has(generator.Warning) {
		outcome = exitInput
	}
	if output.OK = outcome == nil; asJSON {
		c.printJSON(output)
		return outcome
	}
	for _, result := range output.Results {
		c.printf("%s: %s", result.Port, findings(result.Diagnostics))
	}
	for _, plugin := range output.Plugins {
		c.printf("%s: %s", plugin.Path, findings(plugin.Diagnostics))
		if plugin.Inspection != nil && plugin.Admission != nil {
			verb := map[bool]string{true: "admits", false: "refuses"}
			c.printf("  It asks for %s. DSH %s %s it (gate: %s); npm's rule %s it.", printable(cmp.Or(plugin.Tuple, "no DSH release")),
				plugin.Admission.DSH, verb[plugin.Admission.GateAdmits], plugin.Admission.Gate, verb[plugin.Admission.NPMAdmits])
		}
	}
	return outcome
}

func findings(problems generator.Diagnostics) string {
	count := 0
	for _, problem := range problems {
		if problem.Severity != generator.Note {
			count++
		}
	}
	if count == 0 {
		return "no findings"
	}
	return counted(count, "finding")
}
