package dialect

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/frontmatter"
)

// parseTOML reads a Gemini command or a Codex agent as if it were Markdown with a header.
func parseTOML(file, text string) (frontmatter.Document, diag.List) {
	lines := diag.NewLines(file, text)
	var table map[string]any
	if err := toml.Unmarshal([]byte(text), &table); err != nil {
		at := diag.Pos{File: file}
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			at = lines.At(syntax.Position())
		}
		return frontmatter.Document{}, diag.List{
			diag.Errorf(diag.DialectTOML, at, "this is not valid TOML: %s", strings.TrimPrefix(err.Error(), "toml: ")).WithHint("mend the file"),
		}
	}
	document := frontmatter.Document{BodyLine: 1}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		content, _ := table[key].(string)
		// A multi-line string starts on the line after its quotes.
		assignment := regexp.MustCompile(`(?m)^[ \t]*` + regexp.QuoteMeta(key) + `[ \t]*=[ \t]*(?:(?:"""|''')\n)?`).FindStringIndex(text)
		if assignment == nil {
			assignment = []int{0, 0}
		}
		if key == "prompt" || key == "developer_instructions" {
			document.Body, document.BodyLine = content, lines.Offset(assignment[1]).Line
			continue
		}
		field := tomlField(key, table[key])
		field.At = lines.Offset(assignment[0])
		document.Fields = append(document.Fields, field)
	}
	return document, nil
}

func tomlField(key string, value any) frontmatter.Field {
	field := frontmatter.Field{Key: key}
	switch value := value.(type) {
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			field.Fields = append(field.Fields, tomlField(name, value[name]))
		}
	case []any:
		field.Items = []string{}
		for _, item := range value {
			if text, ok := item.(string); ok {
				field.Items = append(field.Items, text)
			}
		}
		field.Text, field.Partial = strings.Join(field.Items, ", "), len(field.Items) < len(value)
	default:
		field.Text = strings.TrimSpace(fmt.Sprint(value))
	}
	return field
}
