package feature

import (
	"slices"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/spec"
)

// Field is a setting as the runtime reads it. Its Default is a bool, a float64, a string or a []string.
type Field struct {
	Name string `json:"name"`
	spec.ConfigField
	// Export is the variable that hooks and servers get. One of upstream's settings may have another than Variable.
	Export string `json:"export,omitempty"`
	// Restarts lists the parts that start again when the value changes.
	Restarts []string `json:"restarts,omitempty"`
}

// ExportsSetting reports whether hooks and servers find a setting in this variable.
func (in *Input) ExportsSetting(variable string) bool {
	return slices.ContainsFunc(in.Inventory.Settings, func(setting dialect.Setting) bool { return setting.Export == variable }) ||
		slices.ContainsFunc(in.Spec.Config, func(entry spec.Entry[spec.ConfigField]) bool { return entry.Value.Variable == variable })
}

// PathField is a setting that holds a path, and is empty by default.
func PathField(name, description string) spec.Entry[spec.ConfigField] {
	return spec.Entry[spec.ConfigField]{Key: name, Value: spec.ConfigField{Type: "path", Default: "", Description: spec.Localized{En: description}}}
}

// BoundedField is a setting that holds a whole number.
func BoundedField(name string, value, least, most float64, description string) spec.Entry[spec.ConfigField] {
	return spec.Entry[spec.ConfigField]{Key: name, Value: spec.ConfigField{
		Type: "integer", Default: value, Min: &least, Max: &most, Description: spec.Localized{En: description},
	}}
}
