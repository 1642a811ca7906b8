// Package secret finds credentials that are written out in a server's settings, and their copies elsewhere.
package secret

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// harmless matches values that are no credential whatever their name: a switch, a flag, or the name of a login
	// scheme.
	harmless = regexp.MustCompile(`(?i)^(?:true|false|yes|no|on|off|none|null|oauth2?|basic|bearer|token|api[_-]?key|\d{1,3}|--?[a-z][a-z-]*)?$`)
	// location is a value that says where a secret is. A key in base64 may start with a slash too, but has no dot.
	location = regexp.MustCompile(`^(?:(?:~|\.\.?|[A-Za-z]:)[/\\].*|/.*\.\w{1,8}|/.*/\..*|/[a-z_-]+(?:/[a-z_-]+)+|` +
		`/(?:Users|app|data|dev|etc|home|mnt|opt|path|root|run|secrets|srv|tmp|usr|var|workspace)(?:/.*)?)$`)
	shortNumber = regexp.MustCompile(`^\d{1,5}$`)
	scheme      = regexp.MustCompile(`(?i)^(?:bearer|basic|token) +`)
	variable    = regexp.MustCompile("\\$\\{|^\\$\\(|^`|^\\$[a-z_]+$|(?:^|\\W)\\$[A-Z_][A-Z0-9_]*$")

	stubWord = regexp.MustCompile(`(?i)your|xxx|change-?me|example|placeholder|replace|[_-]here|\.\.\.|\*\*\*`)
	// wordsOnly is text with no run of mixed letters and digits, as every real key has.
	wordsOnly = regexp.MustCompile(`^[^A-Za-z0-9]*(?:(?:[a-z]+|[A-Z]+|(?:[A-Z][a-z]{2,})+|[a-z]+(?:[A-Z][a-z]{2,})+)(?:[^A-Za-z0-9]+|$))+$`)
	stubShape = regexp.MustCompile(`^<.*>$|^[.*]{3,}$|^(?:[A-Z]+\d{0,2}[A-Z]*_)+(?:KEY|TOKEN|SECRET|PASSWORD)(?:_\d)?$`)

	fallback = regexp.MustCompile(`\$\{(\w+):-([^{}]+)\}`)
	userInfo = regexp.MustCompile(`\b([a-z][a-z0-9+]*)://([^/:@\s"']*)(?::([^/@\s]*))?@`)
	// anyLogin is userInfo without the scheme. A pattern that starts with a literal is searched for much faster.
	anyLogin = regexp.MustCompile(`://[^/@\s"']+@`)
	// assignments find a name and its value inside a longer text: NAME=value or Name: value, and --flag value.
	assignments = []*regexp.Regexp{
		regexp.MustCompile(`(?:^|[?&;,#\s"'{])-{0,2}([\w.-]+)(?:=|: ?| = )` + inlineValue),
		regexp.MustCompile(`(?:^|\s)--?([\w-]+) +` + inlineValue),
	}
	// keyInPath matches the URLs of well-known services that take their key in the path: what comes before it, and the key.
	keyInPath = regexp.MustCompile(`(hooks\.slack\.com(?:/\w+)+/|discord(?:app)?\.com/api(?:/v\d+)?/webhooks/\d+/|api\.telegram\.org/bot|` +
		`mcp\.zapier\.com/api/mcp/[as]/|mcp\.firecrawl\.dev/)([\w:=-]{20,})`)
	// userFlag matches a login as curl takes it.
	userFlag   = regexp.MustCompile(`((?:^|\s)(?:-u|--user)[ =]["']?[^\s:"'/]*:)([^\s"'/]{8,})`)
	knownToken = regexp.MustCompile(`\b(?:[sr]k[-_][\w-]{20,}|gh[opsur]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|xox[a-z]-[\w-]{20,}|AKIA[A-Z0-9]{16}|` +
		`AIza[\w-]{35}|(?:npm|hf|ntn|lin_api)_[A-Za-z0-9]{30,}|eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,})`)
)

