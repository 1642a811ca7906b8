package main

import (
	"fmt"
	"strings"
)

const introduction = `<!-- Generated from generator/internal/diag/catalogue by go generate. Do not edit. -->

# Diagnostics

Each problem that gen reports has a code, which stays the same from release to release.
` + "`gen explain CODE`" + ` prints its entry from this page.

An error stops the port. A warning fails ` + "`gen check`, and a build under `--strict`" + `. A note fails nothing.
Where a finding can be accepted as it is, its entry has a waiver.
`

func page(areas []area) string {
	var b strings.Builder
	b.WriteString(introduction)
	b.WriteString("\n| Area | Codes |\n|---|---|\n")
	for _, a := range areas {
		var links []string
		for _, name := range a.names() {
			links = append(links, fmt.Sprintf("[%s](#%[1]s)", name))
		}
		fmt.Fprintf(&b, "| %s | %s |\n", a.Title, strings.Join(links, ", "))
	}
	for _, a := range areas {
		fmt.Fprintf(&b, "\n## %s\n", a.Title)
		for _, name := range a.names() {
			e := a.Codes[name]
			fmt.Fprintf(&b, "\n### %s\n\n%s\n\n", name, strings.TrimSpace(e.Meaning))
			for _, item := range [][2]string{{"Example", e.Example}, {"Fix", e.Fix}, {"Waiver", e.Waiver}} {
				if text := strings.TrimSpace(item[1]); text != "" {
					fmt.Fprintf(&b, "- **%s:** %s\n", item[0], text)
				}
			}
		}
	}
	return b.String()
}
