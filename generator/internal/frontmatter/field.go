package frontmatter

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/goccy/go-yaml/ast"

	"dshgen/generator/internal/diag"
)

// Field is one key of a header.
type Field struct {
	Key string
	At  diag.Pos
	// Text is a scalar as its author spelled it, so 1.10 stays 1.10. A list's items are joined by commas.
	Text string
	// Items is not nil when the value is a list. It holds the scalars.
	Items []string
	// Partial reports that the list also has items that are not scalars.
	Partial bool
	// Fields holds a mapping's keys, one level down.
	Fields Fields

	// source is the raw text that follows the colon on the key's line.
	source string
	// mapping is the whole of a top-level key's value, if that is a mapping.
	mapping *ast.MappingNode
}

// Fields are a header's keys in the author's order.
type Fields []Field

// Get returns the field called key.
func (f Fields) Get(key string) (Field, bool) {
	for _, field := range f {
		if field.Key == key {
			return field, true
		}
	}
	return Field{}, false
}

// Text returns the text of key, or "".
func (f Fields) Text(key string) string {
	field, _ := f.Get(key)
	return field.Text
}

// Bool reads a switch in any of its usual spellings.
func (f Field) Bool() (value, ok bool) {
	switch strings.ToLower(f.Text) {
	case "true", "yes", "on", "1":
		return true, true
	case "false", "no", "off", "0":
		return false, true
	}
	return false, false
}

// Words reads a list, or a string split at commas, semicolons, bars and spaces outside parentheses.
func (f Field) Words() []string {
	text, depth := f.Text, 0
	separates := func(r rune) bool {
		switch r {
		case '(':
			depth++
		case ')':
			depth = max(depth-1, 0)
		}
		return depth == 0 && (strings.ContainsRune(",，、;；|[]", r) || unicode.IsSpace(r))
	}
	words, start := []string{}, 0
	for i, r := range text + " " {
		if !separates(r) && i < len(text) {
			continue
		}
		switch word := strings.Trim(text[start:i], "\"'`“”‘’"); {
		case strings.HasPrefix(word, "(") && len(words) > 0:
			// "Bash (git log)" must not become a bare Bash.
			words[len(words)-1] += word
		case word != "" && word != "-":
			words = append(words, word)
		}
		start = i + len(string(r))
	}
	return words
}

// attachedHash matches a # that YAML reads as a comment but that authors mean as text, as in "fixes #12".
var attachedHash = regexp.MustCompile(`^\s+#[^\s#]`)

// keepSourceText undoes YAML's reading where the author meant plain text.
func (f *Field) keepSourceText() diag.List {
	if f.Key != "argument-hint" && f.Key != "description" {
		return nil
	}
	if strings.HasPrefix(f.source, "[") || strings.HasPrefix(f.source, "{") {
		if f.Items != nil || f.Fields != nil {
			f.Text, f.Items, f.Fields = f.source, nil, nil
		}
		return nil
	}
	if rest, ok := strings.CutPrefix(f.source, f.Text); ok && attachedHash.MatchString(rest) {
		f.Text = f.source
		return diag.List{diag.Notef(diag.FrontmatterSyntax, f.At, "YAML would end %q at the #; the whole line was kept", f.Key).
			WithHint("put the value in quotes")}
	}
	return nil
}
