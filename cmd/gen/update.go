package main

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

// updateOutput is what --json prints for one port.
type updateOutput struct {
	OK bool `json:"ok"`
	*generator.UpdateResult
}

func newUpdateCommand(c *console) *cobra.Command {
	var all, asJSON bool
	var dir string
	options := generator.UpdateOptions{Progress: c.progress}
	command := &cobra.Command{
		Use:   "update [PORT... | --all]",
		Short: "Move ports' pins to upstream's newest state, and report what changed",
		Example: `  gen update ./my-port
  gen update ./my-port --to v2.1.0
  gen update --all --check`,
		ValidArgsFunction: completePorts,
		RunE: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("dir") && !all {
				return errors.New("--dir goes with --all")
			}
			refs, err := updateRefs(args, all, dir, options.Source)
			switch {
			case err != nil:
				return err
			case options.To != "" && len(refs) > 1:
				return errors.New("--to names a state of one port's source; give one port")
			case all || len(refs) > 1:
				return updateSeveral(command.Context(), c, refs, options, asJSON)
			}
			result := updateRef(command.Context(), refs[0], options)
			outcome := reportUpdate(c, result, options.Check)
			if asJSON {
				c.printJSON(updateOutput{OK: outcome == nil, UpdateResult: result})
			} else {
				printUpdate(c, result)
			}
			return outcome
		},
	}
	command.Flags().BoolVar(&all, "all", false, "update every port under ./specs")
	command.Flags().StringVar(&dir, "dir", "specs", "with --all, take the ports under `DIR`")
	command.Flags().StringVar(&options.To, "to", "", "move to this branch, tag, commit or npm version `REF`")
	command.Flags().BoolVar(&options.Check, "check", false, "change nothing, and exit 1 if a plugin has drifted")
	addSourceFlag(command, &options.Source)
	command.Flag("source").Usage = "read a git source from the clone in `DIR`"
	addJSONFlag(command, &asJSON)
	return command
}

// updateRef returns no error, because the result holds its diagnostics.
func updateRef(ctx context.Context, ref string, options generator.UpdateOptions) *generator.UpdateResult {
	port, err := generator.Load(ref)
	if err != nil {
		return &generator.UpdateResult{Port: ref, Changes: []generator.Change{}, Diagnostics: generator.DiagnosticsOf(err)}
	}
	result, _ := generator.Update(ctx, port, options)
	return result
}

// reportUpdate prints the diagnostics, and returns the exitCode that the result calls for, or nil.
func reportUpdate(c *console, result *generator.UpdateResult, check bool) error {
	outcome := c.report(result.Diagnostics)
	if outcome == nil && check && result.Drift {
		return exitInput
	}
	return outcome
}

func printUpdate(c *console, result *generator.UpdateResult) {
	from, to := shortPin(result.From), shortPin(result.To)
	switch {
	case result.Updated:
		c.printf("%s: moved from %s to %s, as version %s", result.Port, from, to, result.Version)
	case result.Drift:
		c.printf("%s: drifted from %s to %s", result.Port, from, to)
	case result.Diagnostics.Failed() || result.To == "":
		return
	case from == to:
		c.printf("%s: up to date at %s", result.Port, to)
	default:
		c.printf("%s: no drift; the plugin is the same at %s and %s", result.Port, from, to)
	}
	for _, change := range result.Changes {
		name := change.Name
		if change.Detail != "" {
			name += " (" + change.Detail + ")"
		}
		c.printf("  %-8s %-9s %s", change.Kind, change.Change, printable(name))
	}
	if result.Drift {
		c.printf("At the new pin: %s", strings.Replace(findings(result.Diagnostics), "finding", "new finding", 1))
	}
}

// shortPin cuts a commit's hash, and leaves name@version whole.
func shortPin(pin string) string {
	const shown = 12
	switch {
	case pin == "":
		return "no pin"
	case strings.Contains(pin, "@"):
		return printable(pin)
	default:
		return printable(pin[:min(len(pin), shown)])
	}
}
