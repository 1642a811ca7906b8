package markdown

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRegions(t *testing.T) {
	names := map[Region]string{Code: "code", Fence: "fence", Link: "link", URL: "url"}
	for text, want := range map[string][]string{
		"a `b` c ``d ` e``":                     {"code b", "code d ` e"},
		"a `b\nc` d":                            {"code b\nc"},
		"- a ` b\n- c `d`":                      {"code d"},
		"| a ` |\n| `b` |":                      {"code b"},
		"\\`a\\` b":                             nil,
		"    indented `a`":                      {"code a"},
		"1. x\n\n       ```sh\n  a\n  ```\n`b`": {"fence ```sh\n  a\n  ```", "code b"},
		"````md\n```\na\n```\n````":             {"fence ````md\n```\na\n```\n````"},
		"> ```\n> a\n`b`":                       {"fence ```\n> a", "code b"},
		"~~~\nnever closed":                     {"fence ~~~\nnever closed"},
		"```a``` b":                             {"code a"},
		"[a](b(1).md \"t\") ![c](<d e.png>)":    {"link b(1).md", "link d e.png"},
		"[a]: b.md\n[c]: two words\nx[d]: e":    {"link b.md"},
		"see https://a.b/c. `ftp://d`":          {"code ftp://d", "url https://a.b/c", "url ftp://d"},
	} {
		layout := Parse(text)
		var got []string
		for _, span := range append(layout.Spans, layout.URLs...) {
			got = append(got, names[span.Region]+" "+text[span.Start:span.End])
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q:\n%s", text, diff)
		}
	}
}

func TestSections(t *testing.T) {
	text := "# A\n## B ##\n```\n# comment\n```\n### C#\n#tag\n## D\n"
	layout := Parse(text)
	var got []string
	for i, heading := range layout.Headings {
		got = append(got, fmt.Sprint(heading.Title, " ", strings.Count(text[heading.Start:layout.SectionEnd(i)], "\n")))
	}
	if diff := cmp.Diff([]string{"A 8", "B 6", "C# 2", "D 1"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestHeadings(t *testing.T) {
	for text, want := range map[string][]string{
		"# A\n\n    # comment\n\t# comment\n   ## B\n#\tC": {"1 A", "2 B", "1 C"},
		"A\n===\ntext\n\nB\nand C\n--- \nD\n-":             {"1 A", "2 B and C", "2 D"},
		"```\nx\n```\nA\n=\n\n---\nB\n---":                 {"1 A", "2 B"},
		"# A\n---\ntext\n\n---\n***\n---":                  {"1 A"},
		"- item\n---\n- item\nlazy\n---\n> quote\n---":     nil,
		"- item\n\n  more\n---":                            nil,
		"| a |\n---\n\n</example>\n---\n\n    code\n---":   nil,
		"text\n    ---\n\ntext\n- - -\n\ntext\n=-=":        nil,
	} {
		var got []string
		for _, heading := range Parse(text).Headings {
			got = append(got, fmt.Sprint(heading.Level, " ", heading.Title))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q:\n%s", text, diff)
		}
	}
}

func TestBodyStart(t *testing.T) {
	for text, want := range map[string]string{"---\na: b\n---\nc": "c", "---\n---": "", "---\nc": "---\nc", "c": "c", "": ""} {
		if got := text[BodyStart(text):]; got != want {
			t.Errorf("the body of %q is %q, want %q", text, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("# a\n`b` [c](<d>) \\\n> ```x\n[e]: f://g\n")
	f.Add("a\nb\n===\n- c\n\n  d\n---\n    # e\n")
	f.Fuzz(func(t *testing.T, text string) {
		layout, end := Parse(text), 0
		for _, heading := range layout.Headings {
			alone := Parse(text[heading.Start:heading.End]).Headings
			if heading.Start < end || len(alone) != 1 || alone[0].Title != heading.Title {
				t.Fatalf("heading %v follows offset %d, and alone it is %v", heading, end, alone)
			}
			end = heading.End
		}
		end = 0
		for _, span := range layout.Spans {
			if span.Start < end || span.End < span.Start || span.End > len(text) {
				t.Fatalf("span %v follows offset %d", span, end)
			}
			end = span.End
		}
	})
}
