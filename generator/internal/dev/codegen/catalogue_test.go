package main

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestAFaultyCatalogueIsRefused(t *testing.T) {
	const whole = "{meaning: m, example: e, fix: f}"
	for codes, want := range map[string]string{
		"{b: {meaning: m, example: e}}":             "b.yaml: b needs a meaning, an example and a fix",
		"{a: " + whole + "}":                        "b.yaml: a is also in a.yaml",
		"{Bad_Name: " + whole + "}":                 "lower-case words",
		"{b: {meaning: m, example: e, mend: what}}": `unknown field "mend"`,
	} {
		_, err := readCatalogue(fstest.MapFS{
			"a.yaml": {Data: []byte("{title: A, codes: {a: " + whole + "}}")},
			"b.yaml": {Data: []byte("{title: B, codes: " + codes + "}")},
		})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", codes, err)
		}
	}
}
