package markdown

import "strings"

// longestTarget bounds the search for the end of a link target, which keeps scanning linear.
const longestTarget = 1024

func (l *Layout) scanInline(start, end int) {
	text := l.Text[:end]
	var unpaired map[int]bool
	for at := start; at < end; {
		switch text[at] {
		case '\\':
			at += 2
		case ']':
			at = l.scanLink(text, at)
		case '`':
			length := runLength(text[at:], '`')
			at += length
			if unpaired[length] {
				continue
			}
			if closing := findRun(text, at, length); closing >= 0 {
				l.Spans = append(l.Spans, Span{Start: at, End: closing, Region: Code})
				at = closing + length
			} else if unpaired == nil {
				unpaired = map[int]bool{length: true}
			} else {
				unpaired[length] = true
			}
		default:
			at = nextInlineMark(text, at)
		}
	}
}

var isInlineMark = [256]bool{'\\': true, ']': true, '`': true}

func nextInlineMark(text string, from int) int {
	for at := from; at < len(text); at++ {
		if isInlineMark[text[at]] {
			return at
		}
	}
	return len(text)
}

// findRun returns the offset of the next run of exactly length backticks, or -1.
func findRun(text string, from, length int) int {
	for {
		i := strings.IndexByte(text[from:], '`')
		if i < 0 {
			return -1
		}
		found := runLength(text[from+i:], '`')
		if found == length {
			return from + i
		}
		from += i + found
	}
}

// scanLink records the target after a closing bracket, if there is one, and returns where to go on.
func (l *Layout) scanLink(text string, bracket int) int {
	start := bracket + 2
	switch {
	case strings.HasPrefix(text[bracket:], "]("):
	case strings.HasPrefix(text[bracket:], "]: ") && isDefinition(text, bracket):
		start++
	default:
		return bracket + 1
	}
	rest := text[start:min(start+longestTarget, len(text))]
	length := targetLength(rest)
	if strings.HasPrefix(rest, "<") {
		if closing := strings.IndexAny(rest, ">\n"); closing > 0 && rest[closing] == '>' {
			start, length = start+1, closing-1
		}
	}
	if length > 0 {
		l.Spans = append(l.Spans, Span{Start: start, End: start + length, Region: Link})
	}
	return start + length
}

// isDefinition reports whether a bracket closes the label of a line such as "[label]: target".
func isDefinition(text string, bracket int) bool {
	before := text[max(bracket-longestTarget, 0):bracket]
	label := before[LineStart(before, len(before)):]
	after := text[bracket+3 : min(bracket+longestTarget, len(text))]
	target := strings.TrimSpace(after[:LineEnd(after, 0)])
	return strings.HasPrefix(label, "[") && !strings.HasPrefix(label, "[^") && !strings.Contains(target, " ")
}

func targetLength(text string) int {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case ' ', '\t', '\n', '`':
			return i
		case '(':
			depth++
		case ')':
			if depth--; depth < 0 {
				return i
			}
		}
	}
	return len(text)
}

func findURLs(text string) []Span {
	var urls []Span
	for from := 0; ; {
		i := strings.Index(text[from:], "://")
		if i < 0 {
			return urls
		}
		start, end := from+i, from+i+len("://")
		for start > from && isLetter(text[start-1]) {
			start--
		}
		for end < len(text) && text[end] > ' ' && text[end] < 0x7F && strings.IndexByte("<>\"'`)]|", text[end]) < 0 {
			end++
		}
		if start < from+i {
			urls = append(urls, Span{Start: start, End: start + len(strings.TrimRight(text[start:end], ".,;:!?*")), Region: URL})
		}
		from = end
	}
}

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }
