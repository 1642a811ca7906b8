package dialect

import (
	"encoding/json"
	"errors"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/source"
)

// value is a JSON value that knows its place. Manifests give most keys in several shapes, so each
// accessor returns nothing for a value of another shape. The zero value is an absent one.
type value struct {
	raw string
	// key is its name in the object that holds it.
	key    string
	offset int
	// file is the path in the tree, and lines its text.
	file  string
	lines *diag.Lines
}

// readJSON reads a file that holds a JSON object.
func readJSON(tree *source.Tree, name string) (value, diag.List) {
	text, err := tree.Text(name)
	if err != nil {
		return value{}, diag.From(err)
	}
	lines := diag.NewLines(tree.Name(name), text)
	var raw json.RawMessage
	if err := json.Unmarshal([]byte(text), &raw); err != nil {
		offset := len(text)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = int(syntax.Offset) - 1
		}
		return value{}, diag.List{diag.Errorf(diag.DialectJSON, lines.Offset(offset), "this is not valid JSON: %v", err).
			WithHint("mend the file; JSON allows no comments and no trailing commas")}
	}
	root := value{raw: string(raw), offset: strings.Index(text, string(raw)), file: name, lines: lines}
	if root.isList() && len(root.items()) == 0 {
		return value{}, nil // Authors write [] for a file that has nothing to say yet.
	}
	if !root.isObject() {
		return value{}, diag.List{diag.Errorf(diag.DialectJSON, root.at(), "the file does not hold a JSON object").WithHint("put its keys between { and }")}
	}
	return root, nil
}

func (v value) exists() bool   { return v.raw != "" && v.raw != "null" }
func (v value) isObject() bool { return strings.HasPrefix(v.raw, "{") }
func (v value) isList() bool   { return strings.HasPrefix(v.raw, "[") }
func (v value) isString() bool { return strings.HasPrefix(v.raw, `"`) }

func (v value) at() diag.Pos {
	if v.lines == nil {
		return diag.Pos{}
	}
	return v.lines.Offset(v.offset)
}

// text returns a string's content, and a number or a boolean as it is spelled.
func (v value) text() string {
	if !v.exists() || v.isObject() || v.isList() {
		return ""
	}
	var text string
	if json.Unmarshal([]byte(v.raw), &text) != nil {
		return v.raw
	}
	return text
}

// get returns an object's member; of two with one key, the last.
func (v value) get(key string) value {
	var found value
	for _, member := range v.members() {
		if member.key == key {
			found = member
		}
	}
	return found
}

func (v value) members() []value {
	if !v.isObject() {
		return nil
	}
	return v.children()
}

// items returns a list's items, and any other value as a list of one.
func (v value) items() []value {
	switch {
	case v.isList():
		return v.children()
	case v.exists():
		return []value{v}
	}
	return nil
}

func (v value) children() []value {
	decoder := json.NewDecoder(strings.NewReader(v.raw))
	if _, err := decoder.Token(); err != nil {
		return nil
	}
	var children []value
	for decoder.More() {
		child := value{file: v.file, lines: v.lines}
		if v.isObject() {
			key, _ := decoder.Token() // readJSON has checked the syntax.
			child.key, _ = key.(string)
		}
		var raw json.RawMessage
		if decoder.Decode(&raw) != nil {
			break
		}
		child.raw, child.offset = string(raw), v.offset+int(decoder.InputOffset())-len(raw)
		children = append(children, child)
	}
	return children
}

func (v value) texts() []string {
	var texts []string
	for _, item := range v.items() {
		texts = append(texts, item.text())
	}
	return texts
}

func (v value) textMap() map[string]string {
	members := v.members()
	if len(members) == 0 {
		return nil
	}
	texts := make(map[string]string, len(members))
	for _, member := range members {
		texts[member.key] = member.text()
	}
	return texts
}

// keep adds the value to options under its key.
func (v value) keep(options *map[string]json.RawMessage) {
	if *options == nil {
		*options = map[string]json.RawMessage{}
	}
	(*options)[v.key] = json.RawMessage(v.raw)
}
