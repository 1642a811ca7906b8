package main

import (
	"strings"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

type updateOutput struct {
	OK bool `json:"ok"`
	*generator.UpdateResult
}

func newUpdateCommand(c *console) *cobra.Command {
	var asJSON bool
	options := generator.UpdateOptions{Progress: c.progress}
	command := &cobra.Command{
		Use:   "update [PORT]",
		Short: "Move a port's pin to upstream's newest state, and report what changed",
		Example: `  gen update ./my-port
  gen update ./my-port --to v2.1.0
  gen update ./my-port --check`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completePorts,
		RunE: func(command *cobra.Command, args []string) error {
			refs, err := portRefs(args, false, options.Source)
			if err != nil {
				return err
			}
			result := &generator.UpdateResult{Port: refs[0], Changes: []generator.Change{}}
			if port, err := generator.Load(refs[0]); err != nil {
				result.Diagnostics = generator.DiagnosticsOf(err)
			} else {
				result, _ = generator.Update(command.Context(), port, options) // The result holds the error's diagnostics.
			}
			outcome := c.report(result.Diagnostics)
			if outcome == nil && options.Check && result.Drift {
				outcome = exitInput
			}
			if asJSON {
				c.printJSON(updateOutput{OK: outcome == nil, UpdateResult: result})
			} else {
				printUpdate(c, result)
			}
			return outcome
		},
	}
	command.Flags().StringVar(&options.To, "to", "", "move to this branch, tag, commit or npm version `REF`")
	command.Flags().BoolVar(&options.Check, "check", false, "change nothing, and exit 1 if the plugin has drifted")
	addSourceFlag(command, &options.Source)
	command.Flag("source").Usage = "read a git source from the clone in `DIR`"
	addJSONFlag(command, &asJSON)
	return command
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
