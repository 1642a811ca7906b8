package secret

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var notInVariable = regexp.MustCompile(`[^A-Z0-9]+`)

// VariableName spells text as the name of an environment variable.
func VariableName(text string) string {
	return strings.Trim(notInVariable.ReplaceAllString(strings.ToUpper(text), "_"), "_")
}

// OwnedVariable names the variable that stands for a credential of a server or a plugin.
func OwnedVariable(owner, setting string) string {
	owner, setting = VariableName(owner), VariableName(setting)
	if setting == "AUTHORIZATION" {
		setting = "TOKEN"
	}
	return owner + "_" + strings.TrimPrefix(setting, owner+"_")
}

// Variables gives each credential of one owner a variable of its own, even where two have one name, as the passwords of
// two URLs do.
type Variables struct {
	Owner string
	// given has each credential under its variable's name.
	given []Found
}

// For returns the credential's variable.
func (v *Variables) For(credential Found) string {
	if i := slices.IndexFunc(v.given, func(other Found) bool { return other.Value == credential.Value }); i >= 0 && credential.IsUnmistakable() && !credential.IsStub() {
		return v.given[i].Name
	}
	plain := OwnedVariable(v.Owner, credential.Name)
	name := plain
	for n := 2; slices.ContainsFunc(v.given, func(other Found) bool { return other.Name == name && other.Value != credential.Value }); n++ {
		name = fmt.Sprintf("%s_%d", plain, n)
	}
	v.given = append(v.given, Found{Name: name, Value: credential.Value})
	return name
}

// Remove is the package's Remove, with these variables.
func (v *Variables) Remove(name, text string) (string, []Found) {
	r := &remover{variableFor: v.For}
	return r.setting(name, text), r.found
}

// RemoveCertain takes out of a JSON document only the values that are certainly credentials, and returns their variables too.
func (v *Variables) RemoveCertain(document string) (clean string, found []Found, names []string) {
	r := &remover{variableFor: func(credential Found) string {
		if !credential.IsCertain() {
			return ""
		}
		names = append(names, v.For(credential))
		return names[len(names)-1]
	}}
	clean = r.document(document, false)
	return clean, r.found, names
}

// NamesCredential reports whether a setting's name ends in a word for a credential, as API_KEY does and TOKEN_URL does not.
func NamesCredential(name string) bool { return strengthOf(name) >= weak }
