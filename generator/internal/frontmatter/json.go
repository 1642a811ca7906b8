package frontmatter

import (
	"encoding/json"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
)

// JSON gives a header's mapping with all of its levels. It reports false for any other value, and for a mapping with an
// alias in it, which could grow without bound when written out.
func (f Field) JSON() (string, bool) {
	var value map[string]any
	if f.mapping == nil || len(ast.Filter(ast.AliasType, f.mapping)) > 0 || yaml.NodeToValue(f.mapping, &value) != nil {
		return "", false
	}
	text, err := json.Marshal(value)
	return string(text), err == nil
}
