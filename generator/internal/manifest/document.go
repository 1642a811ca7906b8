package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
)

// document is anyone's package.json. A field that takes several forms is left untyped.
type document struct {
	Name    string `json:"name"`
	Version string `json:"version"`

	Main    string    `json:"main"`
	Types   string    `json:"types"`
	Icon    string    `json:"icon"`
	Exports any       `json:"exports"`
	Bin     any       `json:"bin"`
	Files   *[]string `json:"files"`

	Scripts              map[string]string   `json:"scripts"`
	Dependencies         map[string]string   `json:"dependencies"`
	OptionalDependencies map[string]string   `json:"optionalDependencies"`
	PeerDependencies     map[string]string   `json:"peerDependencies"`
	PeerDependenciesMeta map[string]peerMeta `json:"peerDependenciesMeta"`

	Engines engines `json:"engines"`
	DSH     struct {
		Bundle struct {
			Patch any `json:"patch"`
		} `json:"bundle"`
		Client  *clientField `json:"client"`
		Engines engines      `json:"engines"`
	} `json:"dsh"`

	text  []byte
	lines *diag.Lines
}

func parseDocument(file string, text []byte) (*document, diag.List) {
	text = bytes.TrimPrefix(text, []byte("\uFEFF"))
	doc := &document{text: text, lines: diag.NewLines(file, string(text))}
	err := json.Unmarshal(text, doc)
	if err == nil {
		return doc, nil
	}
	at, message := diag.Pos{File: file}, err.Error()
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at = doc.lines.Offset(int(syntax.Offset) - 1)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		at = doc.lines.Offset(int(mistyped.Offset) - 1)
		message = fmt.Sprintf("unexpected %s in %q", mistyped.Value, mistyped.Field)
	}
	return nil, diag.List{diag.Errorf(diag.ManifestSyntax, at, "%s is not a valid manifest: %s", PackageFile, message).
		WithHint("mend the JSON at this place")}
}

// at returns the place of a nested key, or of its nearest parent.
func (d *document) at(keys ...string) diag.Pos {
	decoder := json.NewDecoder(bytes.NewReader(d.text))
	place := d.lines.Offset(0)
	for _, key := range keys {
		if !seek(decoder, key) {
			break
		}
		closingQuote := int(decoder.InputOffset()) - 1
		place = d.lines.Offset(bytes.LastIndexByte(d.text[:closingQuote], '"'))
	}
	return place
}

// seek enters the object that comes next, and stops after the given key.
func seek(decoder *json.Decoder, key string) bool {
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return false
	}
	for decoder.More() {
		if name, _ := decoder.Token(); name == key {
			return true
		}
		if decoder.Decode(new(json.RawMessage)) != nil {
			break
		}
	}
	return false
}

// exported returns the files that a subpath, such as "." or "./client", may resolve to.
func (d *document) exported(subpath string) []string {
	subpaths, _ := d.Exports.(map[string]any)
	if !slices.ContainsFunc(sortedKeys(subpaths), func(key string) bool { return strings.HasPrefix(key, ".") }) {
		subpaths = map[string]any{".": d.Exports}
	}
	if target, ok := subpaths[subpath]; ok {
		return leaves(target)
	}
	var files []string
	for _, pattern := range sortedKeys(subpaths) {
		before, after, wild := strings.Cut(pattern, "*")
		rest, starts := strings.CutPrefix(subpath, before)
		if middle, ends := strings.CutSuffix(rest, after); wild && starts && ends {
			for _, target := range leaves(subpaths[pattern]) {
				files = append(files, strings.ReplaceAll(target, "*", middle))
			}
		}
	}
	return files
}

// leaves returns the strings in a JSON value.
func leaves(value any) []string {
	var found []string
	switch value := value.(type) {
	case string:
		found = append(found, value)
	case []any:
		for _, item := range value {
			found = append(found, leaves(item)...)
		}
	case map[string]any:
		for _, key := range sortedKeys(value) {
			found = append(found, leaves(value[key])...)
		}
	}
	return found
}

func sortedKeys[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }
