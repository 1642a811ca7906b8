package spec

import (
	"fmt"
	"reflect"
	"strings"
)

//go:generate go run ../dev/writedocs ../../../docs/spec.md

const referenceIntro = `<!-- Written by go generate from generator/internal/spec. -->

# The spec

A port is a folder with a ` + "`port.yaml`" + `. It needs ` + "`spec`, `package.name`" + ` and something to ship:

` + "```yaml" + `
spec: 1
package: {name: dsh-kit}
source: {path: plugin}
` + "```" + `

Unknown keys are errors. One value may stand for a list of one. Paths and globs are relative, with forward
slashes; ` + "`**`" + ` crosses folders. ` + "`gen schema`" + ` prints the same keys as a JSON Schema, for editors.
`

// Reference returns the page that lists every key.
func Reference() string {
	var page strings.Builder
	page.WriteString(referenceIntro)
	writeSection(&page, "", reflect.TypeFor[Spec]())
	return page.String()
}

func writeSection(page *strings.Builder, path string, t reflect.Type) {
	title := "Top level"
	if path != "" {
		title = "`" + path + "`"
	}
	fmt.Fprintf(page, "\n## %s\n\n| Key | Type | Meaning |\n|---|---|---|\n", title)
	fields := fieldsOf(t)
	cell := strings.NewReplacer("|", `\|`, "<", `\<`, "*", `\*`)
	for _, f := range fields {
		meaning := cell.Replace(f.tag.Get("doc"))
		if text, ok := f.tag.Lookup("default"); ok {
			meaning += " Default: `" + text + "`."
		}
		if f.is("required") {
			meaning = "**Required.** " + meaning
		}
		fmt.Fprintf(page, "| `%s` | %s | %s |\n", f.key, typeName(f.kind, f), meaning)
	}
	for _, f := range fields {
		if inner, suffix := nestedStruct(f.kind); inner != nil {
			writeSection(page, strings.TrimPrefix(path+"."+f.key+suffix, "."), inner)
		}
	}
}

// nestedStruct finds the struct that a key holds, with how its path continues.
func nestedStruct(t reflect.Type) (inner reflect.Type, suffix string) {
	for {
		switch {
		case t == reflect.TypeFor[Localized](), t == reflect.TypeFor[Texts]():
			return nil, ""
		case isToggle(t):
			t = valueType(t)
		case isMap(t):
			t, suffix = valueType(t), suffix+".NAME"
		case t.Kind() == reflect.Slice:
			t, suffix = t.Elem(), suffix+"[]"
		case t.Kind() == reflect.Pointer:
			t = t.Elem()
		case t.Kind() == reflect.Struct:
			return t, suffix
		default:
			return nil, ""
		}
	}
}

func typeName(t reflect.Type, owner field) string {
	switch {
	case t == reflect.TypeFor[Localized]():
		return "text, or `{en, zh}`"
	case t == reflect.TypeFor[Texts]():
		return "text, list, or `{has, lacks}`"
	case isToggle(t):
		return "boolean or mapping"
	case isMap(t):
		return "name → " + typeName(valueType(t), owner)
	case t.Kind() == reflect.Slice:
		return "list: " + typeName(t.Elem(), owner)
	case t.Kind() == reflect.Pointer:
		return typeName(t.Elem(), owner)
	case owner.choices() != nil:
		return "`" + strings.Join(owner.choices(), "`, `") + "`"
	}
	for _, mark := range []string{"glob", "regex", "path"} {
		if owner.is(mark) {
			return mark
		}
	}
	return map[reflect.Kind]string{
		reflect.Struct: "mapping", reflect.String: "text", reflect.Bool: "boolean", reflect.Interface: "any",
		reflect.Int: "integer", reflect.Int64: "integer", reflect.Float64: "number",
	}[t.Kind()]
}
