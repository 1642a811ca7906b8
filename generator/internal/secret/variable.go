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
