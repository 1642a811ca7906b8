package spec

import (
	"fmt"
	"slices"

	"github.com/goccy/go-yaml/ast"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/limit"
)

type shape int

const (
	empty shape = iota
	scalar
	list
	mapping
)

// node is a YAML value with its aliases and merge keys resolved.
type node struct {
	shape shape
	at    diag.Pos
	// text is a scalar as it was written, so that 1.10 stays "1.10"; value is what YAML makes of it.
	text  string
	value any
	items []*node
	pairs []pair
	// size counts the values in it, an aliased one as often as it is used.
	size int
}

type pair struct {
	key   string
	at    diag.Pos
	value *node
}

func (n *node) String() string {
	if n.shape == scalar {
		return fmt.Sprintf("%.40q", n.text)
	}
	return map[shape]string{empty: "nothing", list: "a list", mapping: "a mapping"}[n.shape]
}

// plain converts the node to the types that encoding/json takes.
func (n *node) plain() any {
	switch n.shape {
	case list:
		items := make([]any, len(n.items))
		for i, item := range n.items {
			items[i] = item.plain()
		}
		return items
	case mapping:
		members := map[string]any{}
		for _, p := range n.pairs {
			members[p.key] = p.value.plain()
		}
		return members
	default:
		return n.value
	}
}

// resolver turns syntax into nodes. An anchor is known only after its value, so no cycle can form.
type resolver struct {
	lines   *diag.Lines
	anchors map[string]*node
}

func (r *resolver) resolve(syntax ast.Node) (*node, error) {
	if syntax == nil {
		return &node{at: r.lines.At(1, 1), size: 1}, nil
	}
	n := &node{at: placeOf(syntax.GetToken(), r.lines), size: 1}
	switch syntax := syntax.(type) {
	case *ast.AnchorNode:
		value, err := r.resolve(syntax.Value)
		r.anchors[syntax.Name.GetToken().Value] = value
		return value, err
	case *ast.AliasNode:
		name := syntax.Value.GetToken().Value
		if value, ok := r.anchors[name]; ok {
			return value, nil
		}
		return nil, diag.Errorf(diag.SpecSyntax, n.at, "no anchor above is named %q", name).
			WithHint("put a value that starts with * in quotes")
	case *ast.TagNode:
		if syntax.Start.Value == "!!str" {
			return r.resolve(syntax.Value)
		}
		return nil, diag.Errorf(diag.SpecSyntax, n.at, "%s is a YAML tag, and a spec takes none", syntax.Start.Value).
			WithHint("put a value that starts with ! in quotes")
	case *ast.MappingKeyNode:
		return r.resolve(syntax.Value)
	case *ast.SequenceNode:
		return n, r.fillList(n, syntax.Values)
	case *ast.MappingNode:
		return n, r.fillMapping(n, syntax.Values)
	case *ast.MappingValueNode:
		return n, r.fillMapping(n, []*ast.MappingValueNode{syntax})
	case *ast.LiteralNode:
		n.shape, n.text, n.value = scalar, syntax.Value.Value, syntax.Value.Value
	case *ast.NullNode:
	case ast.ScalarNode:
		n.shape, n.text, n.value = scalar, syntax.GetToken().Value, widen(syntax.GetValue())
	}
	return n, nil
}

// widen gives every number one type, as JSON does.
func widen(value any) any {
	switch number := value.(type) {
	case int64:
		return float64(number)
	case uint64:
		return float64(number)
	}
	return value
}

func (r *resolver) child(parent *node, syntax ast.Node) (*node, error) {
	value, err := r.resolve(syntax)
	if err != nil {
		return nil, err
	}
	if parent.size += value.size; parent.size > limit.SpecNodes {
		return nil, diag.Errorf(diag.LimitAliases, parent.at, "this expands to more than %d values", limit.SpecNodes).
			WithHint("use fewer aliases")
	}
	return value, nil
}

func (r *resolver) fillList(n *node, items []ast.Node) error {
	n.shape = list
	for _, syntax := range items {
		item, err := r.child(n, syntax)
		if err != nil {
			return err
		}
		n.items = append(n.items, item)
	}
	return nil
}

func (r *resolver) fillMapping(n *node, members []*ast.MappingValueNode) error {
	n.shape = mapping
	var inherited []pair
	for i, member := range members {
		key, err := r.resolve(member.Key)
		if err != nil {
			return err
		}
		if i == 0 {
			n.at = key.at
		}
		value, err := r.child(n, member.Value)
		if err != nil {
			return err
		}
		if !member.Key.IsMergeKey() {
			n.pairs = append(n.pairs, pair{key: key.text, at: key.at, value: value})
			continue
		}
		for _, merged := range append([]*node{value}, value.items...) {
			inherited = append(inherited, merged.pairs...)
		}
	}
	for _, p := range inherited {
		if !slices.ContainsFunc(n.pairs, func(own pair) bool { return own.key == p.key }) {
			n.pairs = append(n.pairs, p)
		}
	}
	return nil
}
