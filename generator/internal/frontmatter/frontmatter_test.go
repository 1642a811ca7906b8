package frontmatter

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/diag"
)

type texts = map[string]string

var headers = []struct {
	name, header string
	want         texts
	// warnings are "code:line".
	warnings []string
}{
	{"plain", "name: a\ndescription: Does a.", texts{"name": "a", "description": "Does a."}, nil},
	{"quoted", `description: "Say \"hi\": twice"` + "\nname: 'it''s'", texts{"name": "it's", "description": `Say "hi": twice`}, nil},
	{"folded", "description: >-\n  One\n  two.\nname: a", texts{"name": "a", "description": "One two."}, nil},
	{"literal", "description: |\n  One\n  two.", texts{"description": "One\ntwo."}, nil},
	{"numbers keep their spelling", "version: 1.10\nname: 007", texts{"version": "1.10", "name": "007"}, nil},
	{"comment", "# about\nname: a # short", texts{"name": "a"}, nil},
	{"alias", "name: &n a\ndescription: *n", texts{"name": "a", "description": "a"}, nil},
	{"empty", "", texts{}, nil},
	{"unquoted colon", "name: a\ndescription: Tidy up: fast\norigin: x", texts{"name": "a", "description": "Tidy up: fast", "origin": "x"}, []string{"frontmatter-syntax:3"}},
	{
		"unindented continuation", "description: Use it. Examples:\nContext: a bug\nuser: \"hi\"\n<b>so</b>\nnote: this\nmodel: opus",
		texts{"description": "Use it. Examples:\nContext: a bug\nuser: \"hi\"\n<b>so</b>\nnote: this", "model": "opus"}, []string{"frontmatter-syntax:2"},
	},
	{"one bad line costs no block scalar", "description: >\n  One\n  two.\nname: a: b", texts{"description": "One two.", "name": "a: b"}, []string{"frontmatter-syntax:5"}},
	{"hint like a list", "argument-hint: [env]", texts{"argument-hint": "[env]"}, nil},
	{"hint of two brackets", "argument-hint: [env] [tag]\nname: a", texts{"argument-hint": "[env] [tag]", "name": "a"}, nil},
	{"hint like a mapping", "argument-hint: {env}", texts{"argument-hint": "{env}"}, nil},
	{"description in brackets", "description: [beta] Tidy", texts{"description": "[beta] Tidy"}, []string{"frontmatter-syntax:2"}},
	{"unquoted globs", "globs: *.ts,*.tsx\nalwaysApply: false", texts{"globs": "*.ts,*.tsx", "alwaysApply": "false"}, nil},
	{"hash in a description", "description: Fixes #12 and more", texts{"description": "Fixes #12 and more"}, []string{"frontmatter-syntax:2"}},
	{"quotes inside quotes", `description: "Say "hi" twice"`, texts{"description": `Say "hi" twice`}, []string{"frontmatter-syntax:2"}},
	{"no space after the colon", "name:a\ndisable-model-invocation:true", texts{"name": "a", "disable-model-invocation": "true"}, []string{"frontmatter-syntax:2", "frontmatter-syntax:3"}},
	{"full-width colon", "name: a\ndescription：整理: 快", texts{"name": "a", "description": "整理: 快"}, []string{"frontmatter-syntax:3"}},
	{"tab after the colon", "name:\ta", texts{"name": "a"}, nil},
	{"tab indent", "description: >\n\tOne\n\ttwo.\nname: a", texts{"description": "One\ntwo.", "name": "a"}, []string{"frontmatter-syntax:2"}},
	{"repeated key", "name: a\nname: b", texts{"name": "b"}, []string{"frontmatter-repeated-key:3"}},
}

func textsOf(fields Fields) texts {
	got := texts{}
	for _, field := range fields {
		got[field.Key] = field.Text
	}
	return got
}

func placed(problems diag.List) []string {
	var got []string
	for _, problem := range problems {
		got = append(got, fmt.Sprintf("%s:%d", problem.Code, problem.Line))
	}
	return got
}

