package mark

import (
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/reference"
)

// longestCommand bounds how far around a path its command is read.
const longestCommand = 2000

const ownProgram = Package + "/bin/"

var (
	shellLanguages = []string{"bash", "sh", "shell", "zsh", "console", "shell-session", "!"}
	textLanguages  = []string{"", "text", "markdown", "md"}
	// commandStart knows a command by a common program, or by an assignment.
	commandStart = regexp.MustCompile(`^\s*(?:\$ )?(?:[A-Z_]+=|\. |(?:awk|bash|bun|cat|cd|chmod|cp|deno|diff|echo|env|exec|export|` +
		`find|git|go|grep|head|jq|ln|ls|make|mkdir|mv|node|npm|npx|perl|pip3?|pnpm|python3?|rg|ruby|sed|sh|source|tail|test|tsx|uv|zsh) )`)
	// programStart knows one by a first word that is ours, and is a script or has arguments.
	programStart = regexp.MustCompile(`^\s*(?:\$ )?["']?\x00\x01(?:/bin/|[\w./-]*(?:\.(?:sh|py|[cm]?js|ts)|/[\w-]+)["']? +[^\s#(→—])`)
	loneScript   = regexp.MustCompile(`^\s*["']?\x00\x01[\w./-]*\.sh["']?\s*$`)
)

// QuotePaths makes each installed path that stands in a shell command safe there, wherever the package
// is installed. A bare path gets double quotes; one already in quotes is marked to be escaped for them.
func QuotePaths(layout *markdown.Layout) string {
	text := layout.Text
	var out strings.Builder
	from := 0
	for {
		i := strings.Index(text[from:], Package)
		if i < 0 {
			break
		}
		at := from + i
		out.WriteString(text[from:at])
		from = at + len(Package)
		switch quoteAt(layout, at) {
		case '"':
			out.WriteString(inDoubleQuotes)
		case '\'':
			out.WriteString(inSingleQuotes)
		case bare:
			tail := text[from : from+reference.PathLength(text[from:])]
			out.WriteString(`"` + inDoubleQuotes + tail + `"`)
			from += len(tail)
		default:
			out.WriteString(Package)
		}
	}
	if from == 0 {
		return text
	}
	return out.String() + text[from:]
}

// The states of an offset, besides the two quote characters.
const (
	notShell byte = iota
	bare
)

func quoteAt(layout *markdown.Layout, at int) byte {
	span, text := layout.At(at), layout.Text
	start, end := max(at-longestCommand, 0), min(at+longestCommand, len(text))
	if span.Region != markdown.Prose {
		start, end = max(start, span.Start), min(end, span.End)
	}
	end = markdown.LineEnd(text[:end], at)
	start += commandStartIn(text[start:at])
	if span.Region == markdown.Prose {
		// Within a sentence, only the package's own programs are known to start a command.
		if program := strings.LastIndex(text[start:min(at+len(ownProgram), end)], ownProgram); program >= 0 {
			return quoteAfter(text[start+program : at])
		}
	}
	if !isCommand(text[start:end], span) {
		return notShell
	}
	return quoteAfter(text[start:at])
}

func isCommand(line string, span markdown.Span) bool {
	looksLikeOne := commandStart.MatchString(line) || programStart.MatchString(line)
	switch span.Region {
	case markdown.Code:
		return looksLikeOne
	case markdown.Prose:
		return looksLikeOne && (strings.HasPrefix(line, "    ") || strings.HasPrefix(line, "\t"))
	case markdown.Fence:
		return slices.Contains(shellLanguages, span.Language) ||
			slices.Contains(textLanguages, span.Language) && (looksLikeOne || loneScript.MatchString(line))
	}
	return false
}

// commandStartIn returns where the last line of text starts, with the lines that a backslash joins to it.
func commandStartIn(text string) int {
	start := markdown.LineStart(text, len(text))
	for strings.HasSuffix(text[:start], "\\\n") {
		start = markdown.LineStart(text, start-1)
	}
	return start
}

// quoteAfter returns the state in which a shell is after the start of a command.
func quoteAfter(command string) byte {
	state := bare
	// Quoting starts afresh inside $( ), and outer holds the states to return to.
	var outer []byte
	for i := 0; i < len(command); i++ {
		switch c := command[i]; {
		case state == '\'':
			if c == '\'' {
				state = bare
			}
		case c == '\\':
			i++
		case strings.HasPrefix(command[i:], "$("):
			outer, state = append(outer, state), bare
		case state == '"':
			if c == '"' {
				state = bare
			}
		case c == '"' || c == '\'':
			state = c
		case c == ')' && len(outer) > 0:
			outer, state = outer[:len(outer)-1], outer[len(outer)-1]
		case c == '#' && (i == 0 || command[i-1] == ' '):
			return notShell
		}
	}
	return state
}
