// Package secret finds credentials that are written out in a server's settings.
package secret

import (
	"regexp"
	"strings"
)

var (
	wordBreak  = regexp.MustCompile(`([a-z])([A-Z])`)
	secretName = regexp.MustCompile(`(?i)(?:^|[^a-z])(?:api)?(?:key|token|secret|pass|password|passwd|pat|credentials?|auth|authorization|cookie|signature|sig)$`)
	publicName = regexp.MustCompile(`(?i)(?:public|publishable|project|sort|cache|primary|partition)[^a-z]?key$`)
	// harmless are values that switch something, or say where a secret is.
	harmless = regexp.MustCompile(`(?i)^(?:true|false|yes|no|on|off|none|oauth2?|basic|bearer|token|api[_-]?key|\d{1,5}|[~.]{0,2}/\S*|--?[a-z][a-z-]*)?$`)
	scheme   = regexp.MustCompile(`(?i)^(?:bearer|basic|token) +`)
	stub     = regexp.MustCompile(`(?i)your|xxx|^<.*>$|change-?me|example|placeholder|replace|[_-]here|\.\.\.`)

	variable   = regexp.MustCompile(`\$\{|\$[A-Z_]+$`)
	fallback   = regexp.MustCompile(`\$\{(\w+):-([^{}]+)\}`)
	assignment = regexp.MustCompile(`(?:^|[?&; ])-{0,2}([\w-]+)(?:=|: ?)((?i:(?:bearer|basic) +)?[^?&;# ]+)`)
	password   = regexp.MustCompile(`://[^/:@\s]*:([^/@\s]+)@`)
	knownToken = regexp.MustCompile(`\b(?:[sr]k[-_][\w-]{20,}|gh[opsur]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|xox[a-z]-[\w-]{20,}|AKIA[A-Z0-9]{16}|AIza[\w-]{35}|eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,})`)
)

// Found is one credential.
type Found struct {
	// Name is what the settings call it.
	Name  string
	Value string
}

// IsStub reports a value that only shows the user where to put their own.
func (f Found) IsStub() bool { return stub.MatchString(f.Value) }

// IsUnmistakable reports a value that means nothing else wherever it stands, as the password "postgres" would.
func (f Found) IsUnmistakable() bool {
	return len(f.Value) >= 12 && strings.ContainsAny(f.Value, "0123456789") && !strings.Contains(f.Value, " ")
}

// Remove puts ${VARIABLE} in place of each credential in a setting, and returns what it took out.
// The setting's name is its key, or the flag before it.
func Remove(name, text string, variableFor func(name string) string) (string, []Found) {
	var found []Found
	take := func(name, value string) string {
		prefix := scheme.FindString(value)
		if value = value[len(prefix):]; harmless.MatchString(value) || variable.MatchString(value) {
			return prefix + value
		}
		found = append(found, Found{Name: name, Value: value})
		return prefix + "${" + variableFor(name) + "}"
	}
	text = replace(text, fallback, func(groups []string) string {
		if (isSecretName(groups[1]) || knownToken.MatchString(groups[2])) && take(groups[1], groups[2]) != groups[2] {
			return "${" + groups[1] + "}"
		}
		return groups[0]
	})
	if isSecretName(name) {
		text = take(name, text)
	}
	text = replace(text, password, func(groups []string) string {
		return strings.TrimSuffix(groups[0], groups[1]+"@") + take("password", groups[1]) + "@"
	})
	text = replace(text, assignment, func(groups []string) string {
		if !isSecretName(groups[1]) {
			return groups[0]
		}
		return strings.TrimSuffix(groups[0], groups[2]) + take(groups[1], groups[2])
	})
	text = replace(text, knownToken, func(groups []string) string { return take("token", groups[0]) })
	return text, found
}

func isSecretName(name string) bool {
	name = wordBreak.ReplaceAllString(name, "${1}_$2")
	return secretName.MatchString(name) && !publicName.MatchString(name)
}

func replace(text string, pattern *regexp.Regexp, with func(groups []string) string) string {
	return pattern.ReplaceAllStringFunc(text, func(match string) string { return with(pattern.FindStringSubmatch(match)) })
}

// FlagBefore gives the name of the flag whose value is args[i], or "".
func FlagBefore(args []string, i int) string {
	if i == 0 || !strings.HasPrefix(args[i-1], "-") || strings.Contains(args[i-1], "=") || strings.HasPrefix(args[i-1], "--no-") {
		return ""
	}
	return strings.TrimLeft(args[i-1], "-")
}