const inlineValue = `(?:"([^"]*)"|'([^']*)'|((?i:(?:bearer|basic|token) +)?[^?&;#\s"']+))`

// Found is one credential.
type Found struct {
	// Name is what the settings call it.
	Name  string
	Value string
}

// IsStub reports whether the value is a placeholder, such as "your-key-here".
func (f Found) IsStub() bool {
	return stubShape.MatchString(f.Value) || stubWord.MatchString(f.Value) && wordsOnly.MatchString(f.Value)
}

// IsUnmistakable reports whether the value can only be this credential, wherever it appears. The password "postgres" is
// not: it is also a plain word.
func (f Found) IsUnmistakable() bool {
	if len(f.Value) >= 12 && strings.ContainsAny(f.Value, "0123456789") && !strings.Contains(f.Value, " ") {
		return true
	}
	return strengthOf(f.Name) == strong && len(f.Value) >= 16 || looksLikeKey(f.Value)
}

// IsCertain reports whether both the name and the value mark a credential, even in a text that is not a setting.
func (f Found) IsCertain() bool {
	if f.IsStub() {
		return false
	}
	return strengthOf(f.Name) == strong && len(f.Value) >= 12 && looksLikeKey(f.Value) && !strings.ContainsAny(f.Value, "$(){}[]<>|") || knownToken.MatchString(f.Value)
}

func looksLikeKey(value string) bool {
	return len(value) >= 8 && !wordsOnly.MatchString(value) && !strings.ContainsAny(value, " .") || len(value) >= 20 && !strings.ContainsAny(value, " ./_-")
}

// remover takes the credentials out of texts, and remembers them.
type remover struct {
	// variableFor names the variable to put in a credential's place. For "" the credential stays.
	variableFor func(Found) string
	found       []Found
	depth       int
}

// Remove puts ${VARIABLE} in place of each credential in a setting, and returns what it took out.
// The setting's name is its key, or the flag before it.
func Remove(name, text string, variableFor func(name string) string) (string, []Found) {
	r := &remover{variableFor: func(found Found) string { return variableFor(found.Name) }}
	return r.setting(name, text), r.found
}

// CertainIn returns the credentials of a text that is not a plain setting. Shell code is full of names with values, so only
// a value that is certainly one counts.
func CertainIn(name, text string) []Found {
	_, found := Remove(name, text, VariableName)
	for i := range found {
		found[i].Value = strings.TrimRight(found[i].Value, ")`") // The end of a subshell.
	}
	return slices.DeleteFunc(found, func(one Found) bool { return !one.IsCertain() })
}

// InAddresses returns the logins in a text's URLs, such as those of a private registry in a lockfile.
func InAddresses(text string) (all []Found) {
	for _, login := range anyLogin.FindAllString(text, -1) {
		all = append(all, CertainIn("", "https"+login)...)
	}
	return all
}

func (r *remover) setting(name, text string) string {
	text = replace(text, fallback, func(groups []string) string {
		if r.named(groups[1], groups[2]) != groups[2] || knownToken.MatchString(groups[2]) && r.take(groups[1], groups[2]) != groups[2] {
			return "${" + groups[1] + "}"
		}
		return groups[0]
	})
	// A JSON document under a credential's name, such as a service account, is removed whole. The credentials inside it
	// are still recorded, to find their copies.
	inner := text
	if strings.Contains(text, `"`) && strings.ContainsAny(text, "{[") {
		inner = r.document(text, false)
	}
	if whole := r.named(name, text); whole != text {
		return whole
	}
	text = replace(inner, userInfo, r.login)
	text = replace(text, keyInPath, func(groups []string) string { return groups[1] + r.take("token", groups[2]) })
	text = replace(text, userFlag, func(groups []string) string { return groups[1] + r.take("password", groups[2]) })
	for _, assignment := range assignments {
		text = r.assigned(text, assignment)
	}
	return replace(text, knownToken, func(groups []string) string { return r.take("token", groups[0]) })
}

