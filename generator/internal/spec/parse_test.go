package spec

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/goccy/go-yaml"
	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

const head = "spec: 1\npackage: {name: dsh-kit}\n"

func mustParse(t *testing.T, text string) *Spec {
	t.Helper()
	s, problems := Parse(Folder{}, []byte(text))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return s
}

func TestDefaults(t *testing.T) {
	s := mustParse(t, "spec: 1\npackage: {name: \"@acme/dsh-my.kit\"}\n")
	got := []any{s.Name, s.Package.Version, s.DSH, s.Announce.Value.Order, s.Announce.Given, s.RootVariable()}
	if diff := cmp.Diff([]any{"my-kit", "0.1.0", "0.1.0-rc.8", 40, false, "DSH_MY_KIT_ROOT"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestShortFormsAliasesAndSourceText(t *testing.T) {
	s := mustParse(t, `spec: 1
package: {name: kit, description: 1.10, title: {en: Kit, zh: 工具}}
requires: jq
commands: &shared {prefix: kit-, exclude: ./old/}
agents: {<<: *shared, prefix: role-}
host: {entry: host\index.ts}
`)
	got := []any{s.Package.Description.En, s.Package.Title.Zh, s.Requires, s.Agents.Prefix, s.Agents.Exclude, s.Host.Entry}
	if diff := cmp.Diff([]any{"1.10", "工具", []string{"jq"}, "role-", []string{"old"}, "host/index.ts"}, got); diff != "" {
		t.Error(diff)
	}
	if at := s.ValueAt("package", "title", "zh"); at.Line != 2 || at.Column != 62 {
		t.Errorf("the title is placed at %s", at.Location())
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	plain := "spec: 1\npackage:\n  name: kit\n  notice: |\n    Café\n    two\n"
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(plain)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, text := range map[string]string{
		"bom": "\uFEFF" + plain, "crlf": strings.ReplaceAll(plain, "\n", "\r\n"), "utf-16": string(wide), "marked": "---\n" + plain + "...\n",
	} {
		if got := mustParse(t, text).Package.Notice; got != "Café\ntwo\n" {
			t.Errorf("%s: notice is %q", name, got)
		}
	}
}

func TestEachSlipGivesOnePlacedError(t *testing.T) {
	var bomb strings.Builder
	bomb.WriteString(head + "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n")
	for n := range 6 {
		fmt.Fprintf(&bomb, "a%d: &a%[1]d [%sx]\n", n+1, strings.Repeat(fmt.Sprintf("*a%d, ", n), 9))
	}
	for _, c := range []struct{ text, code, place, says string }{
		{head + "skils: {}\n", "spec-unknown-key", "3:1", `did you mean "skills"?`},
		{"spec: 1\npackage:\n  nane: kit\n", "spec-unknown-key", "3:3", `did you mean "name"?`},
		{"package: {name: kit}\n", "spec-missing-key", "1:1", "add spec:"},
		{"spec: 2\npackage: {name: kit}\nfuture: true\n", "spec-format", "1:7", "upgrade gen"},
		{"spec: one\npackage: {name: kit}\n", "spec-type", "1:7", "whole number"},
		{"spec: 1\npackage: {name: kit, version: 1.10}\n", "spec-value", "2:31", `"1.10"`},
		{"spec: 1\npackage: {name: My Kit}\n", "spec-value", "2:17", "lower-case"},
		{head + "status: yes\n", "spec-type", "3:9", "true or false"},
		{head + "skills: {invocation: usr}\n", "spec-value", "3:22", `did you mean "user"?`},
		{head + "host: {entry: ../x.ts}\n", "spec-value", "3:15", "leaves its folder"},
		{head + "protect: [\"a[\"]\n", "spec-value", "3:11", "not a glob"},
		{head + "protect:\n  - *.md\n", "spec-syntax", "4:5", "in quotes"},
		{"spec: 1\npackage:\n\tname: kit\n", "spec-syntax", "3:1", "tab"},
		{head + "status: true\nstatus: false\n", "spec-syntax", "4:1", "keep one"},
		{head + "---\nspec: 1\n", "spec-syntax", "4:5", "second YAML document"},
		{head + "name: caf\xe9\n", "text-encoding", "3:10", "UTF-8"},
		{head + "requires: " + strings.Repeat("[", 5000), "limit-nesting", "3:42", "deep"},
		{bomb.String(), "limit-aliases", "8:9", "aliases"},
	} {
		s, problems := Parse(Folder{}, []byte(c.text))
		if s != nil || len(problems) != 1 {
			t.Errorf("%.80q gave %v", c.text, problems)
			continue
		}
		got := problems[0]
		if got.Code != c.code || got.Location() != "port.yaml:"+c.place || got.Text == "" || !strings.Contains(got.Message+got.Hint, c.says) {
			t.Errorf("%.80q gave %v (%s), want %s at %s saying %q", c.text, got, got.Hint, c.code, c.place, c.says)
		}
	}
}

func TestAllProblemsComeAtOnce(t *testing.T) {
	if _, problems := Parse(Folder{}, []byte("spec: 1\npackage: {name: A, version: x}\nstatus: 3\nnope: 1\n")); len(problems) != 4 {
		t.Errorf("got %v", problems)
	}
}

func TestSchemaAgreesWithTheDecoder(t *testing.T) {
	data, err := Schema()
	if err != nil {
		t.Fatal(err)
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("port.json", document); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("port.json")
	for text, valid := range map[string]bool{
		head + "requires: jq\nannounce: false\nskills: {rename: {a: b}}\n": true,
		head + "announce: {order: 3}\nagents: {delegate: true}\n":          true,
		head + "skils: {}\n":                 false,
		head + "skills: {invocation: usr}\n": false,
		"spec: 1\n":                          false,
	} {
		asJSON, err := yaml.YAMLToJSON([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		var value any
		if err := json.Unmarshal(asJSON, &value); err != nil {
			t.Fatal(err)
		}
		s, _ := Parse(Folder{}, []byte(text))
		if verdict := schema.Validate(value); (verdict == nil) != valid || (s != nil) != valid {
			t.Errorf("%q: schema says %v, decoder accepts: %v", text, verdict, s != nil)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(head + "source: {git: x, commit: y}\nconfig:\n  a: {type: boolean, default: true}\n")
	f.Add(head + "skills: &a {rename: {a: b}}\ncommands: {<<: *a}\nannounce:\n  text: |\n    x\n")
	f.Fuzz(func(t *testing.T, text string) {
		s, problems := Parse(Folder{}, []byte(text))
		if (s == nil) != problems.Failed() {
			t.Fatalf("spec %v with problems %v", s, problems)
		}
		for _, problem := range problems {
			if problem.File == "" || problem.Hint == "" {
				t.Fatalf("%v names no place or no mend", problem)
			}
		}
	})
}
