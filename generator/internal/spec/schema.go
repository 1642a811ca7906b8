package spec

import (
	"encoding/json"
	"reflect"

	"github.com/invopop/jsonschema"
)

// Schema returns the JSON Schema of a spec, for editors.
func Schema() ([]byte, error) {
	schema := schemaOf(reflect.TypeFor[Spec](), field{})
	schema.Version = jsonschema.Version
	schema.Title = "gen port"
	data, err := json.MarshalIndent(schema, "", "  ")
	return append(data, '\n'), err
}

// schemaOf follows the decoder case by case, as the schema library's reflector knows none of the spec's short forms.
func schemaOf(t reflect.Type, owner field) *jsonschema.Schema {
	switch {
	case isToggle(t):
		return anyOf(&jsonschema.Schema{Type: "boolean"}, schemaOf(valueType(t), field{}))
	case isMap(t):
		return &jsonschema.Schema{Type: "object", AdditionalProperties: schemaOf(valueType(t), owner)}
	}
	switch t.Kind() {
	case reflect.Struct:
		return objectSchema(t)
	case reflect.Pointer:
		return schemaOf(t.Elem(), owner)
	case reflect.Slice:
		return anyOf(&jsonschema.Schema{Type: "array", Items: schemaOf(t.Elem(), owner)}, schemaOf(t.Elem(), owner))
	case reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}
	case reflect.Int, reflect.Int64:
		return &jsonschema.Schema{Type: "integer"}
	case reflect.Float64:
		return &jsonschema.Schema{Type: "number"}
	case reflect.String:
		schema := &jsonschema.Schema{Type: "string"}
		for _, choice := range owner.choices() {
			schema.Enum = append(schema.Enum, choice)
		}
		return schema
	default:
		return &jsonschema.Schema{}
	}
}

func objectSchema(t reflect.Type) *jsonschema.Schema {
	object := &jsonschema.Schema{Type: "object", Properties: jsonschema.NewProperties(), AdditionalProperties: jsonschema.FalseSchema}
	fields := fieldsOf(t)
	for _, f := range fields {
		member := schemaOf(f.kind, f)
		member.Description = f.tag.Get("doc")
		if text, ok := f.tag.Lookup("default"); ok {
			member.Default = text
			if member.Type != "string" {
				member.Default = json.RawMessage(text)
			}
		}
		object.Properties.Set(f.key, member)
		if f.is("required") {
			object.Required = append(object.Required, f.key)
		}
	}
	if short, ok := shorthandOf(fields); ok {
		return anyOf(schemaOf(short.kind, short), object)
	}
	return object
}

func anyOf(choices ...*jsonschema.Schema) *jsonschema.Schema {
	return &jsonschema.Schema{AnyOf: choices}
}
