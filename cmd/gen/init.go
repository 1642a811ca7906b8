package main

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

// initOutput is what --json prints.
type initOutput struct {
	OK bool `json:"ok"`
	*generator.InitResult
}

func newInitCommand(c *console) *cobra.Command {
	options := generator.InitOptions{Progress: c.progress}
	var asJSON bool
	command := &cobra.Command{
		Use:   "init [SOURCE]",
		Short: "Write a spec for an upstream plugin, or scaffold a new port",
		Long: `Init reads a Claude Code, Cursor, Codex or Gemini CLI plugin, or a folder of skills, and writes a
port.yaml that builds as it is. It runs none of upstream's code, and overwrites nothing.

SOURCE is a folder, a git URL (with #REF for a branch, tag or commit), owner/repo, a link to a
folder on GitHub, or npm:NAME. A built-in port's name copies that port out for editing.
With no SOURCE, init scaffolds a port with a host half and a client half.`,
		Example: `  gen init obra/superpowers
  gen init anthropics/claude-plugins-official --plugin code-review
  gen init ../marketplace --all --dir ports
  gen init npm:@playwright/cli
  gen init --dir my-plugin`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			source := cmp.Or(args...)
			if source == "" && (len(args) > 0 || options.All || options.Plugin != "") {
				return errors.New("give a SOURCE to read plugins from")
			}
			result, _ := generator.Init(command.Context(), source, options) // The result holds the error's diagnostics.
			if !asJSON {
				showOthers(c, result.Others)
			}
			outcome := c.report(result.Diagnostics)
			if asJSON {
				c.printJSON(initOutput{OK: outcome == nil, InitResult: result})
			} else {
				showNewPorts(c, result.Ports, options)
			}
			return outcome
		},
	}
	command.Flags().StringVar(&options.Dir, "dir", "", "write into `DIR`; default: specs/<port>, or specs with --all")
	command.Flags().StringVar(&options.Plugin, "plugin", "", "port the marketplace's plugin called `NAME`")
	command.Flags().BoolVar(&options.All, "all", false, "port every plugin that is in the source, each into DIR/<plugin>")
	addJSONFlag(command, &asJSON)
	command.MarkFlagsMutuallyExclusive("plugin", "all")
	_ = command.MarkFlagDirname("dir") // It fails only for a flag that does not exist.
	return command
}

// showOthers lists the plugins to choose from, or those that were skipped, with one line for each reason.
func showOthers(c *console, others []generator.OtherPlugin) {
	const longest = 80
	var reasons []string
	names := map[string][]string{}
	for _, other := range others {
		if other.Reason == "" {
			description := []rune(printable(other.Description))
			if len(description) > longest {
				description = append(description[:longest-1], '…')
			}
			c.printf("%-30s %s", printable(other.Name), string(description))
			continue
		}
		if names[other.Reason] == nil {
			reasons = append(reasons, other.Reason)
		}
		if !slices.Contains(names[other.Reason], other.Name) {
			names[other.Reason] = append(names[other.Reason], other.Name)
		}
	}
	for _, reason := range reasons {
		const most = 8
		shown := strings.Join(names[reason][:min(len(names[reason]), most)], ", ")
		if more := len(names[reason]) - most; more > 0 {
			shown += " and " + counted(more, "other")
		}
		c.printf("Passed over %s: %s.", printable(shown), printable(reason))
	}
}

func showNewPorts(c *console, ports []generator.NewPort, options generator.InitOptions) {
	for _, port := range ports {
		c.printf("Wrote %s.", port.Spec)
		if port.Dialect != "" {
			c.printf("  Found %s, in the %s dialect.", port.Contents, port.Dialect)
		}
		var renames []string
		for _, rename := range port.Renames {
			renames = append(renames, rename.From+" → "+rename.To+": "+rename.Reason)
		}
		showList(c, "Renamed:", renames)
		showList(c, "Will run upstream's code or contact its servers, until you remove the keys for these from the spec:", port.Runs)
		showList(c, "Needs your eye:", port.Attention)
	}
	switch {
	case len(ports) == 0:
	case options.All:
		c.printf("Wrote %s. Next: gen build %s/*/", counted(len(ports), "spec"), shellPath(filepath.Dir(filepath.Dir(ports[0].Spec))))
	default:
		c.printf("Next: gen check %[1]s, then gen install %[1]s", shellPath(filepath.Dir(ports[0].Spec)))
	}
}

func showList(c *console, heading string, items []string) {
	if len(items) > 0 {
		c.printf("  %s", heading)
	}
	for _, item := range items {
		c.printf("    %s", printable(item))
	}
}
