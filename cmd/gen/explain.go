package main

import (
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"dshgen/generator"
)

func newExplainCommand(c *console) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "explain [CODE]",
		Short: "Say what a diagnostic code means, and how to fix or waive it",
		Long: `Explain describes the code that stands in brackets in an error, a warning or a note.
Without CODE it lists every code.`,
		Example: `  gen explain lint-description
  gen explain --json`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeCodes,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				listCodes(c, asJSON)
				return nil
			}
			explanation, err := generator.Explain(typedCode(args[0]))
			if err == nil {
				showExplanation(c, explanation, asJSON)
			}
			return c.fail(err)
		},
	}
	addJSONFlag(command, &asJSON)
	return command
}

var bracketed = regexp.MustCompile(`\[(.+?)\]`)

// typedCode extracts a code from what the user typed, which may be pasted from a message: "warning[lint-residue]:".
func typedCode(text string) string {
	if match := bracketed.FindStringSubmatch(text); match != nil {
		text = match[1]
	}
	return strings.ToLower(strings.TrimSpace(text))
}

func showExplanation(c *console, e generator.Explanation, asJSON bool) {
	if asJSON {
		c.printJSON(e)
		return
	}
	c.printf("%s\n\n%s\n\nExample: %s\n\nFix: %s", e.Code, e.Meaning, e.Example, e.Fix)
	if e.Waiver != "" {
		c.printf("\nWaiver: %s", e.Waiver)
	}
}

func listCodes(c *console, asJSON bool) {
	all := generator.Explanations()
	if asJSON {
		c.printJSON(all)
		return
	}
	width := 0
	for _, e := range all {
		width = max(width, len(e.Code))
	}
	for i, e := range all {
		if i == 0 || e.Area != all[i-1].Area {
			c.printf("%s:", e.Area)
		}
		c.printf("  %-*s  %s", width, e.Code, firstSentence(e.Meaning))
	}
}

func firstSentence(text string) string {
	sentence, _, _ := strings.Cut(text, ". ")
	return strings.TrimSuffix(sentence, ".")
}

func completeCodes(_ *cobra.Command, args []string, typed string) (codes []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, e := range generator.Explanations() {
		if len(args) == 0 && strings.HasPrefix(e.Code, typed) {
			codes = append(codes, cobra.CompletionWithDesc(e.Code, firstSentence(e.Meaning)))
		}
	}
	return codes, cobra.ShellCompDirectiveNoFileComp
}
