package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/dsh"
)

const (
	width  = 120
	header = "# Written by `make facts` from the running release, and held against it by a test.\n" +
		"# docs/architecture.md says which keys are kept as they are edited here.\n"
)

// render writes a facts file. A YAML library would give each name a line, or a whole list one.
func render(line *dsh.Line) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%sversion: %s\nran: %t\ngate: %s\n", header, line.Version, line.Ran, line.Gate)
	if len(line.Changes) > 0 {
		text.WriteString("changes:\n")
	}
	for _, change := range line.Changes {
		fmt.Fprintf(&text, "  - from: %s\n", change.From)
		for _, field := range [][2]string{{"gate", change.Gate}, {"node", change.Node}, {"caution", change.Caution}} {
			if field[1] != "" {
				fmt.Fprintf(&text, "    %s: %s\n", field[0], scalar(field[1]))
			}
		}
	}
	fmt.Fprintf(&text, "node: %s\ncordis: %s\nschemastery: %s\n", scalar(line.Node), scalar(line.Cordis), scalar(line.Schemastery))
	fmt.Fprintf(&text, "displayMetadata: %t\npatchList: %t\n", line.DisplayMetadata, line.PatchList)
	if len(line.LSPPackages) > 0 {
		text.WriteString(list("", "lspPackages", line.LSPPackages))
	}
	fmt.Fprintf(&text, "defaultModel: %s\n%s\n", scalar(line.DefaultModel), list("", "models", line.Models))

	text.WriteString(list("", "tools", line.Tools) + list("", "defaultTools", line.DefaultTools) + list("", "writeTools", line.WriteTools))
	text.WriteString("toolArguments:\n")
	for _, tool := range slices.Sorted(maps.Keys(line.ToolArguments)) {
		text.WriteString(list("  ", tool, line.ToolArguments[tool]))
	}
	text.WriteString("\n" + list("", "hostServices", line.HostServices) + list("", "clientServices", line.ClientServices))
	text.WriteString(list("", "clientModules", line.ClientModules) + list("", "slots", line.Slots))
	text.WriteString("\n" + list("", "commands", line.Commands) + list("", "rows", line.Rows))
	return text.String()
}

func list(indent, key string, names []string) string {
	items := make([]string, len(names))
	for i, name := range names {
		items[i] = scalar(name)
	}
	if short := fmt.Sprintf("%s%s: [%s]", indent, key, strings.Join(items, ", ")); len(short) <= width {
		return short + "\n"
	}
	rows := []string{indent + key + ": [", indent + " "}
	for _, item := range items {
		if len(rows[len(rows)-1])+len(item)+2 > width {
			rows = append(rows, indent+" ")
		}
		rows[len(rows)-1] += " " + item + ","
	}
	return strings.Join(rows, "\n") + "\n" + indent + "]\n"
}

var plain = regexp.MustCompile(`^[A-Za-z^][\w./-]*$`)

func scalar(text string) string {
	if plain.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}
