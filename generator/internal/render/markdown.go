package render

import (
	"regexp"
	"strings"
	"text/template"
)

var (
	markup    = regexp.MustCompile("[\\\\`*<\\[|]|\\b_|_\\b|^[#>+-]")
	backticks = regexp.MustCompile("`+")
)

func markdownFunctions() template.FuncMap {
	return template.FuncMap{"text": Text, "code": Code, "cell": Cell}
}

// Text makes any string one line of literal Markdown, safe in a table.
func Text(text string) string {
	return markup.ReplaceAllString(oneLine(text), `\$0`)
}

// Code makes any string a Markdown code span.
func Code(text string) string {
	text = oneLine(text)
	fence := "`"
	for _, run := range backticks.FindAllString(text, -1) {
		if len(run) >= len(fence) {
			fence = run + "`"
		}
	}
	if len(fence) > 1 || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// Cell is Code for a table, where a bar would end the cell.
func Cell(text string) string { return strings.ReplaceAll(Code(text), "|", `\|`) }

// Table lays out rows whose cells are already Markdown.
func Table(header []string, rows [][]string) string {
	lines := []string{"| " + strings.Join(header, " | ") + " |", strings.Repeat("|---", len(header)) + "|"}
	for _, row := range rows {
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
	}
	return strings.Join(lines, "\n")
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