func TestHeaders(t *testing.T) {
	for _, c := range headers {
		t.Run(c.name, func(t *testing.T) {
			document, problems := Parse("a.md", "---\n"+c.header+"\n---\nBody\n")
			if diff := cmp.Diff(c.want, textsOf(document.Fields)); diff != "" {
				t.Error(diff)
			}
			if diff := cmp.Diff(c.warnings, placed(problems)); diff != "" {
				t.Error(diff)
			}
			if want := 4 + strings.Count(c.header, "\n"); document.Body != "Body\n" || document.BodyLine != want {
				t.Errorf("body %q on line %d, want line %d", document.Body, document.BodyLine, want)
			}
		})
	}
}

func TestWhereTheBodyStarts(t *testing.T) {
	for _, c := range []struct {
		text, name, body string
		warnings         []string
	}{
		{"# Title\n---\nNote: a\n---\n", "", "# Title\n---\nNote: a\n---\n", nil},
		{"# Title\n---\nname: a\n---\nx", "a", "x", []string{"frontmatter-syntax:1"}},
		{"---\nA ruled line\n---\nmore\n", "", "---\nA ruled line\n---\nmore\n", nil},
		{"\n--- \nname: a\n---  \nx\n---\ny", "a", "x\n---\ny", nil},
		{"---\nname: a\n---", "a", "", nil},
		{"---\nname: a\n\n# Title\n", "a", "# Title\n", []string{"frontmatter-unclosed:1"}},
	} {
		document, problems := Parse("a.md", c.text)
		if document.Fields.Text("name") != c.name || document.Body != c.body || !cmp.Equal(placed(problems), c.warnings) {
			t.Errorf("%q gave %+v, %v", c.text, document, problems)
		}
	}
}

func TestWords(t *testing.T) {
	want := []string{"Read", "Bash(git log:*, git diff)"}
	for _, value := range []string{
		"Read, Bash(git log:*, git diff)",
		"Read Bash(git log:*, git diff)",
		`["Read", "Bash(git log:*, git diff)"]`,
		"[Read, Bash(git log:*, git diff)]",
		"\n  - Read\n  - Bash(git log:*, git diff)",
		"\n\t- Read\n\t- Bash(git log:*, git diff)",
		"Read, Bash (git log:*, git diff)",
	} {
		fields, _ := ParseYAML("a.md", "tools: "+value)
		if got := fields[0].Words(); !cmp.Equal(got, want) {
			t.Errorf("%q gave %q", value, got)
		}
	}
}

func TestHostileHeadersStaySmall(t *testing.T) {
	var bomb strings.Builder
	bomb.WriteString("name: a\nk0: &k0 [" + strings.Repeat("lol,", 9) + "]\n")
	for i := 1; i < 30; i++ {
		fmt.Fprintf(&bomb, "k%d: &k%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*k%d,", i-1), 9))
	}
	for _, header := range []string{
		bomb.String(),
		"name: a\nlong: &x " + strings.Repeat("x", 20_000) + "\nmany: [" + strings.Repeat("*x,", 10_000) + "]\n",
		"name: a\ndeep: " + strings.Repeat("[", 50_000) + "\n",
		"name: a\ndeep:\n  " + strings.Repeat("- ", 30_000) + "x\n",
	} {
		document, _ := Parse("a.md", "---\n"+header+"---\n")
		size := 0
		for _, field := range document.Fields {
			size += len(field.Text)
		}
		if document.Fields.Text("name") != "a" || size > 2*len(header) {
			t.Errorf("a header of %d bytes gave %d bytes and the name %q", len(header), size, document.Fields.Text("name"))
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range headers {
		f.Add("---\n" + c.header + "\n---\nBody\n")
	}
	f.Fuzz(func(t *testing.T, text string) {
		document, problems := Parse("a.md", text)
		head, ok := strings.CutSuffix(text, document.Body)
		if !ok || document.BodyLine != 1+strings.Count(head, "\n") || problems.Failed() {
			t.Fatalf("body %q on line %d: %v", document.Body, document.BodyLine, problems)
		}
		for _, field := range document.Fields {
			field.Words()
			if field.At.Line < 2 || field.At.Line > document.BodyLine {
				t.Fatalf("%q is placed on line %d", field.Key, field.At.Line)
			}
		}
	})
}
