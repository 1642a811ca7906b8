package main

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"dshgen/generator"
)

// excerptLength is how many characters of a line are shown; a Markdown paragraph is one long line.
const excerptLength = 110

func formatDiagnostic(d generator.Diagnostic, coloured bool) string {
	var text strings.Builder
	if d.File != "" {
		text.WriteString(printable(d.Location()) + ": ")
	}
	label := fmt.Sprintf("%s[%s]", d.Severity, d.Code)
	if coloured {
		colour := map[any]int{generator.Error: 31, generator.Warning: 33, generator.Note: 36}[d.Severity]
		label = fmt.Sprintf("\x1b[1;%dm%s\x1b[0m", colour, label)
	}
	fmt.Fprintf(&text, "%s: %s\n", label, indented(d.Message))
	if d.Text != "" && d.Severity != generator.Note {
		line, caret := excerpt(d.Text, d.Column)
		fmt.Fprintf(&text, "%5d | %s\n", d.Line, line)
		if d.Column > 0 {
			fmt.Fprintf(&text, "      | %s^\n", strings.Repeat(" ", caret))
		}
	}
	if d.Hint != "" {
		fmt.Fprintf(&text, "      = %s\n", indented(d.Hint))
	}
	return text.String()
}

// excerpt cuts a long line around a column, and says how many cells come before that column.
func excerpt(text string, column int) (line string, caret int) {
	runes := []rune(printable(text))
	at := min(max(column-1, 0), len(runes))
	start := max(min(at-excerptLength/2, len(runes)-excerptLength), 0)
	end := min(start+excerptLength, len(runes))
	before, after := string(runes[start:at]), string(runes[at:end])
	if start > 0 {
		before = "…" + before
	}
	if end < len(runes) {
		after += "…"
	}
	for _, r := range before {
		caret++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			caret++
		}
	}
	return before + after, caret
}

// printable replaces control characters with spaces, so that upstream's text cannot control the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if steers(r) {
			return ' '
		}
		return r
	}, text)
}

// steers reports whether a character moves the cursor, starts an escape code or reorders the text around it.
func steers(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// printableLines is printable for text that may have several lines.
func printableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	return strings.Join(lines, "\n")
}

// indented prefixes each further line with a bar, so that a CI runner does not take it for a workflow command.
func indented(text string) string {
	return strings.ReplaceAll(printableLines(strings.TrimSpace(text)), "\n", "\n      | ")
}

// annotation is the workflow command that shows a diagnostic beside its line on GitHub.
func annotation(d generator.Diagnostic) string {
	data := func(text string) string {
		return strings.NewReplacer("%", "%25", "\n", "%0A").Replace(printableLines(text))
	}
	property := func(text string) string { return strings.NewReplacer(":", "%3A", ",", "%2C").Replace(data(text)) }
	level := map[any]string{generator.Error: "error", generator.Warning: "warning", generator.Note: "notice"}[d.Severity]
	var place string
	if d.File != "" {
		place = "file=" + property(d.File) + ","
	}
	if d.Line > 0 {
		place += fmt.Sprintf("line=%d,col=%d,", d.Line, max(d.Column, 1))
	}
	return fmt.Sprintf("::%s %stitle=%s::%s\n", level, place, property(d.Code), data(strings.TrimSpace(d.Message+"\n"+d.Hint)))
}
