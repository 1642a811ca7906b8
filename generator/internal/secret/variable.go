package secret

import (
	"regexp"
	"strings"
)

var notInVariable = regexp.MustCompile(`[^A-Z0-9]+`)

// VariableName spells text as the name of an environment variable.
func VariableName(text string) string {
	return strings.Trim(notInVariable.ReplaceAllString(strings.ToUpper(text), "_"), "_")
}

// ServerVariable names the variable that stands for one of a server's credentials.
func ServerVariable(server, setting string) string {
	server, setting = VariableName(server), VariableName(setting)
	if setting == "AUTHORIZATION" {
		setting = "TOKEN"
	}
	return server + "_" + strings.TrimPrefix(setting, server+"_")
}

// NamesCredential reports whether a setting's name ends in a word for a credential, as API_KEY does and TOKEN_URL does not.
func NamesCredential(name string) bool { return strengthOf(name) >= weak }
