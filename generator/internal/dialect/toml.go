package dialect

import (
	"errors"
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
		document.Fields = append(document.Fields, frontmatter.Field{Key: key, At: lines.Offset(assignment[0]), Text: strings.TrimSpace(content)})
	}
	return document, nil
}
