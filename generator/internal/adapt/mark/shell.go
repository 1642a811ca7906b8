package mark

import (
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/reference"
	"dshgen/generator/internal/shell"
)

// longestLine bounds how much of a line is read to tell whether it is a command.
const longestLine = 2000

const ownProgram = Package + "/bin/"

var (
	shellLanguages = []string{"bash", "sh", "shell", "zsh", "console", "shell-session", "!"}
	textLanguages  = []string{"", "text", "markdown", "md"}
	// commandStart recognises a shell command by a common program, or by an assignment.
	commandStart = regexp.MustCompile(`^\s*(?:\$ )?(?:[A-Z_]+=|\. |(?:awk|bash|bun|cat|cd|chmod|cp|deno|diff|echo|env|exec|export|` +
		`find|git|go|grep|head|jq|ln|ls|make|mkdir|mv|node|npm|npx|perl|pip3?|pnpm|python3?|rg|ruby|sed|sh|source|tail|test|tsx|uv|zsh) )`)
	// programStart recognises a command whose first word is one of the package's files, and is a script or has arguments.
	programStart = regexp.MustCompile(`^\s*(?:\$ )?["']?\x00\x01(?:/bin/|[\w./-]*(?:\.(?:sh|py|[cm]?js|ts)|/[\w-]+)["']? +[^\s#(→—])`)
	loneScript   = regexp.MustCompile(`^\s*["']?\x00\x01[\w./-]*\.sh["']?\s*$`)
	// contraction matches an apostrophe that opens no quote, as in "don't". Sample output and asides have them.
	contraction = regexp.MustCompile(`([A-Za-z])'((?:s|t|d|m|re|ll|ve)[ ,.])`)
)

// QuotePaths makes each installed path that stands in a shell command safe there, wherever the package
// is installed. A bare path gets double quotes; one already in quotes is marked to be escaped for them.
func QuotePaths(layout *markdown.Layout) string {
	return quotePaths(layout.Text, func(at int) []shell.Quoting { return quotingsFrom(layout, at) })
}

// quotePaths quotes a text's paths. quotingsAt gives the quoting of the path at an offset, and of some that follow it.
func quotePaths(text string, quotingsAt func(offset int) []shell.Quoting) string {
	paths := pathOffsets(text)
	if paths == nil {
		return text
	}
	var quotings []shell.Quoting
	for len(quotings) < len(paths) {
		quotings = append(quotings, quotingsAt(paths[len(quotings)])...)
	}
	var out strings.Builder
	from := 0
	for i, at := range paths {
		out.WriteString(text[from:at])
		from = at + len(Package)
		switch quotings[i] {
		case shell.DoubleQuotes, shell.Heredoc:
			out.WriteString(inDoubleQuotes)
		case shell.SingleQuotes:
			out.WriteString(inSingleQuotes)
		case shell.Bare:
			tail := text[from : from+reference.PathLength(text[from:])]
			out.WriteString(`"` + inDoubleQuotes + tail + `"`)
			from += len(tail)
		default:
			out.WriteString(Package)
		}
	}
	return out.String() + text[from:]
}

func pathOffsets(text string) (offsets []int) {
	for from := 0; ; {
		i := strings.Index(text[from:], Package)
		if i < 0 {
			return offsets
		}
		offsets, from = append(offsets, from+i), from+i+len(Package)
	}
}

// quotingsFrom returns the quoting of the path at an offset, and of the later ones in its fence,
// code span or stretch of prose. No earlier path may lie in there.
func quotingsFrom(layout *markdown.Layout, at int) []shell.Quoting {
	span := layout.At(at)
	code := layout.Text[span.Start:span.End]
	switch {
	case span.Region == markdown.Prose:
		return quotingsInProse(layout, at)
	case span.Region == markdown.Code:
		return quotingsIn(code, looksLikeCommand)
	case slices.Contains(shellLanguages, span.Language) && span.Region == markdown.Fence:
		return quotingsInFence(layout, span, func(string) bool { return true })
	case slices.Contains(textLanguages, span.Language) && span.Region == markdown.Fence:
		return quotingsInFence(layout, span, func(line string) bool { return looksLikeCommand(line) || loneScript.MatchString(line) })
	}
	return make([]shell.Quoting, strings.Count(code, Package))
}

func looksLikeCommand(line string) bool {
	return commandStart.MatchString(line) || programStart.MatchString(line)
}

// quotingsInFence reads a fence's lines without its indentation and quote marks, which would hide the end of a heredoc.
func quotingsInFence(layout *markdown.Layout, fence markdown.Span, isCommand func(string) bool) []shell.Quoting {
	margin := fence.Start - markdown.LineStart(layout.Text, fence.Start)
	marginBytes := " \t"
	if strings.Contains(layout.Text[fence.Start-margin:fence.Start], ">") {
		marginBytes += ">"
	}
	opening, body, _ := strings.Cut(layout.Text[fence.Start:fence.End], "\n")
	var script strings.Builder
	for line := range strings.Lines(body) {
		content := strings.TrimLeft(line, marginBytes)
		if isClosing := !strings.HasSuffix(line, "\n") && strings.Trim(content, "`~ \t") == ""; !isClosing {
			script.WriteString(line[min(margin, len(line)-len(content)):])
		}
	}
	return append(make([]shell.Quoting, strings.Count(opening, Package)), quotingsIn(script.String(), isCommand)...)
}

// quotingsInProse finds a command only on an indented line, or where one of the package's own programs starts it.
func quotingsInProse(layout *markdown.Layout, at int) []shell.Quoting {
	start, end := layout.ProseAround(at)
	line := joinedLine(layout.Text[start:end], at-start)
	before, _, _ := strings.Cut(line, ownProgram)
	quotings := make([]shell.Quoting, strings.Count(before, Package))
	if isIndented := strings.HasPrefix(line, "    ") || strings.HasPrefix(line, "\t"); isIndented && looksLikeCommand(line) {
		return quotingsIn(line, looksLikeCommand)
	}
	for _, arguments := range strings.Split(line, ownProgram)[1:] {
		quotings = append(quotings, quotingsIn(ownProgram+arguments, looksLikeCommand)...)
	}
	return quotings
}

// joinedLine returns the line that holds an offset, with the lines that a backslash joins to it.
func joinedLine(text string, at int) string {
	start, end := markdown.LineStart(text, at), markdown.LineEnd(text, at)
	for strings.HasSuffix(text[:start], "\\\n") {
		start = markdown.LineStart(text, start-1)
	}
	for end < len(text) && text[end-1] == '\\' {
		end = markdown.LineEnd(text, end+1)
	}
	return text[start:end]
}

// quotingsIn returns the quoting of each path in a script. A path counts as part of a command
// if its own line is one, or the first line of its statement.
func quotingsIn(script string, isCommand func(line string) bool) []shell.Quoting {
	isCommandAt := func(at int) bool {
		before := script[max(at-longestLine, 0):at]
		line := script[at-len(before)+markdown.LineStart(before, len(before)) : min(at+longestLine, len(script))]
		return isCommand(line[:markdown.LineEnd(line, 0)])
	}
	paths := pathOffsets(script)
	quotings := make([]shell.Quoting, len(paths))
	for i, place := range shell.Places(contraction.ReplaceAllString(Masked(script), "${1}_$2"), paths) {
		if isCommandAt(paths[i]) || isCommandAt(place.Statement) {
			quotings[i] = place.Quoting
		}
	}
	return quotings
}
