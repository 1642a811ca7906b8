// Package placeholder names the placeholders that the runtime fills in when it loads a document. The filler is
// templates/runtime/host/fill.ts.
//
// A placeholder is {{gen:NAME}}, {{gen:NAME-QUOTING}} or either with =SPELLING, which is how upstream wrote it, less the $.
package placeholder

import (
	"regexp"
	"strconv"
	"strings"
)

const (
	// Root is the installed package's folder, as plain text.
	Root = "{{gen:root}}"
	// Input is all that the user typed after a name, verbatim.
	Input = "{{gen:input}}"

	opening        = "{{gen:"
	escapedOpening = "{{gen:open}}"
)

var (
	pattern   = regexp.MustCompile(`\{\{gen:[^{}]+\}\}`)
	word      = regexp.MustCompile(`^\{\{gen:word-(\d+)[=}]`)
	shellLine = regexp.MustCompile(`(?s)\{\{gen:(?:run|search)\}\}.*?\{\{gen:end\}\}`)
)

// Named gives the placeholder with this text between its colon and its braces.
func Named(name string) string { return opening + name + "}}" }

// Escape protects text that happens to look like a placeholder.
func Escape(text string) string { return strings.ReplaceAll(text, opening, escapedOpening) }

// TakesInput reports whether text places the user's input, or a word of it.
func TakesInput(text string) bool {
	return strings.Contains(text, opening+"input") || strings.Contains(text, opening+"word-")
}

// RunsShell reports whether filling text in runs a shell line.
func RunsShell(text string) bool { return shellLine.MatchString(text) }

// Literals returns the pieces of text between placeholders, which reach the model unchanged.
func Literals(text string) []string { return pattern.Split(shellLine.ReplaceAllString(text, Root), -1) }

// Values are what is known before a session exists.
type Values struct {
	// Root is the folder that the package is installed in.
	Root string
	// Input is the user's input, and Words its words. Both are unknown while Words is nil.
	Input string
	Words []string
}

// Known returns, in order, the pieces of the filled-in text that can be predicted from the values. Between two of them
// is something that only a session knows, such as a shell line's output.
func Known(text string, values Values) []string {
	const unknown = "\x00"
	filled := pattern.ReplaceAllStringFunc(shellLine.ReplaceAllString(text, unknown), func(placeholder string) string {
		if value, ok := values.of(placeholder); ok {
			return value
		}
		return unknown
	})
	return strings.Split(filled, unknown)
}

func (v Values) of(placeholder string) (value string, known bool) {
	switch placeholder {
	case Root:
		return v.Root, true
	case Named("root-dq"):
		return strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$", `\$`, "`", "\\`").Replace(v.Root), true
	case Named("root-sq"):
		return strings.ReplaceAll(v.Root, "'", `'\''`), true
	case Input:
		return v.Input, v.Words != nil
	case escapedOpening:
		return opening, true
	}
	if found := word.FindStringSubmatch(placeholder); found != nil {
		if index, err := strconv.Atoi(found[1]); err == nil && index < len(v.Words) {
			return v.Words[index], true
		}
	}
	return "", false
}
