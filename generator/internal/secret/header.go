package secret

import (
	"regexp"

	"github.com/goccy/go-yaml/lexer"
	yaml "github.com/goccy/go-yaml/token"
)

var (
	// header allows for a title or a comment above it.
	header = regexp.MustCompile(`(?m)\A\x{FEFF}?(?:.*\n){0,8}?---+[ \t\r]*$(?s:.*?)(?:^---|\z)`)
	// serverBlock matches a key that declares servers or a remote agent's login, with the lines below it.
	serverBlock = regexp.MustCompile(`(?mi)^(?:mcp[-_]?servers|auth)[ \t]*:.*(?:\n(?:[ \t\r-].*)?$)*`)
)

// InHeader returns the credentials in the servers that the YAML header of an agent declares. It reads tokens, so a header
// that does not parse is searched too.
func InHeader(page string) []Found {
	r := &remover{variableFor: func(found Found) string { return VariableName(found.Name) }}
	for _, block := range serverBlock.FindAllString(header.FindString(page), -1) {
		name := ""
		for _, word := range lexer.Tokenize(block) {
			switch {
			case word.Indicator != yaml.NotIndicator && word.Indicator != yaml.QuotedScalarIndicator:
			case word.NextType() == yaml.MappingValueType:
				name = word.Value
			default:
				r.setting(name, word.Value)
				name = FlagBefore([]string{word.Value, ""}, 1)
			}
		}
	}
	return r.found
}
