package dialect

import (
	"encoding/json"
	"strings"
	"testing"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/source"
)

func FuzzJSONPlaces(f *testing.F) {
	f.Add("\uFEFF {\"é\": [1, {\"b\" : null}, \"\\u00e9\"],\r\n\t\"é\":{ }, \"c\": -1.0e3 }")
	f.Add("{\"a\": [1,]}")
	f.Fuzz(func(t *testing.T, data string) {
		tree := &source.Tree{Files: fileset.Set{fileset.Text("a.json", data)}}
		root, problems := readJSON(tree, "a.json")
		for _, problem := range problems {
			if problem.File == "" || problem.Hint == "" {
				t.Fatalf("%v names no place or no mend", problem)
			}
		}
		var check func(v value)
		check = func(v value) {
			at := v.at()
			firstLine, _, _ := strings.Cut(v.raw, "\n")
			if !json.Valid([]byte(v.raw)) || !strings.HasPrefix(string([]rune(at.Text)[at.Column-1:]), firstLine) {
				t.Fatalf("%s is placed at %d:%d of %q", v.raw, at.Line, at.Column, at.Text)
			}
			if v.isObject() || v.isList() {
				for _, child := range v.children() {
					check(child)
				}
			}
		}
		if root.exists() {
			check(root)
		}
	})
}
