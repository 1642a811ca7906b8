package main

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

// importOutput is what --json prints.
type importOutput struct {
	OK bool `json:"ok"`
	*generator.ImportResult
}

func newImportCommand(c *console) *cobra.Command {
	options := generator.ImportOptions{Progress: c.progress}
	var asJSON bool
	command := &cobra.Command{
		Use:   "import [DIR]",
		Short: "Write a spec for each plugin that you have enabled, and for your own set-up",
		Long: `Import reads what you have set up in Claude Code, Cursor, Codex or Gemini CLI. It writes one port for each
plugin that is installed and enabled, and one for your own commands, skills, agents, rules, hooks and servers.
It changes nothing there, and runs nothing. Run again, it brings the ports up to date and keeps your edits.

DIR is a folder such as ~/.claude, or a project, whose ports then act only in that project.
With no DIR, import reads each of those programs' folders in your home.`,
		Example: `  gen import && gen install --all
  gen import ~/.codex
  gen import ~/code/shop --dir ports`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
		RunE: func(command *cobra.Command, args []string) error {
			if slices.Contains(args, "") {
				return errors.New("DIR is empty; leave it out to read your home")
			}
			result, _ := generator.Import(command.Context(), cmp.Or(args...), options) // The result holds the error's diagnostics.
			outcome := c.report(result.Diagnostics)
			if asJSON {
				c.printJSON(importOutput{OK: outcome == nil, ImportResult: result})
			} else {
				showOthers(c, result.Others)
				showImported(c, result)
			}
			return outcome
		},
	}
	command.Flags().StringVar(&options.Dir, "dir", "", "write each port into `DIR`/<port>; default: specs")
	addJSONFlag(command, &asJSON)
	_ = command.MarkFlagDirname("dir") // It fails only for a flag that does not exist.
	return command
}

func showImported(c *console, result *generator.ImportResult) {
	if len(result.Ports) == 0 {
		return
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	addRow(table, []string{"PORT"}, []string{"CAME ALONG"}, []string{"WILL RUN CODE"}, []string{"NEEDS YOUR EYE"})
	for _, port := range result.Ports {
		addRow(table, []string{importedName(port)}, wrapped(strings.Split(port.Contents, ", "), ",", 36), wrapped(port.Code, ",", 18), wrapped(fewOf(port.Review), ";", 40))
	}
	_ = table.Flush() // A strings.Builder takes all.
	for line := range strings.Lines(text.String()) {
		c.printf("%s", strings.TrimRight(line, " \n"))
	}
	next := "gen install --all"
	if filepath.Clean(result.Dir) != "specs" {
		next += " --dir " + shellPath(result.Dir)
	}
	c.printf("%s in %s. Each spec lists the code that it runs; gen check lists its findings.", counted(len(result.Ports), "port"), result.Dir)
	c.printf("Next: %s", next)
}

// addRow writes a row whose cells each have some lines.
func addRow(table io.Writer, cells ...[]string) {
	height := len(slices.MaxFunc(cells, func(a, b []string) int { return len(a) - len(b) }))
	for line := range height {
		for _, cell := range cells {
			text := ""
			if line < len(cell) {
				text = printable(cell[line])
			}
			_, _ = io.WriteString(table, text+"\t") // The table is in memory.
		}
		_, _ = io.WriteString(table, "\n")
	}
}

// wrapped puts as many items on each line as fit, and breaks an item that is too long for one.
func wrapped(items []string, separator string, width int) []string {
	lines := []string{cmp.Or(cmp.Or(items...), "-")}
	for _, item := range items[min(1, len(items)):] {
		last := &lines[len(lines)-1]
		if *last += separator; len(*last)+1+len(item) <= width {
			*last += " " + item
		} else {
			lines = append(lines, item)
		}
	}
	var fitting []string
	for _, line := range lines {
		if words := strings.Fields(line); len(line) > width+len(separator) && len(words) > 1 {
			fitting = append(fitting, wrapped(words, "", width)...)
		} else {
			fitting = append(fitting, line)
		}
	}
	return fitting
}

func importedName(port generator.ImportedPort) string {
	const longest = 12 // A version may be a whole commit hash.
	version := []rune(port.Version)
	name := strings.TrimSpace(port.Name + " " + string(version[:min(len(version), longest)]))
	switch {
	case port.Edited:
		return name + " (edited)"
	case port.Status == "updated":
		return name + " (updated)"
	}
	return name
}

// fewOf keeps a row short.
func fewOf(notes []string) []string {
	const most = 4
	if len(notes) > most+1 {
		notes = append(slices.Clone(notes[:most]), counted(len(notes)-most, "other")+" (see --json)")
	}
	return notes
}
