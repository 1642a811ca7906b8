package frontmatter

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
)

// The parser's time grows faster than its input, so a header past these bounds is read by line.
const (
	strictBytes   = 64 << 10
	strictNesting = 1000
)

// readStrictly reads the block as a YAML mapping.
func (b block) readStrictly() (Fields, bool) {
	text := strings.Join(b.lines, "\n") + "\n"
	nesting := strings.Count(text, "[") + strings.Count(text, "{") + strings.Count(text, "- ") + strings.Count(text, "? ")
	if len(text) > strictBytes || nesting > strictNesting {
		return nil, false
	}
	file, err := parser.ParseBytes([]byte(text), 0, parser.AllowDuplicateMapKey())
	if err != nil || len(file.Docs) != 1 {
		return nil, false
	}
	mapping, ok := file.Docs[0].Body.(*ast.MappingNode)
	if !ok {
		return nil, false
	}
	reader := treeReader{block: b, anchors: map[string]Field{}}
	fields := reader.mapping(mapping, true)
	// A key that was typed with a full-width colon runs on to the next plain one.
	return fields, !slices.ContainsFunc(fields, func(field Field) bool { return strings.Contains(field.Key, "：") })
}

// treeReader reads two levels of a syntax tree. An alias shares its anchor's value and is never
// expanded, so nested aliases cost nothing.
type treeReader struct {
	block
	anchors map[string]Field
}

func (r treeReader) mapping(node *ast.MappingNode, top bool) Fields {
	fields := Fields{}
	for _, pair := range node.Values {
		field := r.value(pair.Value, top)
		field.Key = r.value(pair.Key, false).Text
		field.At = r.at(min(max(pair.Key.GetToken().Position.Line, 1), len(r.lines)) - 1)
		if !node.IsFlowStyle {
			_, source, _ := strings.Cut(field.At.Text, ":")
			field.source = strings.TrimSpace(source)
		}
		fields = append(fields, field)
	}
	return fields
}

func (r treeReader) value(node ast.Node, descend bool) Field {
	switch node := node.(type) {
	case nil, *ast.NullNode:
		return Field{}
	case *ast.AnchorNode:
		field := r.value(node.Value, descend)
		r.anchors[node.Name.GetToken().Value] = field
		return field
	case *ast.AliasNode:
		if field, ok := r.anchors[node.Value.GetToken().Value]; ok {
			return field
		}
		return Field{Text: "*" + node.Value.GetToken().Value}
	case *ast.TagNode:
		return r.value(node.Value, descend)
	case *ast.LiteralNode:
		return Field{Text: strings.TrimSpace(node.Value.Value)}
	case *ast.SequenceNode:
		if descend {
			return r.list(node)
		}
	case *ast.MappingNode:
		if descend {
			return Field{Fields: r.mapping(node, false), mapping: node}
		}
	case ast.ScalarNode:
		return Field{Text: strings.TrimSpace(node.GetToken().Value)}
	}
	return Field{}
}

func (r treeReader) list(node *ast.SequenceNode) Field {
	items, size, partial := []string{}, 0, false
	for _, value := range node.Values {
		item := r.value(value, false)
		if item.Text == "" || item.Items != nil {
			partial = true
			continue
		}
		if size += len(item.Text); size > strictBytes {
			break // Only aliases make a list longer than its source.
		}
		items = append(items, item.Text)
	}
	return Field{Text: strings.Join(items, ", "), Items: items, Partial: partial}
}
