package spec

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"dshgen/generator/internal/charset"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/limit"
)

// Decode fills the struct that into points at from strict YAML, and reports every problem.
// The YAML library's own decoder stops at the first, and keeps no places.
func Decode(file string, data []byte, into any) diag.List {
	_, problems := decode(file, data, into)
	return problems
}

func decode(file string, data []byte, into any) (index, diag.List) {
	root, lines, err := read(file, data)
	if err != nil {
		return index{}, diag.From(err)
	}
	d := decoder{places: map[string]diag.Pos{}, fields: map[reflect.Type][]field{}}
	d.value(root, reflect.ValueOf(into).Elem(), field{}, nil)
	return index{lines: lines, places: d.places}, d.problems
}

func read(file string, data []byte) (*node, *diag.Lines, error) {
	if len(data) > limit.SpecBytes {
		return nil, nil, diag.Errorf(diag.LimitSpec, diag.Pos{File: file}, "the file is over the limit of %d bytes", limit.SpecBytes).
			WithHint("move long text into override files, and rules into rule sets")
	}
	text, err := charset.Decode(file, data)
	if err != nil {
		return nil, nil, err
	}
	lines := diag.NewLines(file, text)
	syntax, err := ParseYAML(text, lines)
	if err != nil {
		return nil, nil, err
	}
	root, err := (&resolver{lines: lines, anchors: map[string]*node{}}).resolve(syntax)
	return root, lines, err
}

type decoder struct {
	places   map[string]diag.Pos
	problems diag.List
	fields   map[reflect.Type][]field
}

// fieldsOf remembers its answers, because a rule set holds the same struct many times.
func (d *decoder) fieldsOf(structure reflect.Type) []field {
	fields, known := d.fields[structure]
	if !known {
		fields = fieldsOf(structure)
		d.fields[structure] = fields
	}
	return fields
}

// keyPath is a value's path from the root: keys and list indexes.
type keyPath []any

func (p keyPath) to(step any) keyPath { return append(slices.Clip(p), step) }

func (p keyPath) String() string {
	if len(p) == 0 {
		return "the file"
	}
	var name strings.Builder
	for _, step := range p {
		if _, numbered := step.(int); numbered {
			fmt.Fprintf(&name, "[%d]", step)
		} else {
			fmt.Fprintf(&name, ".%s", step)
		}
	}
	return strings.TrimPrefix(name.String(), ".")
}

func (d *decoder) value(n *node, into reflect.Value, owner field, path keyPath) {
	d.places[indexKey(path)] = n.at
	switch t := into.Type(); {
	case isToggle(t):
		d.toggle(n, into, path)
	case isMap(t):
		d.entries(n, into, owner, path)
	case t.Kind() == reflect.Struct:
		d.structure(n, into, path)
	case t.Kind() == reflect.Pointer:
		into.Set(reflect.New(t.Elem()))
		d.value(n, into.Elem(), owner, path)
	case t.Kind() == reflect.Slice:
		d.list(n, into, owner, path)
	case t.Kind() == reflect.Interface:
		if n.shape != empty {
			into.Set(reflect.ValueOf(n.plain()))
		}
	default:
		d.scalar(n, into, owner, path)
	}
}

func (d *decoder) mismatch(n *node, path keyPath, want, hint string) {
	d.problems.Add(diag.Errorf(diag.SpecType, n.at, "%s takes %s, not %s", path, want, n).WithHint("%s", hint))
}

func (d *decoder) toggle(n *node, into reflect.Value, path keyPath) {
	on, isBool := n.value.(bool)
	switch {
	case isBool:
		d.defaults(into.FieldByName("Value"))
	case n.shape == mapping:
		on = true
		d.value(n, into.FieldByName("Value"), field{}, path)
	default:
		d.mismatch(n, path, "true, false or a mapping", "write true, false, or its options on indented lines")
	}
	into.FieldByName("Given").SetBool(true)
	into.FieldByName("On").SetBool(on)
}

func (d *decoder) entries(n *node, into reflect.Value, owner field, path keyPath) {
	if n.shape != mapping && n.shape != empty {
		d.mismatch(n, path, "a mapping", "write each entry as name: value")
	}
	for _, p := range n.pairs {
		entry := reflect.New(into.Type().Elem()).Elem()
		entry.FieldByName("Key").SetString(p.key)
		entry.FieldByName("At").Set(reflect.ValueOf(p.at))
		d.places[indexKey(path.to(p.key))+keyMark] = p.at
		d.value(p.value, entry.FieldByName("Value"), owner, path.to(p.key))
		into.Set(reflect.Append(into, entry))
	}
}

func (d *decoder) list(n *node, into reflect.Value, owner field, path keyPath) {
	items := n.items
	if n.shape == scalar || n.shape == mapping {
		items = []*node{n}
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		d.value(item, into.Index(i), owner, path.to(i))
	}
}

func (d *decoder) structure(n *node, into reflect.Value, path keyPath) {
	if at := into.FieldByName("At"); at.IsValid() && at.Type() == reflect.TypeFor[diag.Pos]() {
		at.Set(reflect.ValueOf(n.at))
	}
	d.defaults(into)
	fields := d.fieldsOf(into.Type())
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	if n.shape == scalar || n.shape == list {
		if short, ok := shorthandOf(fields); ok {
			d.value(n, into.FieldByIndex(short.index), short, path)
		} else {
			d.mismatch(n, path, "a mapping", "write key: value lines, with keys from: "+strings.Join(keys, ", "))
		}
		return
	}
	// A misspelt key counts as the one it resembles, so that one typo gives one error.
	var given []string
	for _, p := range n.pairs {
		i := slices.Index(keys, p.key)
		if i < 0 {
			given = append(given, diag.Closest(p.key, keys))
			d.problems.Add(diag.Errorf(diag.SpecUnknownKey, p.at, "%s has no key %q", path, p.key).WithHint("%s", diag.Suggest(p.key, keys)))
			continue
		}
		d.places[indexKey(path.to(p.key))+keyMark] = p.at
		if p.value.shape != empty || isToggle(fields[i].kind) {
			given = append(given, p.key)
			d.value(p.value, into.FieldByIndex(fields[i].index), fields[i], path.to(p.key))
		}
	}
	for _, f := range fields {
		if f.is("required") && !slices.Contains(given, f.key) {
			d.problems.Add(diag.Errorf(diag.SpecMissingKey, n.at, "%s needs a value for %q", path, f.key).
				WithHint("add %s: … (%s)", f.key, strings.TrimSuffix(f.tag.Get("doc"), ".")))
		}
	}
}

// defaults sets what the default tags give, in a struct and those that it holds by value.
func (d *decoder) defaults(into reflect.Value) {
	if isToggle(into.Type()) {
		into = into.FieldByName("Value")
	}
	for _, f := range d.fieldsOf(into.Type()) {
		member := into.FieldByIndex(f.index)
		if text, ok := f.tag.Lookup("default"); ok {
			d.scalar(&node{shape: scalar, text: text}, member, f, keyPath{f.key})
		} else if member.Kind() == reflect.Struct {
			d.defaults(member)
		}
	}
}
