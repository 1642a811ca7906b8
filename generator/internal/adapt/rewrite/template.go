package rewrite

import (
	"regexp"
	"strings"
)

var variablePattern = regexp.MustCompile(`<<([a-z0-9][a-z0-9_-]*)(?:\.([a-z]+))?(?::([^<>\s]+))?>>`)

// Variable is <<name>>, <<name.field>> or <<name:prefix>>.
type Variable struct {
	Name, Field, Prefix string
	// Use counts the earlier variables of the template that have the same name and field.
	Use int
}

// Piece is literal text or, if its Name is set, a variable.
type Piece struct {
	Literal string
	Variable
}

// Template is text with variables. Nothing else in it is special; <<open>> stands for "<<".
type Template []Piece

// ParseTemplate cuts text into pieces.
func ParseTemplate(text string) Template {
	var template Template
	uses := map[Variable]int{}
	literal, from := "", 0
	for _, at := range variablePattern.FindAllStringSubmatchIndex(text, -1) {
		literal += text[from:at[0]]
		from = at[1]
		variable := Variable{Name: group(text, at, 1), Field: group(text, at, 2)}
		if variable.Name == "open" {
			literal += "<<"
			continue
		}
		use := uses[variable]
		uses[variable]++
		variable.Use, variable.Prefix = use, group(text, at, 3)
		template = append(template.withLiteral(literal), Piece{Variable: variable})
		literal = ""
	}
	return template.withLiteral(literal + text[from:])
}

func (t Template) withLiteral(literal string) Template {
	if literal == "" {
		return t
	}
	return append(t, Piece{Literal: literal})
}

func group(text string, at []int, i int) string {
	if at[2*i] < 0 {
		return ""
	}
	return text[at[2*i]:at[2*i+1]]
}

// Expand fills in the variables, in one pass. It fails if value does.
func (t Template) Expand(value func(Variable) (string, bool)) (string, bool) {
	var out strings.Builder
	for _, piece := range t {
		text, ok := piece.Literal, true
		if piece.Name != "" {
			text, ok = value(piece.Variable)
		}
		if !ok {
			return "", false
		}
		out.WriteString(text)
	}
	return out.String(), true
}
