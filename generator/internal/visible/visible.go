// Package visible spells out the characters with which a text could control a terminal or hide from its reader.
package visible

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// tags is the block of invisible copies of ASCII, which a model reads and a person does not see.
var tags = &unicode.RangeTable{R32: []unicode.Range32{{Lo: 0xE0000, Hi: 0xE007F, Stride: 1}}}

func isHidden(r rune) bool {
	return r != '\n' && r != '\t' && (unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, tags))
}

// Text writes each such character as Go would, as in \x1b. Line feeds and tabs stay.
func Text(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, isHidden) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if isHidden(r) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Line is Text for a name, in which a line feed is spelled out too.
func Line(text string) string { return strings.ReplaceAll(Text(text), "\n", `\n`) }
