package markdown

import "strings"

// line is one line, cut after its indentation, quote marks and list marker.
type line struct {
	start, content, end int
	quoted, item        bool
}

func readLine(text string, start int) line {
	l := line{start: start, content: start, end: LineEnd(text, start)}
	for l.content < l.end {
		rest := text[l.content:l.end]
		switch marker := listMarker(rest); {
		case rest[0] == ' ' || rest[0] == '\t':
			l.content++
		case rest[0] == '>':
			l.quoted = true
			l.content++
		case marker > 0:
			l.item = true
			l.content += marker
		default:
			return l
		}
	}
	return l
}

// listMarker returns the length of a leading "- " or "12. ", or 0.
func listMarker(text string) int {
	digits := 0
	for digits < len(text) && text[digits] >= '0' && text[digits] <= '9' {
		digits++
	}
	markers := "-*+"
	if digits > 0 {
		markers = ".)"
	}
	if digits+1 < len(text) && text[digits+1] == ' ' && strings.IndexByte(markers, text[digits]) >= 0 {
		return digits + 2
	}
	return 0
}

func (l *Layout) scanBlocks() {
	paragraph := 0
	var headings headingScanner
	for start := 0; start < len(l.Text); {
		current := readLine(l.Text, start)
		content := l.Text[current.content:current.end]
		next := min(current.end+1, len(l.Text))
		if mark := fenceMark(content); mark != "" {
			l.scanInline(paragraph, start)
			next = l.scanFence(current, mark)
			paragraph, headings = next, headingScanner{}
		} else if heading, ok := headings.read(l.Text, current); ok || content == "" || current.item || content[0] == '|' {
			if ok {
				l.Headings = append(l.Headings, heading)
			}
			// A stray backtick must not pair with one in the next item or table row.
			l.scanInline(paragraph, start)
			paragraph = start
		}
		start = next
	}
	l.scanInline(paragraph, len(l.Text))
}

// fenceMark returns the run of backticks or tildes with which a line opens a fence, or "".
func fenceMark(content string) string {
	length := max(runLength(content, '`'), runLength(content, '~'))
	if length < 3 || content[0] == '`' && strings.Contains(content[length:], "`") {
		return ""
	}
	return content[:length]
}

// scanFence records the fence that starts on a line, and returns the offset of the line after it.
func (l *Layout) scanFence(opening line, mark string) int {
	language, _, _ := strings.Cut(strings.TrimSpace(l.Text[opening.content+len(mark):opening.end]), " ")
	end := opening.end
	for end < len(l.Text) {
		current := readLine(l.Text, end+1)
		if opening.quoted && !current.quoted {
			break
		}
		end = current.end
		if closes(l.Text, opening, current, mark) {
			break
		}
	}
	l.Spans = append(l.Spans, Span{Start: opening.content, End: end, Region: Fence, Language: strings.ToLower(language)})
	return min(end+1, len(l.Text))
}

func closes(text string, opening, current line, mark string) bool {
	content := strings.TrimRight(text[current.content:current.end], " \t")
	nested := current.content-current.start > opening.content-opening.start+3
	return !nested && !current.item && current.quoted == opening.quoted &&
		len(content) >= len(mark) && runLength(content, mark[0]) == len(content)
}

func runLength(text string, c byte) int {
	n := 0
	for n < len(text) && text[n] == c {
		n++
	}
	return n
}
