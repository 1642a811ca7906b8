package scaffold

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/source"
)

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying)(\.md|\.txt)?$`)

// recogniseLicence gives the SPDX name of the nearest licence file, or "" for a text that it does not know.
// The package then points at that text, which is never wrong.
func recogniseLicence(src *source.Source) string {
	text, found := licenceIn(src.Plugin, ".")
	for dir := path.Clean(src.Dir); !found && dir != "."; dir = path.Dir(dir) {
		text, found = licenceIn(src.Outer, path.Dir(dir))
	}
	return spdxName(text)
}

func licenceIn(tree *source.Tree, dir string) (string, bool) {
	for _, file := range tree.Files {
		if path.Dir(file.Path) == dir && licenceFile.MatchString(path.Base(file.Path)) {
			text, _ := tree.Text(file.Path) // An unreadable text is an unknown one.
			return text, true
		}
	}
	return "", false
}

func spdxName(text string) string {
	// Only the opening counts: licences name one another further down.
	const opening = 600
	text = strings.ToLower(oneLine(text))
	if strings.Contains(text, "commons clause") {
		return ""
	}
	text = text[:min(len(text), opening)]
	for _, known := range [][]string{
		{"MIT", "permission is hereby granted, free of charge", "without restriction"},
		{"ISC", "permission to use, copy, modify, and/or distribute this software", "provided that"},
		{"Apache-2.0", "apache license", "version 2.0"},
		{"MPL-2.0", "mozilla public license", "version 2.0"},
		{"Unlicense", "free and unencumbered software"},
		{"CC0-1.0", "cc0 1.0 universal"},
		{"CC-BY-4.0", "attribution 4.0 international"},
		{"CC-BY-SA-4.0", "attribution-sharealike 4.0 international"},
		{"CC-BY-NC-4.0", "attribution-noncommercial 4.0 international"},
		{"CC-BY-NC-SA-4.0", "attribution-noncommercial-sharealike 4.0 international"},
	} {
		if !slices.ContainsFunc(known[1:], func(phrase string) bool { return !strings.Contains(text, phrase) }) {
			return known[0]
		}
	}
	return ""
}
