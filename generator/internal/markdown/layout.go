// Package markdown finds where prose, code, links and headings lie in a text, as byte offsets.
//
// It is not a CommonMark parser on purpose. Prompts indent prose and fences freely, and a model reads
// them by their marks, so indentation alone never makes code here and never hides a fence.
package markdown

import (
	"sort"
	"strings"
)

// Region is a kind of text. Regions combine into sets with |.
type Region uint8

const (
	// Prose is whatever is in no other region, the backticks around a code span included.
	Prose Region = 1 << iota
	// Code is the inside of a code span.
	Code
	// Fence is a fenced block, with its opening and closing lines.
	Fence
	// Link is the target of a link or an image.
	Link
	// URL is an address with a scheme. It lies inside one of the other regions.
	URL
)

// Span is a range of text that lies in one region.
type Span struct {
	Start, End int
	Region     Region
	// Language is the first word after a fence's opening mark.
	Language string
}

// Heading is a line that starts with one to six # signs, or a paragraph underlined with = or -.
// As in CommonMark, it is indented by three spaces at most. None lies in a fence, a quote or a list item's first line.
type Heading struct {
	// End is the end of its last line.
	Start, End, Level int
	Title             string
}

// Layout describes one text.
type Layout struct {
	Text string
	// Spans are all the regions but prose and URLs, in order.
	Spans    []Span
	URLs     []Span
	Headings []Heading
}

// Parse takes time in proportion to the text's length.
func Parse(text string) *Layout {
	layout := &Layout{Text: text, URLs: findURLs(text)}
	layout.scanBlocks()
	return layout
}

// Plain returns the layout of a text that is not Markdown: all prose, but for its URLs.
func Plain(text string) *Layout { return &Layout{Text: text, URLs: findURLs(text)} }

// At returns the span that holds an offset. It never returns a URL.
func (l *Layout) At(offset int) Span {
	if span, ok := spanAt(l.Spans, offset); ok {
		return span
	}
	return Span{Start: offset, End: offset, Region: Prose}
}

// ProseAround returns where the prose that holds an offset starts and ends.
func (l *Layout) ProseAround(offset int) (start, end int) {
	next := sort.Search(len(l.Spans), func(i int) bool { return l.Spans[i].End > offset })
	if end = len(l.Text); next < len(l.Spans) {
		end = l.Spans[next].Start
	}
	if next > 0 {
		start = l.Spans[next-1].End
	}
	return start, end
}

// URLAt returns the URL that holds an offset.
func (l *Layout) URLAt(offset int) (Span, bool) { return spanAt(l.URLs, offset) }

func spanAt(spans []Span, offset int) (Span, bool) {
	i := sort.Search(len(spans), func(i int) bool { return spans[i].End > offset })
	if i < len(spans) && spans[i].Start <= offset {
		return spans[i], true
	}
	return Span{}, false
}

// SectionEnd returns where the section of the i-th heading ends, its subsections included.
func (l *Layout) SectionEnd(i int) int {
	for _, next := range l.Headings[i+1:] {
		if next.Level <= l.Headings[i].Level {
			return next.Start
		}
	}
	return len(l.Text)
}

// LineEnd returns the offset of the first line break at or after offset, or the text's length.
func LineEnd(text string, offset int) int {
	if i := strings.IndexByte(text[offset:], '\n'); i >= 0 {
		return offset + i
	}
	return len(text)
}

// LineStart returns the offset at which the line that holds offset starts.
func LineStart(text string, offset int) int { return strings.LastIndexByte(text[:offset], '\n') + 1 }

// BodyStart returns the offset after a leading frontmatter block, or 0 if there is none.
func BodyStart(text string) int {
	end := LineEnd(text, 0)
	if strings.TrimRight(text[:end], " \t") != "---" {
		return 0
	}
	for end < len(text) {
		start := end + 1
		end = LineEnd(text, start)
		if strings.TrimRight(text[start:end], " \t") == "---" {
			return min(end+1, len(text))
		}
	}
	return 0
}
