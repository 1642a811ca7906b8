package feature

import (
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

// Field is a setting as the runtime reads it.
type Field struct {
	Name string `json:"name"`
	spec.ConfigField
}

func config(in *Input) (Part, diag.List) {
	part := Part{Name: "config"}
	for _, earlier := range in.Earlier {
		for _, entry := range earlier.Config {
			part.Fields = append(part.Fields, Field{Name: entry.Key, ConfigField: entry.Value})
		}
	}
	return part, nil
}