// named removes a value if its name marks it as a credential.
func (r *remover) named(name, value string) string {
	switch strength := strengthOf(name); {
	case strength == none, strength == remote && (!looksLikeKey(scheme.ReplaceAllString(value, "")) || len(value) < 16):
		return value
	case shortNumber.MatchString(value) && !strings.Contains(strings.ToLower(name), "passw"), location.MatchString(value),
		name == "PWD" && strings.HasPrefix(value, "/"):
		return value
	}
	return r.take(name, value)
}

func (r *remover) take(name, value string) string {
	prefix := scheme.FindString(value)
	found := Found{Name: name, Value: value[len(prefix):]}
	if harmless.MatchString(found.Value) || variable.MatchString(found.Value) {
		return value
	}
	standIn := r.variableFor(found)
	if standIn == "" {
		return value
	}
	r.found = append(r.found, found)
	return prefix + "${" + standIn + "}"
}

// login removes the password of a URL, or a token that is given as its user name.
func (r *remover) login(groups []string) string {
	user, password := groups[2], groups[3]
	isFiller := password == "" || password == "x" || password == "x-oauth-basic"
	if strings.Contains(groups[1], "http") && isFiller && len(user) >= 8 {
		return strings.Replace(groups[0], "://"+user, "://"+r.take("token", user), 1)
	}
	return strings.TrimSuffix(groups[0], password+"@") + r.take("password", password) + "@"
}

// assigned also looks into the value of a pair that is no credential, as that may hold a pair: --env=TOKEN=abc.
func (r *remover) assigned(text string, pattern *regexp.Regexp) string {
	var out strings.Builder
	for reread := 0; ; {
		at := pattern.FindStringSubmatchIndex(text)
		if at == nil {
			return out.String() + text
		}
		value := at[4:]
		for value[0] < 0 {
			value = value[2:]
		}
		out.WriteString(text[:at[2]])
		isVariable := strings.HasSuffix(out.String(), "${")
		out.WriteString(text[at[2]:value[0]])
		before := text[value[0]:value[1]]
		after := before
		if !isVariable {
			after = r.named(text[at[2]:at[3]], before)
		}
		if after == before && strings.ContainsAny(before, "=: ") && reread < mostReread {
			text, reread = text[value[0]:], reread+len(before)
		} else {
			out.WriteString(after)
			text = text[value[1]:]
		}
	}
}

// mostReread bounds the bytes of one text that are searched twice, which a=a=a=… would make quadratic.
const mostReread = 64 << 10

func replace(text string, pattern *regexp.Regexp, with func(groups []string) string) string {
	var out strings.Builder
	from := 0
	for _, at := range pattern.FindAllStringSubmatchIndex(text, -1) {
		groups := make([]string, len(at)/2)
		for i := range groups {
			groups[i] = text[max(at[2*i], 0):max(at[2*i+1], 0)]
		}
		out.WriteString(text[from:at[0]] + with(groups))
		from = at[1]
	}
	return out.String() + text[from:]
}

// FlagBefore gives the name of the flag whose value is args[i], or "".
func FlagBefore(args []string, i int) string {
	if i == 0 || !strings.HasPrefix(args[i-1], "-") || strings.Contains(args[i-1], "=") || strings.HasPrefix(args[i-1], "--no-") {
		return ""
	}
	return strings.TrimLeft(args[i-1], "-")
}

// Mask returns a command line that is safe to show: its words, with a variable in place of each credential.
func Mask(words ...string) string {
	masked := make([]string, len(words))
	for i, word := range words {
		masked[i], _ = Remove(FlagBefore(words, i), word, VariableName)
	}
	return strings.Join(masked, " ")
}
