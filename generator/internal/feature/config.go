package feature

import (
	"cmp"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

// Field is a setting as the runtime reads it. Its Default is a bool, a float64, a string or a []string.
type Field struct {
	Name string `json:"name"`
	spec.ConfigField
}

func config(in *Input) (Part, diag.List) {
	fields, problems := mergeFields(in)
	if len(fields) == 0 {
		return Part{}, problems
	}
	for i := range fields {
		problems.Add(settleField(in, &fields[i], fields[:i])...)
	}
	part := Part{Name: "config", Fields: fields, Readme: []Section{settingsSection(in, fields)}}
	addLiveSettings(in, &part)
	return part, problems
}

// mergeFields gives the spec's fields, then the others that features want.
func mergeFields(in *Input) (fields []Field, problems diag.List) {
	for _, entry := range in.Spec.Config {
		fields = append(fields, Field{Name: entry.Key, ConfigField: entry.Value})
	}
	for _, part := range in.Earlier {
		for _, wanted := range part.Config {
			i := slices.IndexFunc(fields, func(field Field) bool { return field.Name == wanted.Key })
			switch {
			case i < 0:
				fields = append(fields, Field{Name: wanted.Key, ConfigField: wanted.Value})
			case fields[i].Type == wanted.Value.Type:
				fields[i].inherit(wanted.Value)
			default:
				problems.Add(diag.Errorf(diag.ConfigType, in.Spec.ValueAt("config", wanted.Key, "type"),
					"config.%s is a setting of the %s feature, which reads it as type %s", wanted.Key, part.Name, wanted.Value.Type).
					WithHint("write type: %s, or give this field another name", wanted.Value.Type))
			}
		}
	}
	return fields, problems
}

// inherit keeps, of the feature's field that this one replaces, the switches and whatever this one leaves out.
func (f *Field) inherit(replaced spec.ConfigField) {
	if f.Default == nil {
		f.Default = replaced.Default
	}
	if f.Values == nil {
		f.Values = replaced.Values
	}
	f.Min, f.Max = cmp.Or(f.Min, replaced.Min), cmp.Or(f.Max, replaced.Max)
	f.Label, f.Description = cmp.Or(f.Label, replaced.Label), cmp.Or(f.Description, replaced.Description)
	for _, name := range replaced.Switches {
		if !slices.Contains(f.Switches, name) {
			f.Switches = append(slices.Clip(f.Switches), name)
		}
	}
}
