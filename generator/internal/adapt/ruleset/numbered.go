package ruleset

import (
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/shell"
)

var (
	numbered = regexp.MustCompile(`\$(?:\d\b|\{\d\})`)
	// notInput matches prices, and one-line programs that have a $1 of their own.
	notInput = regexp.MustCompile(`\$\d[.,]\d|\$\d(?:/(?:h|hr|hour|day|mo|month|yr|year|user|seat|[kKM])\b| ?(?:-|–|to) ?\$?\d\d|` +
		` (?:per|each|off|USD|million|billion|an? (?:hour|day|month|year))\b)|` +
		`\b(?:[gm]?awk|perl|(?:ba|z)?sh -c) [^'|\n]*'[^']*'|(?:dirname|basename|[Uu]sage:) "?\$0`)
	// inputLanguages are the fences in which $1 is no syntax, or is the shell's.
	inputLanguages = []string{
		"", "!", "bash", "sh", "shell", "zsh", "console", "text", "txt", "markdown", "md", "json", "yaml", "yml", "toml", "xml",
	}
	inShellLine = regexp.MustCompile("(?:^|\\s)!`[^`]*$")
)

// Numbered is a $1 or a ${1} that may be a word of the input.
type Numbered struct {
	Start, End int
	// InCode is set in a code span or a fence that is only shown, where it may as well be an example.
	InCode bool
}

// NumberedIn leaves out what is escaped, a price, or an argument of the code that it stands in.
func NumberedIn(layout *markdown.Layout) (found []Numbered) {
	text := layout.Text
	candidates := numbered.FindAllStringIndex(text, -1)
	if candidates == nil {
		return nil
	}
	taken := make([]bool, len(text))
	take := func(start, end int) { copy(taken[start:end], slices.Repeat([]bool{true}, end-start)) }
	for _, at := range notInput.FindAllStringIndex(text, -1) {
		take(at[0], at[1])
	}
	ownedByFence := make([]bool, len(text))
	for _, fence := range layout.Spans {
		for _, span := range ownArguments(fence, text[fence.Start:fence.End]) {
			copy(ownedByFence[fence.Start+span.Start:], slices.Repeat([]bool{true}, span.End-span.Start))
		}
	}
	for _, at := range candidates {
		const reach = 2000
		before := text[max(at[0]-reach, 0):at[0]]
		isRun := inShellLine.MatchString(before[markdown.LineStart(before, len(before)):])
		if taken[at[0]] || strings.HasSuffix(before, `\`) || ownedByFence[at[0]] && !isRun {
			continue
		}
		span := layout.At(at[0])
		isShown := span.Region == markdown.Code || span.Region == markdown.Fence && span.Language != "!"
		found = append(found, Numbered{at[0], at[1], isShown && !isRun})
	}
	return found
}

// ownArguments returns the ranges of a fence in which $1 belongs to the code.
func ownArguments(span markdown.Span, code string) []shell.Span {
	if span.Region != markdown.Fence || !numbered.MatchString(code) {
		return nil
	}
	opening, script, _ := strings.Cut(code, "\n")
	if !slices.Contains(inputLanguages, span.Language) || strings.HasPrefix(strings.TrimSpace(script), "#!") {
		return []shell.Span{{End: len(code)}}
	}
	return shell.Functions(strings.Repeat(" ", len(opening)) + "\n" + strings.TrimRight(script, "`~"))
}
