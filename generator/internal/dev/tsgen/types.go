package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/constant"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// writer restates Go types as TypeScript, by the rules of encoding/json. A nil slice or map would be written
// as null, so a field that may hold one says so in a ts tag, which replaces its type. An enum tag narrows a string.
type writer struct {
	found    *findings
	owners   map[string]*types.TypeName
	declared map[string]string
	problems []error
}

// declarations gives the table of the modules' data, and every type that is reached from it or is marked.
func declarations(found *findings) (string, error) {
	w := writer{found: found, owners: map[string]*types.TypeName{}, declared: map[string]string{}}
	var code strings.Builder
	code.WriteString("/** The data that each runtime module is mounted with. */\nexport interface ModuleData {\n")
	for _, module := range found.modulePaths() {
		fmt.Fprintf(&code, "  '%s': %s\n", module, w.typeOf(found.modules[module], ""))
	}
	code.WriteString("}\n")
	for _, marked := range found.marked {
		w.typeOf(marked, "")
	}
	for _, name := range slices.Sorted(maps.Keys(w.declared)) {
		code.WriteString("\n" + w.declared[name])
	}
	return code.String(), errors.Join(w.problems...)
}

// typeOf writes a type. choices is the enum tag of the field that has it.
func (w *writer) typeOf(t types.Type, choices string) string {
	switch t := types.Unalias(t).(type) {
	case nil:
		return "undefined"
	case *types.Named:
		return w.declare(t)
	case *types.Pointer:
		return w.typeOf(t.Elem(), choices)
	case *types.Slice:
		item := w.typeOf(t.Elem(), choices)
		if strings.Contains(item, "|") {
			item = "(" + item + ")"
		}
		return item + "[]"
	case *types.Map:
		return "Record<string, " + w.typeOf(t.Elem(), choices) + ">"
	case *types.Interface:
		return "unknown"
	case *types.Basic:
		switch {
		case t.Info()&types.IsString != 0 && choices != "":
			return union(strings.Split(choices, ","))
		case t.Info()&types.IsString != 0:
			return "string"
		case t.Info()&types.IsBoolean != 0:
			return "boolean"
		case t.Info()&types.IsNumeric != 0:
			return "number"
		}
	}
	w.problems = append(w.problems, fmt.Errorf("%s has no TypeScript form: use a named struct", t))
	return "never"
}

// declare writes a named type once, and gives its TypeScript name.
func (w *writer) declare(t *types.Named) string {
	object := t.Obj()
	name := strings.ToUpper(object.Name()[:1]) + object.Name()[1:]
	if owner, seen := w.owners[name]; seen {
		if owner != object {
			w.problems = append(w.problems, fmt.Errorf("%s and %s would both be %s: rename one", owner.Type(), t, name))
		}
		return name
	}
	w.owners[name] = object
	var code string
	if structure, ok := t.Underlying().(*types.Struct); ok {
		code = "export interface " + name + w.members(structure)
	} else {
		code = "export type " + name + " = " + w.typeOf(t.Underlying(), strings.Join(constantsOf(t), ",")) + "\n"
	}
	w.declared[name] = comment("", w.found.comments[object.Pos()]) + code
	return name
}

func (w *writer) members(structure *types.Struct) string {
	var bases []string
	var body strings.Builder
	for i := range structure.NumFields() {
		field, tag := structure.Field(i), reflect.StructTag(structure.Tag(i))
		key, options, _ := strings.Cut(tag.Get("json"), ",")
		switch {
		case field.Embedded() && key == "":
			bases = append(bases, w.typeOf(field.Type(), ""))
		case field.Exported() && key != "-":
			key = cmp.Or(key, field.Name())
			if strings.Contains(options, "omit") {
				key += "?"
			}
			kind := tag.Get("ts")
			if kind == "" {
				kind = w.typeOf(field.Type(), tag.Get("enum"))
			}
			fmt.Fprintf(&body, "%s  %s: %s\n", comment("  ", cmp.Or(w.found.comments[field.Pos()], tag.Get("doc"))), key, kind)
		}
	}
	extends := ""
	if len(bases) > 0 {
		extends = " extends " + strings.Join(bases, ", ")
	}
	return extends + " {\n" + body.String() + "}\n"
}

// constantsOf lists the values that a string type's package declares for it.
func constantsOf(t *types.Named) (values []string) {
	scope := t.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && types.Identical(c.Type(), t) && c.Val().Kind() == constant.String {
			values = append(values, constant.StringVal(c.Val()))
		}
	}
	return values
}

func union(values []string) string { return "'" + strings.Join(values, "' | '") + "'" }

func comment(indent, text string) string {
	if text = strings.Join(strings.Fields(text), " "); text == "" {
		return ""
	}
	return indent + "/** " + strings.ReplaceAll(text, "*/", `*\/`) + " */\n"
}
