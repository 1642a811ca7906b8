// Package scrub takes the credentials in upstream's server settings out of the files that ship,
// whether or not the spec mounts those servers, and checks that the finished package holds none.
package scrub

import (
	"io"
	"maps"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/secret"
)

// Run gives the text of every payload file that ships changed: by adapting, by this stage, or by both.
func (f Findings) Run(payload fileset.Set, adapted *adapt.Result) (texts map[string]string, problems diag.List) {
	texts, problems = map[string]string{}, slices.Clone(f.unhidden)
	maps.Copy(texts, adapted.Files)
	for _, file := range payload {
		serversOnly, isSettings := f.serversOnly[file.Path]
		if !isSettings && !f.Keys.HasUnmistakable() || file.Size > limit.DocumentBytes {
			continue
		}
		before, isAdapted := texts[file.Path]
		if !isAdapted {
			before = textOf(file)
		}
		after := before
		if isSettings {
			after, _ = secret.RemoveFromSettings(after, serversOnly)
		}
		// Changing a binary file would break it, so a credential in one is left for Check to refuse.
		if !strings.Contains(after, "\x00") {
			after = f.Keys.Redact(after)
		}
		if after != before {
			texts[file.Path] = after
			problems.Add(diag.Notef(diag.MCPSecret, diag.Pos{File: file.Path}, "this file holds a credential, which is taken out of the package's copy"))
		}
	}
	for _, d := range adapted.Documents {
		if key, _ := f.Keys.Find(strings.NewReader(wholeText(d))); key != nil {
			problems.Add(diag.Errorf(diag.MCPSecret, d.At, "%s repeats a credential of %s, which would go into the package", d.Path, key.File).
				WithHint("take it out with a rule or an override, or exclude the %s", d.Kind))
		}
	}
	return texts, problems
}

func wholeText(d adapt.Document) string {
	texts := []string{d.Description, d.Hint, d.Text}
	for _, part := range d.Parts {
		texts = append(texts, string(part.Data))
	}
	return strings.Join(texts, "\n")
}

// Check searches a finished package, names and contents, for the credentials. It is the one check that no stage can get
// around.
func Check(files fileset.Set, keys secret.Keys) (problems diag.List) {
	if !keys.HasUnmistakable() {
		return nil
	}
	for _, file := range files {
		key, err := keyIn(file, keys)
		if problems.Add(diag.From(err)...); key != nil {
			problems.Add(diag.Errorf(diag.MCPSecret, diag.Pos{File: key.File}, "the %s in this file would also go into the package, in %s", key.Name, file.Path).
				WithHint("take the copy out at its source, or leave out what holds it, with payload.exclude, hooks.exclude, mcp.use or lsp"))
		}
	}
	return problems
}

func keyIn(file fileset.File, keys secret.Keys) (*secret.Key, error) {
	content, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return keys.Find(io.MultiReader(strings.NewReader(file.Path+" "), content))
}
