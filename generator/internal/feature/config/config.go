// Package config resolves a plugin's settings: their checks, their defaults, and the card that changes them.
package config

import (
	"cmp"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/spec"
)

// Plan merges and checks the fields that the spec, upstream and the earlier parts declare.
func Plan(in *feature.Input) (feature.Part, diag.List) {
	fields, problems := mergeFields(in)
	if len(fields) == 0 {
		return feature.Part{}, problems
	}
	for i := range fields {
		problems.Add(settleField(in, &fields[i], fields[:i])...)
		if fields[i].Live && hasVariable(fields[i]) {
			fields[i].Restarts = runningServers(in)
		}
	}
	part := feature.Part{Name: "config", Auxiliary: true, Fields: fields, Readme: []feature.Section{settingsSection(in, fields)}}
	part.Setup = setupSteps(in, fields)
	addCard(in, &part)
	return part, problems
}

// mergeFields gives the declared fields, then the others that features want.
func mergeFields(in *feature.Input) (fields []feature.Field, problems diag.List) {
	fields, problems = declaredFields(in)
	for _, part := range in.Earlier {
		for _, wanted := range part.Config {
			wanted.Value = worded(wanted.Key, wanted.Value)
			i := slices.IndexFunc(fields, func(field feature.Field) bool { return field.Name == wanted.Key })
			switch {
			case i < 0:
				fields = append(fields, feature.Field{Name: wanted.Key, ConfigField: wanted.Value})
			case fields[i].Type == wanted.Value.Type:
				inherit(&fields[i], wanted.Value)
			default:
				problems.Add(diag.Errorf(diag.ConfigType, in.Spec.ValueAt("config", wanted.Key, "type"),
					"config.%s is a setting of the %s feature, which reads it as type %s", wanted.Key, part.Name, wanted.Value.Type).
					WithHint("write type: %s, or give this field another name", wanted.Value.Type))
			}
		}
	}
	return fields, problems
}

// inherit copies from the field that this one replaces its switches and every key that this one leaves out.
func inherit(f *feature.Field, replaced spec.ConfigField) {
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
