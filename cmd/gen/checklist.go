package main

import (
	"cmp"
	"fmt"
	"strings"

	"dshgen/generator"
)

func printChecklist(c *console, result *generator.Verification) {
	if result.Package == "" {
		c.printf("Not run: %s.", printable(result.Subject))
		return
	}
	name := printable(strings.TrimSpace(result.Package + " " + result.Version))
	c.printf("%s in DSH %s", name, result.DSH)
	profile, tally, partly := "", map[any]int{}, 0
	for _, check := range result.Checks {
		if check.Profile != profile {
			profile = check.Profile
			c.printf("%s profile", profile)
		}
		tally[check.Status]++
		if check.Status != generator.NotRun && len(check.NotRun) > 0 {
			partly++
		}
		printCheck(c, check)
	}
	printRegistered(c, result)
	for _, file := range result.Screenshots {
		c.printf("Screenshot: %s", printable(file))
	}

	totals := counted(tally[generator.Passed], "check") + " passed"
	if failed := tally[generator.Failed]; failed > 0 {
		totals += fmt.Sprintf(", %d failed", failed)
	}
	if skipped := tally[generator.NotRun]; skipped > 0 {
		totals += fmt.Sprintf(", %d not run", skipped)
	}
	if partly > 0 {
		totals += fmt.Sprintf("; %d ran only in part", partly)
	}
	word := map[any]string{generator.Passed: "Passed", generator.Failed: "Failed", generator.NotRun: "Not run"}[result.Status]
	c.printf("%s: %s in DSH %s (%s).", word, name, result.DSH, totals)
}

func printCheck(c *console, check generator.ChecklistItem) {
	// A plugin that registered nothing has the same problem for each of its documents, so only the first few are shown.
	const mostProblems = 10
	mark := map[any]string{generator.Passed: "ok", generator.Failed: "FAILED", generator.NotRun: "not run"}[check.Status]
	var details []string
	if check.Summary != "" {
		details = append(details, check.Summary)
	}
	details = append(details, check.Problems[:min(len(check.Problems), mostProblems)]...)
	if more := len(check.Problems) - mostProblems; more > 0 {
		details = append(details, fmt.Sprintf("and %d more, which --json lists", more))
	}
	for _, item := range check.NotRun {
		details = append(details, "not run: "+item)
	}
	for _, note := range check.Notes {
		details = append(details, "note: "+note)
	}
	label := fmt.Sprintf("  %-7s  %-10s", mark, check.Name)
	for line := range strings.SplitSeq(strings.Join(details, "\n"), "\n") {
		// The bar keeps a CI runner from taking a plugin's text for its own commands.
		c.printf("%s  %s", cmp.Or(label, fmt.Sprintf("%21s", "|")), printable(line))
		label = ""
	}
}

func printRegistered(c *console, result *generator.Verification) {
	found := result.Registered
	if found == nil {
		return
	}
	var openings []string
	for _, paragraph := range found.Prompt {
		line, _ := excerpt(paragraph, 0)
		openings = append(openings, fmt.Sprintf("%q", line))
	}
	heading := "It registered:\n"
	for _, kind := range []struct {
		label string
		names []string
	}{
		{"skills", found.Skills}, {"commands", found.Commands}, {"tools", found.Tools},
		{"prompt", openings}, {"services", found.Services}, {"events", found.Events},
	} {
		if len(kind.names) > 0 {
			c.printf("%s  %-9s %s", heading, kind.label, printable(strings.Join(kind.names, ", ")))
			heading = ""
		}
	}
}
