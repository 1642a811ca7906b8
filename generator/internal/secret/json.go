package secret

import (
	"encoding/json"
	"regexp"
	"strings"
)

var jsonToken = regexp.MustCompile(`"(?:[^"\\]|\\.)*"(?:\s*:)?|[\[\]{}]`)

// RemoveFromJSON is Remove for every text of a JSON document. All else keeps its bytes.
func RemoveFromJSON(document string, variableFor func(name string) string) (string, []Found) {
	var found []Found
	name := ""
	document = jsonToken.ReplaceAllStringFunc(document, func(token string) string {
		var text string
		quoted, isKey := strings.CutSuffix(token, ":")
		if json.Unmarshal([]byte(quoted), &text) != nil {
			name = ""
			return token
		}
		if isKey {
			name = text
			return token
		}
		clean, taken := Remove(name, text, variableFor)
		name = FlagBefore([]string{text, ""}, 1)
		if len(taken) == 0 {
			return token
		}
		found = append(found, taken...)
		encoded, _ := json.Marshal(clean) // A string always encodes.
		return string(encoded)
	})
	return document, found
}
