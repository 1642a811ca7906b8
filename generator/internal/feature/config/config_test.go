package config

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/feature/featuretest"
	"dshgen/generator/internal/spec"
)

// configInput has fields that start on line 4, a command /review, a guard, and a feature with a field of its own.
func configInput(t *testing.T, fields ...string) *feature.Input {
	t.Helper()
	in := featuretest.Input(t, "package: {name: dsh-kit}\nconfig:\n  "+strings.Join(fields, "\n  "), "0.1.0-rc.8", fstest.MapFS{})
	var review adapt.Document
	review.Name, review.Kind, review.Path, review.UserInvocable = "review", dialect.Command, "commands/review.md", true
	in.Adapted.Documents = []adapt.Document{review}
	in.Earlier = []feature.Part{
		{Name: "guard", Host: &feature.Code{}, Safety: true},
		{Name: "client", Client: &feature.Code{}},
		{Name: "skills", Host: &feature.Code{}},
		{Name: "announce", Host: &feature.Code{}, Config: spec.Map[spec.ConfigField]{
			{Key: "announce", Value: spec.ConfigField{Type: spec.BooleanField, Default: true, Switches: []string{"announce"}}},
		}},
	}
	return in
}

func TestConfigErrorsArePlaced(t *testing.T) {
	// A caret stands before the place of the error.
	for field, want := range map[string]string{
		`^2fast: {type: boolean}`:                            "config-name",
		`^toString: {type: string}`:                          "config-name",
		`a: {type: boolean, default: ^"yes"}`:                "config-default",
		`a: {type: integer, default: ^1.5}`:                  "config-default",
		`a: {type: number, default: ^.inf}`:                  "config-default",
		`a: {type: string, default: ^8080}`:                  "config-default",
		`a: {type: list, default: ^[x, 1]}`:                  "config-default",
		`a: {type: number, max: 2, default: ^3}`:             "config-default",
		`^a: {type: integer, min: 1}`:                        "config-default",
		`a: {type: enum, values: [low], default: ^lo}`:       "config-default",
		`a: {type: number, min: ^3, max: 2}`:                 "config-bounds",
		`a: {type: integer, min: ^0.5, default: 1}`:          "config-bounds",
		`a: {type: ^enum}`:                                   "config-values",
		`a: {type: enum, values: [x, ^x]}`:                   "config-values",
		`a: {type: string, ^min: 1}`:                         "config-key",
		`a: {type: secret, ^default: x}`:                     "config-key",
		`a: {type: string, variable: ^kit-a}`:                "config-variable",
		`a: {type: string, variable: ^DSH_HOME}`:             "config-variable",
		`a: {type: list, ^switches: [skills]}`:               "config-key",
		`a: {type: boolean, switches: [skills, ^skils]}`:     "config-switch",
		`a: {type: boolean, switches: [^client]}`:            "config-switch",
		`a: {type: boolean, live: true, switches: [^guard]}`: "config-switch",
		`a: {type: boolean, command: ^kit}`:                  "config-command",
		`a: {type: boolean, live: true, command: ^/kit}`:     "config-command",
		`a: {type: boolean, live: true, command: ^plan}`:     "config-command",
		`a: {type: boolean, live: true, command: ^review}`:   "config-command",
		`a: {type: boolean, live: true, command: ^first}`:    "config-command",
		`announce: {type: ^string}`:                          "config-type",
	} {
		before, after, _ := strings.Cut(field, "^")
		_, problems := Plan(configInput(t, "first: {type: boolean, live: true, command: first}", before+after))
		want = fmt.Sprintf("port.yaml:5:%d: error[%s]", len(before)+3, want)
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), want) || problems[0].Hint == "" {
			t.Errorf("%s: want %s with a hint, got:\n%v", field, want, problems)
		}
	}
}

func TestConfigDefaultsAndMerging(t *testing.T) {
	part, problems := Plan(configInput(t,
		"on: {type: boolean, switches: [guard, skills]}", "count: {type: integer}", "ratio: {type: number, default: -1}",
		"name: {type: string}", "mode: {type: enum, values: [a, b]}", "none: {type: list}", "one: {type: list, default: x}",
		"file: {type: path}", "announce: {type: boolean, live: true, switches: [skills]}",
	))
	defaults := map[string]any{}
	for _, field := range part.Fields {
		defaults[field.Name] = field.Default
	}
	want := map[string]any{
		"on": false, "count": 0.0, "ratio": -1.0, "name": "", "mode": "a", "none": []string{}, "one": []string{"x"}, "file": "", "announce": true,
	}
	if difference := cmp.Diff(want, defaults); difference != "" || len(problems) > 0 {
		t.Fatal(difference, problems)
	}
	if difference := cmp.Diff([]string{"skills", "announce"}, part.Fields[8].Switches); difference != "" {
		t.Error(difference)
	}
}

func TestConfigAddsACard(t *testing.T) {
	plain := configInput(t, "a: {type: boolean}")
	if part, _ := Plan(plain); part.Client == nil || len(part.Client.Data.(cardData).Fields) != 2 {
		t.Errorf("want a card with the fields that need a restart, got %+v", part)
	}
	plain.Spec.Config = nil
	if part, _ := Plan(plain); part.Host != nil || part.Client != nil {
		t.Error("the announcement's switch alone adds code")
	}
	part, _ := Plan(configInput(t, "a: {type: boolean, live: true, command: kit}"))
	if part.Host == nil || part.Client == nil || len(part.Host.Inject) > 0 || len(part.Promises.Commands) != 1 {
		t.Errorf("a live field gave %+v", part)
	}
}

func TestConfigReadmeTable(t *testing.T) {
	part, _ := Plan(configInput(t,
		`glob: {type: string, default: "a|<b>", description: "Takes *any* | text."}`,
		"tries: {type: integer, default: 1000000, min: 1, live: true}", "on: {type: boolean, live: true, command: kit}",
	))
	for _, row := range []string{
		"| `glob` | string | `\"a\\|<b>\"` | on restart | Takes \\*any\\* \\| text. |",
		"| `tries` | integer, at least 1 | `1000000` | live |",
		"| `on` | boolean | `false` | live; `/kit on\\|off\\|status` |",
	} {
		if !strings.Contains(part.Readme[0].Body, row) {
			t.Errorf("%s is missing from:\n%s", row, part.Readme[0].Body)
		}
	}
}
