package render

import (
	"testing"

	"dshgen/generator/internal/diag"
)

func onLine(number int) diag.Pos { return diag.Pos{File: "port.yaml", Line: number} }

func TestAuthored(t *testing.T) {
	data := map[string]any{"Commands": []string{"a", "b"}}
	for text, want := range map[string]string{
		`{{ .Commands | len }}: {{ join ", " .Commands | upper }}`: "2: A, B",
		`Use {{Title}} or {{}}{{range .Commands}}!{{end}}`:         "Use {{Title}} or {{}}!!",
	} {
		if got, err := Authored(text, data, onLine); err != nil || got != want {
			t.Errorf("%s gave %q, %v", text, got, err)
		}
	}
}

func TestAuthoredRefusals(t *testing.T) {
	for text, code := range map[string]string{
		"a\n{{ .Nope }}":                    "template",
		"a\n{{ if }}":                       "template",
		"a\n{{ env \"HOME\" }}":             "template",
		"a\n{{ now }}":                      "template",
		"a\n{{ randInt 1 9 }}":              "template",
		"a\n{{ repeat 9999999999 \"x\" }}":  "limit-template",
		"a\n{{ until 999999999 }}":          "limit-template",
		"{{ range 999999999999 }}{{ end }}": "limit-template",
		"a\n{{ $x := \"x\" }}{{ range 64 }}{{ $x = print $x $x }}{{ end }}": "limit-template",
		"a\n{{ $x := 1 }}{{ range 64 }}{{ $x = list $x $x }}{{ end }}":      "limit-template",
	} {
		_, err := Authored(text, map[string]any{}, onLine)
		problems := diag.From(err)
		if len(problems) != 1 || problems[0].Code != code || (text[0] == 'a' && problems[0].Line != 2) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	if got := Text("# a|b <img>\n[x](y) snake_case _c_"); got != `\# a\|b \<img> \[x](y) snake_case \_c\_` {
		t.Error(got)
	}
	if got := Cell("a`b|c"); got != "`` a`b\\|c ``" {
		t.Error(got)
	}
}
