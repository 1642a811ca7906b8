// Package split cuts long Markdown into pieces that DSH passes to the model whole.
package split

import (
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/markdown"
)

const (
	// LongestInstallPath is the length, in bytes, that every installed path is taken to have.
	LongestInstallPath = 1000

	// One call of read gives 51,200 bytes and 2,000 lines, and cuts each line at 2,000 characters.
	partBytes   = 45_000
	partLines   = 1_900
	longestLine = 2_000
)

// Size is the most bytes that a text can have once its marks are filled in.
func Size(text string) int { return len(text) + strings.Count(text, mark.Lead)*LongestInstallPath }

// Head returns the longest start of text that ends at a natural place and has a Size within budget.
func Head(text string, budget int) (head, rest string) {
	limit := 0
	for size := 0; limit < len(text); limit++ {
		if size += Size(text[limit : limit+1]); size > budget {
			break
		}
	}
	cut := cutBefore(markdown.Parse(text), 0, limit)
	return text[:cut], text[cut:]
}

// ForRead cuts a text without marks into parts that each come back whole from one call of read.
func ForRead(text string) []string {
	layout := markdown.Parse(WrapLongLines(text))
	text = layout.Text
	var parts []string
	for start := 0; start < len(text); {
		limit := start
		for lines := 0; limit < min(len(text), start+partBytes) && lines < partLines; lines++ {
			limit = min(markdown.LineEnd(text, limit)+1, len(text))
		}
		cut := cutBefore(layout, start, min(limit, start+partBytes))
		parts, start = append(parts, text[start:cut]), cut
	}
	return parts
}

// cutBefore returns the best place to end a piece: a heading in its second half, the higher the better,
// else the end of a paragraph, a line, a word or a character.
func cutBefore(layout *markdown.Layout, start, limit int) int {
	text := layout.Text
	if limit >= len(text) {
		return len(text)
	}
	earliest := start + (limit-start)/2
	first, _ := slices.BinarySearchFunc(layout.Headings, earliest+1, func(h markdown.Heading, at int) int { return h.Start - at })
	best := markdown.Heading{Level: 7}
	for _, heading := range layout.Headings[first:] {
		if heading.Start > limit {
			break
		}
		// The title is no better a place than a main section.
		if max(heading.Level, 2) <= max(best.Level, 2) {
			best = heading
		}
	}
	if best.Start > 0 {
		return best.Start
	}
	if fence := layout.At(limit); fence.Region == markdown.Fence && fence.Start > earliest {
		limit = fence.Start
	}
	return earliest + breakIn(text[earliest:], limit-earliest, "\n\n", "\n", " ")
}

// breakIn returns the offset after the last separator before limit, trying each kind in turn.
func breakIn(text string, limit int, separators ...string) int {
	for _, separator := range separators {
		if i := strings.LastIndex(text[:limit], separator); i >= 0 {
			return i + len(separator)
		}
	}
	for limit > 0 && (!utf8.RuneStart(text[limit]) || text[limit-1:limit] == mark.Lead) {
		limit--
	}
	return limit
}

// WrapLongLines breaks each line that read would cut short, at a space where there is one.
func WrapLongLines(text string) string {
	if !HasLongLines(text) {
		return text
	}
	var out strings.Builder
	out.Grow(len(text) + 2*len(text)/longestLine)
	for line := range strings.Lines(text) {
		for limit := overflow(line); limit > 0; limit = overflow(line) {
			cut := limit/2 + breakIn(line[limit/2:], limit-limit/2, " ")
			out.WriteString(line[:cut] + "\n")
			line = line[cut:]
		}
		out.WriteString(line)
	}
	return out.String()
}

// HasLongLines reports whether read would cut a line of the text.
func HasLongLines(text string) bool {
	for line := range strings.Lines(text) {
		if overflow(line) > 0 {
			return true
		}
	}
	return false
}

// overflow returns the offset of the first character that read would drop from a line, or 0.
func overflow(line string) int {
	if len(line) <= longestLine {
		return 0
	}
	units := 0
	for offset, r := range strings.TrimSuffix(line, "\n") {
		if units += utf16.RuneLen(r); units > longestLine {
			return offset
		}
	}
	return 0
}
