package main

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

// verifyOutput is what --json prints.
type verifyOutput struct {
	OK      bool                      `json:"ok"`
	Results []*generator.Verification `json:"results"`
}

func newVerifyCommand(c *console) *cobra.Command {
	var all, asJSON bool
	options := verifyOptions(c)
	command := &cobra.Command{
		Use:   "verify [PORT... | TARBALL... | --all]",
		Short: "Prove that a plugin works in a real DSH",
		Long: `Verify adds a plugin to a throwaway DSH home, boots it against a scripted model, and checks what the model is shown.
It starts the package's hooks, servers and agents, and plays the scenarios of the spec's tests.
It needs no API key and leaves your own DSH home alone, but it does run the plugin's code.
Exit codes: 0 passed, 1 the plugin is broken, 3 the checks could not be run.`,
		Example: `  gen verify example --web
  gen verify ./my-plugin-1.0.0.tgz --dsh local
  gen verify --all --json`,
		ValidArgsFunction: completePorts,
		RunE: func(command *cobra.Command, args []string) error {
			refs, err := portRefs(args, all, options.Source)
			switch {
			case err != nil:
				return err
			case options.DSH == "all":
				return errors.New("--dsh takes one version here, or local")
			case options.Source != "" && generator.IsPlugin(refs[0]):
				return errors.New("--source is for a port; a tarball is already built")
			}
			return verifyEach(command.Context(), c, refs, options, asJSON)
		},
	}
	addSourceFlag(command, &options.Source)
	addTargetFlag(command, &options.DSH, "run in this DSH `VERSION`, or local (the dsh on PATH); default: the package's own", "local")
	addWithFlag(command, &options.With)
	addJSONFlag(command, &asJSON)
	command.Flags().BoolVar(&all, "all", false, "verify every port under ./specs, or else every built-in one")
	command.Flags().BoolVar(&options.Web, "web", false, "also verify the web profile, in Chromium")
	command.Flags().BoolVar(&options.Remote, "remote", false, "also call the plugin's MCP servers that have a URL")
	command.Flags().StringVar(&options.Out, "out", "out", "keep the screenshots of --web in `DIR`")
	return command
}

// verifyOptions prints first-use installs even when stderr is no terminal, as they are slow and leave files.
func verifyOptions(c *console) generator.VerifyOptions {
	return generator.VerifyOptions{
		Options: generator.Options{Progress: c.progress},
		Setup:   func(step string) { c.notef("gen: %s", step) },
	}
}

func addWithFlag(command *cobra.Command, into *[]string) {
	command.Flags().StringArrayVar(into, "with", nil, "verify beside the plugin in `TARBALL`, whose services this one needs; may be repeated")
}

// verifyEach verifies one plugin at a time, as each DSH keeps a core busy.
func verifyEach(ctx context.Context, c *console, refs []string, options generator.VerifyOptions, asJSON bool) error {
	var results []*generator.Verification
	var outcomes []error
	for _, ref := range refs {
		result := verifyRef(ctx, ref, options)
		if ctx.Err() != nil {
			return exitInterrupted
		}
		results, outcomes = append(results, result), append(outcomes, reportVerification(c, result))
		if !asJSON {
			printChecklist(c, result)
		}
	}
	var outcome error
	for _, code := range []error{exitEnvironment, exitInput} {
		if slices.Contains(outcomes, code) {
			outcome = code
		}
	}
	if asJSON {
		c.printJSON(verifyOutput{OK: outcome == nil, Results: results})
	}
	return outcome
}

// verifyRef returns no error, because the result holds it too.
func verifyRef(ctx context.Context, ref string, options generator.VerifyOptions) *generator.Verification {
	if generator.IsPlugin(ref) {
		result, _ := generator.VerifyTarball(ctx, ref, options)
		return result
	}
	port, err := generator.Load(ref)
	if err != nil {
		return unloaded(ref, err)
	}
	result, _ := generator.Verify(ctx, port, options)
	return result
}

func unloaded(ref string, err error) *generator.Verification {
	checklist := generator.Checklist{Status: generator.NotRun, Checks: []generator.ChecklistItem{}}
	return &generator.Verification{Subject: ref, Checklist: checklist, Diagnostics: generator.DiagnosticsOf(err)}
}

// reportVerification prints the diagnostics, and returns the exitCode that the result calls for, or nil.
func reportVerification(c *console, result *generator.Verification) error {
	outcome := c.report(result.Diagnostics)
	if result.Status == generator.Failed {
		return exitInput
	}
	return outcome
}
