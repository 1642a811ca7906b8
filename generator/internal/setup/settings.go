package setup

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/pelletier/go-toml/v2"
	"github.com/tailscale/hujson"

	"dshgen/generator/internal/charset"
	"dshgen/generator/internal/diag"
)

// largestSettings is far above the size of a program's state with years of history in it.
const largestSettings = 256 << 20

// table is a JSON object or a TOML table. Its accessors give nothing for a value of another shape.
type table map[string]any

type settingsFile struct {
	table
	name    string
	damaged bool
}

// layers are files that apply together, the one that wins last.
type layers []*settingsFile

func (l layers) damaged() bool {
	return slices.ContainsFunc(l, func(file *settingsFile) bool { return file.damaged })
}

// get returns the value that wins.
func (l layers) get(key string) (value any) {
	for _, file := range l {
		if own := file.get(key); own != nil {
			value = own
		}
	}
	return value
}

// merged joins the tables under a key.
func (l layers) merged(key string) table {
	all := table{}
	for _, file := range l {
		maps.Copy(all, asTable(file.get(key)))
	}
	return all
}

// texts joins the lists under the keys.
func (l layers) texts(keys ...string) (all []string) {
	for _, file := range l {
		for _, key := range keys {
			all = append(all, asTexts(file.get(key))...)
		}
	}
	return all
}

func (t table) get(key string) any {
	var value any = map[string]any(t)
	for step := range strings.SplitSeq(key, ".") {
		value = asTable(value)[step]
	}
	return value
}

func (t table) text(key string) string {
	text, _ := t.get(key).(string)
	return text
}

func (t table) keys() []string { return slices.Sorted(maps.Keys(t)) }

func asTable(value any) table {
	members, _ := value.(map[string]any)
	return members
}

// asList gives any value but a list as a list of one.
func asList(value any) []any {
	if items, ok := value.([]any); ok || value == nil {
		return items
	}
	return []any{value}
}

func asTexts(value any) (texts []string) {
	for _, item := range asList(value) {
		if text, ok := item.(string); ok {
			texts = append(texts, text)
		}
	}
	return texts
}

func (r *reader) layers(p place, names []string) layers {
	found := make(layers, len(names))
	for i, name := range names {
		found[i] = r.settings(p, p.path(name))
	}
	return found
}

// projectState is what the user's own files say about a project.
func (r *reader) projectState(p place) (found layers) {
	if !p.project {
		return nil
	}
	for _, file := range r.layers(p.user(), p.host.Home.User.State) {
		section := *file
		section.table = nil
		for folder, value := range asTable(file.get(p.host.Home.Keys.Projects)) {
			if sameFile(folder, p.parent()) {
				section.table = asTable(value)
			}
		}
		found = append(found, &section)
	}
	return found
}

// settings reads a file once. One that is not there is empty.
func (r *reader) settings(p place, name string) *settingsFile {
	if file, ok := r.files[name]; ok {
		return file
	}
	file := &settingsFile{name: name}
	r.files[name] = file
	text, ok := r.text(name)
	if file.damaged = !ok; strings.TrimSpace(text) == "" {
		return file
	}
	parse := parseJSON
	if filepath.Ext(name) == ".toml" {
		parse = parseTOML
	}
	var at diag.Pos
	var err error
	if file.table, at, err = parse(diag.NewLines(name, text), text); err == nil {
		return file
	}
	at.File, at.Text = name, "" // The line may hold a credential.
	if standard, lenientErr := hujson.Standardize([]byte(text + "\n")); lenientErr == nil && json.Unmarshal(standard, &file.table) == nil {
		if !p.host.Home.LenientJSON {
			r.problems.Add(diag.Warnf(diag.ImportSettings, at, "this is not valid JSON, and was read without its comments and trailing commas").
				WithHint("take them out, as %s may ignore the whole file", p.host.Home.Title))
		}
		return file
	}
	file.table, file.damaged = nil, true
	r.problems.Add(diag.Errorf(diag.ImportSettings, at, "this file is damaged, so nothing in it is imported: %v", err).WithHint(mendHint))
	return file
}

const mendHint = "mend it, and run gen import again"

// text reads a file as its user saved it. It reports false if the file is there and cannot be read.
func (r *reader) text(name string) (string, bool) {
	info, err := os.Stat(name)
	var data []byte
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return "", true
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("it is not a file")
	case info.Size() > largestSettings:
		err = errors.New("it has more than 256 MiB")
	default:
		data, err = os.ReadFile(name)
	}
	if err != nil {
		r.problems.Add(diag.Errorf(diag.ImportSettings, diag.Pos{File: name}, "this cannot be read, so nothing in it is imported: %v", err).WithHint(mendHint))
		return "", false
	}
	text, err := charset.Decode(name, data)
	for _, problem := range diag.From(err) {
		problem.Text = ""
		r.problems.Add(problem)
	}
	return text, err == nil
}

func parseJSON(lines *diag.Lines, text string) (parsed table, at diag.Pos, err error) {
	err = json.Unmarshal([]byte(text), &parsed)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, lines.Offset(max(int(syntax.Offset)-1, 0)), err
	} else if err != nil {
		return nil, at, errors.New("it does not hold a JSON object")
	}
	return parsed, at, nil
}

func parseTOML(lines *diag.Lines, text string) (parsed table, at diag.Pos, err error) {
	err = toml.Unmarshal([]byte(text), (*map[string]any)(&parsed))
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		at = lines.At(syntax.Position())
	}
	return parsed, at, err
}
