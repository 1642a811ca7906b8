package config

import (
	"cmp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/spec"
)

// declaredFields gives the spec's fields, then upstream's settings. A field of the spec with a setting's name replaces it.
func declaredFields(in *feature.Input) (fields []feature.Field, problems diag.List) {
	for _, entry := range in.Spec.Config {
		fields = append(fields, feature.Field{Name: entry.Key, ConfigField: entry.Value, Export: entry.Value.Variable})
	}
	for _, setting := range in.Inventory.Settings {
		if i := slices.Index(in.Spec.Config.Keys(), setting.Key); i >= 0 {
			problems.Add(replaceSetting(in, &fields[i], setting)...)
			continue
		}
		field, found := upstreamField(in, setting, fields)
		problems.Add(found...)
		fields = append(fields, field)
	}
	return fields, problems
}

// replaceSetting gives a field of the spec the setting's variables, and whatever else it leaves out.
func replaceSetting(in *feature.Input, field *feature.Field, setting dialect.Setting) (problems diag.List) {
	if setting.Sensitive && field.Type != spec.SecretField {
		problems.Add(diag.Warnf(diag.ConfigSecret, in.Spec.ValueAt("config", field.Name, "type"),
			"upstream marks %s as sensitive, and config.%[1]s keeps it as plain text", field.Name).
			WithHint("write type: secret, or remove the field"))
	}
	if field.Variable != "" && field.Variable != setting.Field.Variable {
		problems.Add(diag.Errorf(diag.ConfigVariable, in.Spec.ValueAt("config", field.Name, "variable"),
			"config.%s is a setting of upstream's, whose variable is %s", field.Name, setting.Field.Variable).WithHint("remove the key"))
	}
	field.Variable, field.Export = setting.Field.Variable, setting.Export
	field.Required = field.Required || setting.Field.Required
	replaced := spec.ConfigField{Label: setting.Field.Label, Description: setting.Field.Description}
	if field.Type == setting.Field.Type {
		replaced = setting.Field
	}
	// What upstream gives must not make the spec's own field wrong.
	merged := *field
	if inherit(&merged, replaced); len(checkValue(in, merged)) == 0 {
		*field = merged
	}
	return problems
}

// upstreamField never fails: the author of a spec cannot mend upstream's manifest, so a setting that makes no sense
// becomes plain text.
func upstreamField(in *feature.Input, setting dialect.Setting, before []feature.Field) (field feature.Field, problems diag.List) {
	field = feature.Field{Name: freeName(in, setting.Key, before), ConfigField: setting.Field, Export: setting.Export}
	if field.Default == nil && (field.Type == spec.NumberField || field.Type == spec.IntegerField) {
		field.Default = "" // A 0 would take the place of the fallback in upstream's script.
	}
	if faults := checkValue(in, field); len(faults) > 0 {
		_, fault, _ := strings.Cut(faults[0].Message, ": ")
		problems.Add(diag.Warnf(diag.ConfigUpstream, setting.At, "upstream's setting %s takes any text, because %s", setting.Key, fault).
			WithHint("mend the manifest, or declare config.%s in the spec", field.Name))
		text, isText := field.Default.(string)
		if !isText && field.Default != nil {
			text = literal(field.Default)
		}
		field.Type, field.Default, field.Min, field.Max, field.Values = spec.StringField, text, nil, nil, nil
	}
	if field.Name != setting.Key {
		field.Label.En = cmp.Or(field.Label.En, setting.Key)
	}
	return field, problems
}

// freeName is upstream's key wherever that can name a field, and is no other field's.
func freeName(in *feature.Input, key string, before []feature.Field) string {
	isTaken := func(name string) bool {
		return slices.ContainsFunc(before, func(field feature.Field) bool { return field.Name == name }) ||
			slices.ContainsFunc(in.Earlier, func(part feature.Part) bool { return slices.Contains(part.Config.Keys(), name) })
	}
	name := strings.ReplaceAll(key, "-", "_")
	for !isFieldName(name) || isTaken(name) {
		name = "upstream_" + name
	}
	return name
}

// WithVariable returns the setting that a variable stands for.
func WithVariable(in *feature.Input, variable string) (feature.Field, bool) {
	fields, _ := declaredFields(in) // Plan reports the problems.
	i := slices.IndexFunc(fields, func(field feature.Field) bool { return field.Variable == variable })
	if i < 0 {
		return feature.Field{}, false
	}
	return fields[i], true
}

// HasDefault reports whether a field has a value before the user gives one.
func HasDefault(field feature.Field) bool {
	switch text := literal(field.Default); field.Type {
	case spec.BooleanField:
		return true
	case spec.NumberField, spec.IntegerField:
		return text != `""`
	case spec.EnumField:
		return text != `""` && (text != "null" || len(field.Values) > 0 && field.Values[0] != "")
	default:
		return !slices.Contains([]string{"null", `""`, "[]"}, text)
	}
}
