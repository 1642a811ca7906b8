// Package render runs text templates, ours and a spec's, so that the same input gives the same text.
package render

import (
	"path"
	"strings"
	"text/template"

	"dshgen/templates"
)

// Builtin runs one of our templates, named by its path under templates/.
func Builtin(name string, data any) (string, error) {
	parsed, err := newTemplate(path.Base(name)).Funcs(markdownFunctions()).ParseFS(templates.FS, name)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = parsed.Execute(&out, data)
	return out.String(), err
}

func newTemplate(name string) *template.Template {
	return template.New(name).Option("missingkey=error").Funcs(repeatableFunctions())
}
