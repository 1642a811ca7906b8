package secret

import (
	"regexp"
	"strings"
)

// strength says how certainly a setting's name marks a credential.
type strength uint8

const (
	none strength = iota
	// A remote name merely contains a credential word, as AUTH_PROD does. Its value must also look like a key.
	remote
	// A weak name is often something else, as "key" is.
	weak
	strong
)

// The patterns read a name as lower-case words, with a space between them.
var (
	wordBreak  = regexp.MustCompile(`([a-z])([A-Z])`)
	nonLetters = regexp.MustCompile(`[^a-z]+`)
	strongWord = regexp.MustCompile(`(?:passw(?:or)?ds?|passphrase|secrets?|token|(?:api|access|private|license|licence|master|secret) ?keys?|` +
		`\bpwd|\bpass|\bpgpass|\bauthorization|\bcredentials?|\bcreds|\bbearer)\b`)
	weakWord = regexp.MustCompile(`\b(?:key|pat|pw|auth|cookie|signature|sig)\b`)
	// describes matches the ending of a name that describes a credential and is not one, such as TOKEN_FILE.
	describes = regexp.MustCompile(`\b(?:file|filename|path|dir|url|uri|endpoint|host|domain|server|port|region|id|arn|name|user|username|email|env|var|variable|` +
		`type|kind|mode|method|provider|scheme|strategy|flow|format|encoding|algorithm|header|field|prefix|store|storage|source|command|cmd|helper|` +
		`scopes?|audience|issuer|ttl|timeout|expiry|length|size|limit|budget|count|enabled|required|version|model|through)$`)
	publicName = regexp.MustCompile(`(?:public|publishable|project|sort|cache|primary|partition|env|[be]os|pad|unk) ?(?:key|token)$`)
)

func strengthOf(name string) strength {
	words := strings.TrimSpace(nonLetters.ReplaceAllString(strings.ToLower(wordBreak.ReplaceAllString(name, "$1 $2")), " "))
	endsWith := func(word *regexp.Regexp) bool {
		found := word.FindAllStringIndex(words, -1)
		return found != nil && found[len(found)-1][1] == len(words)
	}
	switch {
	case publicName.MatchString(words), describes.MatchString(words), strings.HasPrefix(words, "no "):
		return none
	case endsWith(strongWord):
		return strong
	case endsWith(weakWord):
		return weak
	case strings.Contains(words, "token ") && !strings.Contains(words, " token "), !strongWord.MatchString(words) && weakWord.MatchString(words):
		return remote
	case strongWord.MatchString(words):
		return strong
	}
	return none
}
