package dialect

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/spec"
)

// Setting is a value that upstream's host asks the user for.
type Setting struct {
	// Key is upstream's name for it, and Reference how upstream's files write its value.
	Key, Reference string
	// Field is how a spec would declare it. Its default and bounds are not checked yet.
	Field spec.ConfigField
	// Export is the variable in which hooks and servers find it.
	Export string
	// Sensitive reports that upstream itself marks it as a secret.
	Sensitive bool
	// Credentials are those in upstream's default, which Field leaves out.
	Credentials []secret.Found
	At          diag.Pos
}

// declaration is one setting in a manifest, in any of the source hosts' shapes.
type declaration struct {
	value
	name, label string
	required    bool
}

var (
	settingKey   = regexp.MustCompile(`^[\w-]*[A-Za-z0-9][\w-]*$`)
	variableName = regexp.MustCompile(`^_*[A-Za-z]\w*$`)
)

// readSettings comes after the documents, as their text can show that a setting is no secret.
func (r *reader) readSettings() {
	if r.host.Settings.Key == "" {
		return
	}
	for _, declared := range r.declarations(r.manifest.first(r.host.Settings.Key)) {
		setting := r.settingOf(declared)
		isTwin := func(other Setting) bool { return other.Field.Variable == setting.Field.Variable }
		switch isVariable := r.host.Settings.Namespace == ""; {
		case !declared.isObject():
			r.skipSetting(declared, "it is not an object")
		case !settingKey.MatchString(declared.name), isVariable && !variableName.MatchString(declared.name):
			r.skipSetting(declared, "no variable can have its name")
		case slices.ContainsFunc(r.inventory.Settings, isTwin):
			r.skipSetting(declared, "another setting has the variable "+setting.Field.Variable)
		default:
			r.inventory.Settings = append(r.inventory.Settings, setting)
		}
	}
}

// declarations reads a list of variables, a JSON Schema, or an object with a member for each setting.
func (r *reader) declarations(all value) (found []declaration) {
	switch {
	case all.isList():
		for _, item := range all.items() {
			found = append(found, declaration{item, item.get("envVar").text(), item.get("name").text(), item.get("required").raw == "true"})
		}
	case all.get("type").isString(), all.get("properties").isObject() && !all.get("properties").get("type").isString():
		for _, member := range all.get("properties").members() {
			found = append(found, declaration{member, member.key, member.get("title").text(), slices.Contains(all.get("required").texts(), member.key)})
		}
	case all.isObject():
		for _, member := range all.members() {
			found = append(found, declaration{member, member.key, member.get("title").text(), member.get("required").raw == "true"})
		}
	case all.exists():
		r.skipSetting(declaration{value: all, name: all.key}, "it is neither a list nor an object")
	}
	return found
}

func (r *reader) skipSetting(declared declaration, reason string) {
	name := cmp.Or(declared.name, declared.label, "without a name")
	r.skip("setting "+name, declared.file, reason)
	r.problems.Add(diag.Warnf(diag.ConfigUpstream, declared.place(), "upstream's setting %s is left out: %s", name, reason).
		WithHint("mend the manifest, or declare the setting under config, with its variable"))
}

// place leaves out the line's text, as a default may be a credential.
func (d declaration) place() diag.Pos {
	at := d.at()
	at.Text = ""
	return at
}

func (r *reader) settingOf(declared declaration) Setting {
	host := r.host.Settings
	setting := Setting{
		Key: declared.name, Reference: "${" + host.Namespace + declared.name + "}", Export: declared.name, At: declared.place(),
		Sensitive: declared.get("sensitive").raw == "true" || declared.get("writeOnly").raw == "true" || declared.get("format").text() == "password",
		Field:     fieldOf(declared),
	}
	setting.Field.Variable = declared.name
	if host.Namespace != "" {
		setting.Field.Variable = secret.VariableName(r.spec.Name + "_" + declared.name)
		setting.Export = host.ExportPrefix + strings.ToUpper(strings.ReplaceAll(declared.name, "-", "_"))
	}
	given := declared.get("default").text()
	_, credentials := secret.Remove(declared.name, given, secret.VariableName)
	setting.Credentials = slices.DeleteFunc(credentials, func(found secret.Found) bool { return !found.IsUnmistakable() })
	if !setting.Sensitive && len(setting.Credentials) == 0 && !r.looksSecret(declared, setting) {
		return setting
	}
	setting.Credentials = append(setting.Credentials, secret.CertainIn("secret", given)...)
	setting.Field.Type, setting.Field.Default = spec.SecretField, nil
	setting.Field.Min, setting.Field.Max, setting.Field.Values = nil, nil, nil
	if given != "" {
		r.problems.Add(diag.Warnf(diag.ConfigUpstream, setting.At, "upstream's setting %s is a secret, so its default is left out", declared.name).
			WithHint("the user must give the value; the package's README says how"))
	}
	return setting
}

// looksSecret catches the keys that upstream does not mark, or that its host gives it no way to mark. A setting that a
// document shows to the model is not one.
func (r *reader) looksSecret(declared declaration, setting Setting) bool {
	isShown := func(document Document) bool { return strings.Contains(document.Body, setting.Reference) }
	return secret.NamesCredential(declared.name) && setting.Field.Type == spec.StringField &&
		!declared.get("sensitive").exists() && declared.get("default").text() == "" &&
		(r.host.Settings.Namespace == "" || !slices.ContainsFunc(r.inventory.Documents, isShown))
}

func fieldOf(declared declaration) spec.ConfigField {
	field := spec.ConfigField{
		Type: spec.StringField, Live: true, Required: declared.required,
		Label:       spec.Localized{En: strings.TrimSpace(declared.label)},
		Description: spec.Localized{En: strings.TrimSpace(declared.get("description").text())},
	}
	given := declared.get("default")
	if given.exists() {
		field.Default = given.text()
	}
	choices := slices.Concat(declared.get("options").texts(), declared.get("enum").texts())
	switch kind := declared.get("type").text(); {
	case kind == "array", declared.get("multiple").raw == "true":
		field.Type, field.Default = spec.ListField, slices.DeleteFunc(given.texts(), func(item string) bool { return item == "" })
	case len(choices) > 0 && kind != "boolean":
		if given.text() == "" && !slices.Contains(choices, "") {
			choices = slices.Insert(choices, 0, "")
		}
		field.Type, field.Values = spec.EnumField, choices
	case kind == "boolean":
		field.Type, field.Default = spec.BooleanField, literalOf(given)
	case kind == "number", kind == "integer":
		field.Type, field.Default = kind, literalOf(given)
		field.Min = cmp.Or(numberIn(declared.get("min")), numberIn(declared.get("minimum")))
		field.Max = cmp.Or(numberIn(declared.get("max")), numberIn(declared.get("maximum")))
	case kind == "directory", kind == "file":
		field.Type = spec.PathField
	}
	return field
}

// literalOf reads a number or a boolean, which authors also write in quotes. Any other text comes back as it is.
func literalOf(v value) (literal any) {
	if v.text() != "" && json.Unmarshal([]byte(v.text()), &literal) != nil {
		return v.text()
	}
	return literal
}

func numberIn(v value) *float64 {
	if number, ok := literalOf(v).(float64); ok {
		return &number
	}
	return nil
}
