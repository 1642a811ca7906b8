// Package expand finds where each shell line and file mention ends. A rule has already marked where it starts.
package expand

import (
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/shell"
)

// Policy says what becomes of shell lines and mentions.
type Policy struct {
	// Runs makes the runtime run shell lines. Without it they are left to the model.
	Runs bool
	// Mention returns the text that replaces the mention of a path.
	Mention func(path string) string
}

// token is a temporary stand-in for a finished piece, while the paths around it are quoted.
const token = mark.Lead + "\x08"

var (
	start = regexp.MustCompile(regexp.QuoteMeta(mark.ShellLine) + "|" + regexp.QuoteMeta(mark.Mention))
	// unmarked restores the original characters of marks that turned out to start nothing.
	unmarked = strings.NewReplacer(mark.ShellLine, "!", mark.Mention+" ", "@", mark.Mention, "@")
)

// Text writes out a text's shell lines and mentions, and quotes its paths. It also returns the shell lines.
func Text(layout *markdown.Layout, policy Policy) (text string, commands []string) {
	starts := start.FindAllStringIndex(layout.Text, -1)
	if starts == nil {
		return mark.QuotePaths(layout), nil
	}
	var out strings.Builder
	var pieces []string
	text, done := layout.Text, 0
	for _, at := range starts {
		if at[0] < done {
			continue
		}
		isMention := text[at[0]:at[1]] == mark.Mention
		found, ok := extentOf(text, at[0], at[1], isMention)
		if !ok || found.start < done {
			continue
		}
		piece := unmarked.Replace(found.content)
		if isMention {
			piece = policy.Mention(piece)
		} else {
			commands = append(commands, piece)
			piece = shellLine(piece, !found.braced, policy.Runs)
		}
		out.WriteString(text[done:found.start] + token)
		pieces, done = append(pieces, piece), found.end
	}
	if rest := unmarked.Replace(out.String() + text[done:]); rest != text {
		layout = markdown.Parse(rest)
	}
	out.Reset()
	for i, between := range strings.Split(mark.QuotePaths(layout), token) {
		if i > 0 {
			out.WriteString(pieces[i-1])
		}
		out.WriteString(between)
	}
	return out.String(), commands
}

func shellLine(command string, splitsInput, runs bool) string {
	quoted := mark.QuoteCommand(command, splitsInput)
	switch {
	case !runs:
		return mark.LeftToModel(quoted)
	case shell.EndsInSearch(mark.Masked(command)):
		return mark.Search + quoted + mark.End
	}
	return mark.Run + quoted + mark.End
}

// extent is a whole shell line or mention, and its command or path.
type extent struct {
	start, end int
	content    string
	braced     bool
}

func extentOf(text string, start, after int, isMention bool) (found extent, ok bool) {
	found.start = start
	rest := text[after:]
	switch {
	case strings.HasPrefix(rest, "{"):
		length := bracedLength(rest)
		if length == 0 {
			return found, false
		}
		found.end, found.content, found.braced = after+length, rest[1:length-1], true
	case isMention:
		path := strings.TrimPrefix(rest, " ")
		if end := strings.IndexAny(path, " \t\n`，。；：、）"); end >= 0 {
			path = path[:end]
		}
		found.content = strings.TrimRight(path, `.,;:!?)]"'*`)
		found.end = after + strings.Index(rest, found.content) + len(found.content)
	case strings.HasPrefix(rest, "`"):
		command, _, closed := strings.Cut(rest[1:], "`")
		if !closed || strings.Contains(command, "\n\n") {
			return found, false
		}
		found.end, found.content = after+len(command)+2, command
	default:
		found = fenceAround(text, start)
	}
	found.content = strings.TrimSpace(found.content)
	return found, found.content != ""
}

// bracedLength returns the length of the balanced braces that text starts with, or 0 if they never close.
func bracedLength(text string) int {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return 0
}

// fenceAround reads the fence whose opening line holds an offset. One that never closes has no content.
func fenceAround(text string, at int) extent {
	opening := text[markdown.LineStart(text, at):at]
	fence := strings.TrimLeft(opening, " \t")
	margin := opening[:len(opening)-len(fence)]
	ticks := fence[:len(fence)-len(strings.TrimLeft(fence, "`"))]
	var script strings.Builder
	for end := markdown.LineEnd(text, at); end < len(text) && ticks != ""; {
		line := text[end+1 : markdown.LineEnd(text, end+1)]
		end += 1 + len(line)
		if closing := strings.TrimSpace(line); strings.HasPrefix(closing, ticks) && strings.Trim(closing, "`") == "" {
			return extent{start: at - len(fence), end: end, content: script.String()}
		}
		script.WriteString(strings.TrimPrefix(line, margin) + "\n")
	}
	return extent{}
}

// Parse is markdown.Parse for a command, in which !{…} is shell code and no prose.
func Parse(text string) *markdown.Layout {
	layout := markdown.Parse(text)
	for from := 0; ; {
		i := strings.Index(text[from:], "!{")
		if i < 0 {
			return layout
		}
		open := from + i + 1
		length := bracedLength(text[open:])
		if length == 0 {
			return layout
		}
		if from = open + length; layout.At(open).Region != markdown.Prose {
			continue
		}
		layout.Spans = slices.DeleteFunc(layout.Spans, func(span markdown.Span) bool { return span.Start < from && span.End > open })
		at, _ := slices.BinarySearchFunc(layout.Spans, open, func(span markdown.Span, offset int) int { return span.Start - offset })
		layout.Spans = slices.Insert(layout.Spans, at, markdown.Span{Start: open, End: from, Region: markdown.Fence, Language: "sh"})
	}
}
