package spec

import (
	"reflect"
	"slices"
	"strings"

	"dshgen/generator/internal/sourcehost"
)

// field is a struct field as a spec sees it.
type field struct {
	key   string
	index []int
	kind  reflect.Type
	tag   reflect.StructTag
}

func (f field) is(mark string) bool {
	return slices.Contains(strings.Split(f.tag.Get("spec"), ","), mark)
}

func (f field) choices() []string {
	if f.is("dialect") {
		return sourcehost.Names()
	}
	if values := f.tag.Get("enum"); values != "" {
		return strings.Split(values, ",")
	}
	return nil
}

// fieldsOf lists the keys of a struct, those of inlined structs included.
func fieldsOf(structure reflect.Type) []field {
	var fields []field
	for _, member := range reflect.VisibleFields(structure) {
		key, _, _ := strings.Cut(member.Tag.Get("yaml"), ",")
		if key != "" && key != "-" {
			fields = append(fields, field{key: key, index: member.Index, kind: member.Type, tag: member.Tag})
		}
	}
	return fields
}

func shorthandOf(fields []field) (field, bool) {
	if i := slices.IndexFunc(fields, func(f field) bool { return f.is("shorthand") }); i >= 0 {
		return fields[i], true
	}
	return field{}, false
}

func isToggle(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.Implements(reflect.TypeFor[interface{ isToggle() }]())
}

func isMap(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Implements(reflect.TypeFor[interface{ isMap() }]())
}

// valueType is T for a Toggle[T] or a Map[T].
func valueType(t reflect.Type) reflect.Type {
	if isMap(t) {
		t = t.Elem()
	}
	value, _ := t.FieldByName("Value")
	return value.Type
}
