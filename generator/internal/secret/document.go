package secret

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// token matches what matters in JSON and in TOML: comments, strings, bare words and brackets. Group 1 makes one a key.
// No parser is used, as it would lose the other bytes and give up on a broken file, whose keys must not ship either.
var token = regexp.MustCompile(`(?://|#)[^\n]*|/\*(?s:.*?)\*/|[\[\]{}]|` +
	`(?:"""(?s:\\.|.)*?"{3,5}|'''(?s:.*?)'{3,5}|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|[\w.+-]+)(\s*[:=])?`)

// serverKeys hold servers in a document that is about other things too.
var serverKeys = []string{"mcpServers", "mcp_servers", "mcp-servers", "context_servers", "mcp"}

// HeaderVariables is the key of a server's table whose values are the names of variables, whatever their own keys say.
const HeaderVariables = "env_http_headers"

// NamesServers reports whether a document may declare servers. It is much cheaper than a search.
func NamesServers(document string) bool {
	return slices.ContainsFunc(serverKeys, func(key string) bool {
		return strings.Contains(document, `"`+key+`"`) || strings.Contains(document, "["+key) || strings.Contains(document, key+" =")
	})
}

// RemoveFromSettings is Remove for every text of a JSON or TOML document. Stubs stay, and all else keeps its bytes.
// With serversOnly, it looks only below the keys that declare servers.
func RemoveFromSettings(document string, serversOnly bool) (string, []Found) {
	r := &remover{variableFor: func(found Found) string {
		if found.IsStub() {
			return ""
		}
		return VariableName(found.Name)
	}}
	return r.document(document, serversOnly), r.found
}

// deepest bounds how far documents inside values and comments are followed.
const deepest = 4

// level is an open list or object.
type level struct {
	// listName is the key of a list, which is used as the name of each item.
	listName  string
	inServers bool
}

func (r *remover) document(text string, serversOnly bool) string {
	if r.depth == deepest {
		return text
	}
	r.depth++
	defer func() { r.depth-- }()
	name, levels := "", []level{{inServers: !serversOnly}}
	return replace(text, token, func(groups []string) string {
		written, open := groups[0], levels[len(levels)-1]
		switch {
		case written == "[" || written == "{":
			inner := level{inServers: name != HeaderVariables && (open.inServers || slices.Contains(serverKeys, name))}
			if written == "[" {
				inner.listName = name
			}
			name, levels = inner.listName, append(levels, inner)
		case written == "]" || written == "}":
			levels = levels[:max(len(levels)-1, 1)]
			name = levels[len(levels)-1].listName
		case groups[1] != "":
			name, _ = decode(strings.TrimSuffix(written, groups[1]))
		case !open.inServers:
		case written[0] == '#' || written[0] == '/':
			// People comment an old key out.
			comment := strings.TrimLeft(written, "#/* ")
			return strings.TrimSuffix(written, comment) + r.setting("", r.document(comment, false))
		default:
			value, isString := decode(written)
			clean := value
			if isString || strings.Trim(value, "0123456789") == "" {
				clean = r.setting(name, value)
			}
			if name = FlagBefore([]string{value, ""}, 1); name == "" {
				name = open.listName
			}
			if clean != value {
				return encode(clean)
			}
		}
		return written
	})
}

// decode returns the text of a string in JSON or TOML, and a bare word as it is.
func decode(written string) (text string, isString bool) {
	if written[0] != '"' && written[0] != '\'' {
		return written, false
	}
	if json.Unmarshal([]byte(written), &text) == nil {
		return text, true
	}
	var table struct{ Text string }
	if toml.Unmarshal([]byte("Text = "+written), &table) == nil {
		return table.Text, true
	}
	return strings.Trim(written, written[:1]), true
}

// encode writes a string that JSON and TOML both read.
func encode(text string) string {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // A string always encodes.
	return strings.TrimSuffix(out.String(), "\n")
}
