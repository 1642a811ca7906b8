package scaffold

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

var (
	plainScalar = regexp.MustCompile(`^[A-Za-z][\w./@+=-]*$|^https://[\w./-]+$|^\.{1,2}(/[\w./-]*)?$|^/[\w./-]+$|^\d+\.\d+\.\d+$`)
	// typedScalar matches what some YAML reader would parse as a number, boolean or other non-string.
	typedScalar = regexp.MustCompile(`(?i)^(true|false|yes|no|on|off|y|n|null|e\d+)$`)
	globSyntax  = regexp.MustCompile(`[\\*?\[\]{}]`)
)

// scalar prints as a YAML string, whatever it holds.
type scalar string

func (s scalar) String() string {
	if plainScalar.MatchString(string(s)) && !typedScalar.MatchString(string(s)) {
		return string(s)
	}
	return strconv.Quote(string(s)) // Go's escapes are all YAML's too.
}

// literalGlob is a pattern that matches only name.
func literalGlob(name string) scalar { return scalar(globSyntax.ReplaceAllString(name, `\$0`)) }

// comment prints as one line, so that it cannot leave a YAML comment.
type comment string

func (c comment) String() string { return oneLine(string(c)) }

// oneLine makes upstream's text safe to show: no line breaks, and nothing that controls a terminal.
func oneLine(text string) string {
	separates := func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsPrint(r) && !unicode.Is(unicode.Join_Control, r)
	}
	return strings.Join(strings.FieldsFunc(text, separates), " ")
}
