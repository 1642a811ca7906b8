package spec

import (
	"errors"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/limit"
)

// ParseYAML returns the one document in text, or nil if there is none.
func ParseYAML(text string, lines *diag.Lines) (body ast.Node, err error) {
	defer func() {
		// The parser panics on a few malformed inputs.
		if cause := recover(); cause != nil {
			err = diag.Errorf(diag.SpecSyntax, lines.At(1, 1), "this is not valid YAML").WithHint("check its brackets, quotes and tags")
		}
	}()
	// The lexer needs some 400 bytes for each token, so dense punctuation is refused unread.
	if strings.Count(text, "[")+strings.Count(text, "{")+strings.Count(text, ",")+strings.Count(text, "- ") > limit.SpecNodes {
		return nil, diag.Errorf(diag.LimitSpec, lines.At(1, 1), "the file has more than %d brackets and list items", limit.SpecNodes).
			WithHint("use globs in place of long lists")
	}
	tokens := lexer.Tokenize(text)
	if deep := tooDeep(tokens); deep != nil {
		return nil, tooDeepAt(placeOf(deep, lines))
	}
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		return nil, syntaxError(err, lines)
	}
	for _, document := range file.Docs {
		if _, directive := document.Body.(*ast.DirectiveNode); directive || document.Body == nil {
			continue
		}
		if body != nil {
			return nil, diag.Errorf(diag.SpecSyntax, placeOf(document.Body.GetToken(), lines), "a second YAML document starts here").
				WithHint("remove the --- above it, or move it to a file of its own")
		}
		body = document.Body
	}
	return body, nil
}

func tooDeepAt(at diag.Pos) diag.Diagnostic {
	return diag.Errorf(diag.LimitNesting, at, "values are nested more than %d deep", limit.SpecDepth).
		WithHint("flatten them, and check that no alias names a value that holds it")
}

// tooDeep finds excess nesting before parsing, whose cost grows with the square of the depth.
func tooDeep(tokens token.Tokens) *token.Token {
	brackets := 0
	var indents []int
	for _, t := range tokens {
		switch {
		case t.Type == token.SequenceStartType || t.Type == token.MappingStartType:
			brackets++
		case t.Type == token.SequenceEndType || t.Type == token.MappingEndType:
			brackets = max(brackets-1, 0)
		case brackets == 0 && (t.Type == token.SequenceEntryType || t.Type == token.MappingKeyType || t.NextType() == token.MappingValueType):
			for len(indents) > 0 && indents[len(indents)-1] >= t.Position.Column {
				indents = indents[:len(indents)-1]
			}
			indents = append(indents, t.Position.Column)
		}
		if brackets+len(indents) > limit.SpecDepth {
			return t
		}
	}
	return nil
}

func syntaxError(err error, lines *diag.Lines) diag.Diagnostic {
	at, message := lines.At(1, 1), err.Error()
	if problem, ok := errors.AsType[yaml.Error](err); ok {
		at, message = placeOf(problem.GetToken(), lines), problem.GetMessage()
	}
	indent := at.Text[:len(at.Text)-len(strings.TrimLeft(at.Text, " \t"))]
	problem := diag.Errorf(diag.SpecSyntax, at, "%s", message)
	switch {
	case strings.Contains(message, "already defined"):
		return problem.WithHint("keep one of the two")
	case strings.Contains(indent, "\t"):
		problem.Message = "this line is indented with a tab"
		return problem.WithHint("YAML takes only spaces there")
	case strings.HasPrefix(at.Text, "```"):
		problem.Message = "this is a Markdown code fence"
		return problem.WithHint("remove the ``` lines, and keep the YAML between them")
	case strings.Contains(at.Text, "\u00a0"):
		problem.Message = "this line holds a no-break space"
		return problem.WithHint("YAML takes only plain spaces there")
	default:
		return problem.WithHint("check the indentation, and put a value in quotes if it holds \": \" or starts with one of @ ` * { [")
	}
}

func placeOf(t *token.Token, lines *diag.Lines) diag.Pos {
	if t == nil || t.Position == nil {
		return lines.At(1, 1)
	}
	return lines.At(t.Position.Line, t.Position.Column)
}
