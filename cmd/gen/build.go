package main

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"dshgen/generator"
)

type buildFlags struct {
	generator.Options
	all, watch, json bool
}

// buildOutput is what --json prints.
type buildOutput struct {
	OK      bool                `json:"ok"`
	Results []*generator.Result `json:"results"`
	// Diagnostics are those that belong to no port.
	Diagnostics generator.Diagnostics `json:"diagnostics,omitempty"`
}

func newBuildCommand(c *console) *cobra.Command {
	flags := buildFlags{Options: generator.Options{Progress: c.progress}}
	command := &cobra.Command{
		Use:   "build [PORT... | --all]",
		Short: "Build ports into packages for dsh plugin add",
		Long:  "Build writes <out>/<port>/ and a tarball in <out>. A failed build leaves the earlier output as it was.",
		Example: `  gen build example
  gen build ./my-port --source ../checkout --watch
  gen build --all --dsh all`,
		ValidArgsFunction: completePorts,
		RunE: func(command *cobra.Command, args []string) error {
			refs, err := portRefs(args, flags.all, flags.Source)
			switch {
			case err != nil:
				return err
			case flags.Out == "":
				return errors.New("--out needs a folder")
			case flags.watch:
				return watchPorts(command.Context(), c, refs, flags)
			}
			results := forEachPort(command.Context(), refs, flags.Options, generator.Build)
			if flags.all {
				err = generator.WriteIndex(command.Context(), results, flags.Options)
			}
			return showBuilds(c, results, generator.DiagnosticsOf(err), flags.json)
		},
	}
	addSourceFlag(command, &flags.Source)
	addTargetFlag(command, &flags.DSH, "build for this DSH `VERSION`, local (the dsh on PATH), auto, own (the spec's, ignoring PATH) or all; default: the spec's",
		"local", "auto", "own", "all")
	addJSONFlag(command, &flags.json)
	command.Flags().StringVar(&flags.Out, "out", "out", "write into `DIR`")
	command.Flags().BoolVar(&flags.all, "all", false, "build every port under ./specs (or else every built-in one), with SHA256SUMS and index.json")
	command.Flags().BoolVar(&flags.Strict, "strict", false, "treat warnings as errors")
	command.Flags().BoolVar(&flags.watch, "watch", false, "build again after each change to the spec, its files or a local source")
	return command
}

func watchPorts(ctx context.Context, c *console, refs []string, flags buildFlags) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, ref := range refs {
		group.Go(func() error {
			return generator.Watch(ctx, ref, flags.Options, func(result *generator.Result) {
				_ = showBuilds(c, []*generator.Result{result}, nil, flags.json) // A failed build does not end the watch.
				c.notef("Watching %s for changes; Ctrl-C ends.", result.Port)
			})
		})
	}
	return c.fail(group.Wait())
}

func showBuilds(c *console, results []*generator.Result, others generator.Diagnostics, asJSON bool) error {
	outcome := c.report(append(diagnosticsOf(results), others...))
	if asJSON {
		c.printJSON(buildOutput{OK: outcome == nil, Results: results, Diagnostics: others})
		return outcome
	}
	var tarballs []string
	for _, result := range results {
		for _, pkg := range result.Packages {
			tarballs = append(tarballs, pkg.Tarball)
			c.printf("Built %s %s%s for DSH %s.", pkg.Name, pkg.Version, contents(pkg), pkg.DSH)
			if pkg.NonCommercial {
				c.printf("  Licence: %s, for non-commercial use only.", printable(pkg.License))
			}
			c.printf("  dsh plugin --profile web add %s", shellPath(pkg.Tarball))
		}
		if len(results) > 1 && result.Diagnostics.Failed() {
			c.printf("Failed: %s.", result.Port)
		}
	}
	if len(tarballs) > 0 {
		c.printf("DSH keeps the old code if it has added this file before: remove the plugin first, or use gen install.")
		c.printf("In the desktop app, choose Plugins → Add plugin and enter %s", desktopPath(tarballs))
		c.printf("For another DSH release, add --dsh VERSION. The app shows its own under Settings → General.")
	}
	return outcome
}

// desktopPath tells the user what to enter in DSH's app, which takes no relative path.
func desktopPath(tarballs []string) string {
	if full, err := filepath.Abs(tarballs[0]); err == nil && len(tarballs) == 1 {
		return printable(full)
	}
	return "a tarball's full path."
}
