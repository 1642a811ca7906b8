package rewrite

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// isWholeToken reports whether a range of text is not part of a longer word, name or path.
func isWholeToken(text string, start, end int) bool {
	return startsToken(text, start, end) && endsToken(text, start, end)
}

func startsToken(text string, start, end int) bool {
	before := text[:start]
	if before == "" {
		return true
	}
	last := before[len(before)-1]
	switch first := text[start]; {
	case first == '/' || first == '.' && startsWithWord(text[start+1:end]):
		isBold := strings.HasSuffix(before, "**") && !strings.HasSuffix(before, "/**")
		return isBold || !endsWithWord(before) && strings.IndexByte("/.~}<>*", last) < 0
	case !startsWithWord(text[start:]):
		return true
	case last == '/':
		return isListOfNames(text, start)
	case last == '-' || last == '.':
		return !endsWithWord(before[:start-1]) && !strings.HasSuffix(before, "/.")
	}
	return !endsWithWord(before)
}

func endsToken(text string, start, end int) bool {
	token, after := text[start:end], text[end:]
	if after == "" || !endsWithWord(token) {
		return true
	}
	switch after[0] {
	case '-', '.':
		return !startsWithWord(after[1:]) || token[0] == '$'
	case '/':
		// A variable or a folder name is expected to have more of a path after it.
		isFolder := strings.IndexByte("$.~", token[0]) >= 0 || strings.Contains(token[1:], "/")
		return isFolder || isListOfNames(text, end)
	}
	return !startsWithWord(after)
}

// isListOfNames reports whether the slashes around an offset separate names, as in "WebSearch/WebFetch", and are not a
// path's.
func isListOfNames(text string, offset int) bool {
	const reach = 128
	isPart := func(c byte) bool { return isWordByte(c) || c == '/' || c == '.' || c == '-' }
	start, end := offset, offset
	for start > max(offset-reach, 0) && isPart(text[start-1]) {
		start--
	}
	for end < min(offset+reach, len(text)) && isPart(text[end]) {
		end++
	}
	for name := range strings.SplitSeq(strings.TrimRight(text[start:end], "."), "/") {
		if name == "" || name[0] < 'A' || name[0] > 'Z' || strings.Contains(name, ".") {
			return false
		}
	}
	return true
}

func startsWithWord(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return isWordRune(r)
}

func endsWithWord(text string) bool {
	r, _ := utf8.DecodeLastRuneInString(text)
	return isWordRune(r)
}

func isWordByte(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' || c == '_'
}

// isWordRune leaves out Chinese, Japanese and Korean, which put no space around a Latin name.
func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return isWordByte(byte(r))
	}
	return unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Mn)
}
