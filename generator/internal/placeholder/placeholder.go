// Package placeholder names the marks that the runtime fills in when it loads a document.
// The filler is templates/runtime/host/fill.ts.
package placeholder

import (
	"fmt"
	"regexp"
	"strings"
)

const (
	// Root is the installed package's folder, as plain text.
	Root = "{{gen:root}}"
	// RootInDoubleQuotes is Root, escaped to stand between a shell's double quotes.
	RootInDoubleQuotes = "{{gen:root-dq}}"
	// RootInSingleQuotes is Root, escaped to stand between a shell's single quotes.
	RootInSingleQuotes = "{{gen:root-sq}}"
	// Input is all that the user typed after a command, verbatim.
	Input = "{{gen:input}}"

	opening        = "{{gen:"
	escapedOpening = "{{gen:open}}"
)

var pattern = regexp.MustCompile(`\{\{gen:(?:root|root-dq|root-sq|input|open|word-\d+)\}\}`)

// Word is one word of the user's input, counted from 0 and split as a shell would.
func Word(index int) string { return fmt.Sprintf("{{gen:word-%d}}", index) }

// Escape protects text that happens to look like a placeholder.
func Escape(text string) string { return strings.ReplaceAll(text, opening, escapedOpening) }

// TakesInput reports whether text places the user's input, or a word of it.
func TakesInput(text string) bool {
	return strings.Contains(text, Input) || strings.Contains(text, opening+"word-")
}

// Literals returns the stretches of text between placeholders, which reach the model unchanged.
func Literals(text string) []string { return pattern.Split(text, -1) }

// Fill gives what the runtime makes of text when the package is installed in root.
// Words of the input are left empty.
func Fill(text, root, input string) string {
	values := map[string]string{
		Root:               root,
		RootInDoubleQuotes: strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$", `\$`, "`", "\\`").Replace(root),
		RootInSingleQuotes: strings.ReplaceAll(root, "'", `'\''`),
		Input:              input,
		escapedOpening:     opening,
	}
	return pattern.ReplaceAllStringFunc(text, func(mark string) string { return values[mark] })
}
