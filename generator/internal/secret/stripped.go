package secret

import "regexp"

var strippedName = regexp.MustCompile(`(?i)KEY|PASSWORD|SECRET|TOKEN`)

// IsStripped reports whether DSH takes a variable of this name for a credential, and keeps it from its child processes.
func IsStripped(variable string) bool { return strippedName.MatchString(variable) }
