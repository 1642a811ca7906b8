package adapt

import (
	"math/rand/v2"
	"strings"
	"testing"

	"dshgen/generator/internal/dialect"
)

// randomCommands returns one run's input, with many commands made of the given pieces.
func randomCommands(t *testing.T, dialectName string, pieces ...string) Input {
	in := port{dialect: dialectName}.input(t)
	random := rand.New(rand.NewPCG(7, 7))
	for range 300 {
		var body strings.Builder
		for range 1 + random.IntN(30) {
			body.WriteString(pieces[random.IntN(len(pieces))])
		}
		in.Inventory.Documents = append(in.Inventory.Documents, dialect.Document{Kind: dialect.Command, Path: "random.md", Body: body.String()})
	}
	return in
}

var neutralPieces = []string{
	"Read it", "Write it", " ", "\n", "\n\n", "`", "```", "> ", "- ", "# ", "|", "](", ")", "\\ ", "'", "\"", "字", "$&", "$$ ", "$1.50",
	"{{", "gen:", "root}}", "{{gen:input}}", "{{gen:open}}", "<<root>>", " https://a.io/WebFetch ",
}

func TestTextWithoutUpstreamTokensArrivesUnchanged(t *testing.T) {
	for _, name := range []string{"claude", "cursor", "codex", "gemini", "skills"} {
		result, _ := Run(randomCommands(t, name, neutralPieces...))
		for _, document := range result.Documents {
			if got := filled(document.Text, "ROOT", "INPUT"); got != document.Body {
				t.Fatalf("%s: %q became %q", name, document.Body, got)
			}
		}
	}
}

func TestEveryInputAndRootIsFilledOnce(t *testing.T) {
	const input = "<$& $$ $1 $ARGUMENTS {{gen:root}}>"
	result, _ := Run(randomCommands(t, "claude", append([]string{"${ARGUMENTS}", "${CLAUDE_PLUGIN_ROOT}", "sh "}, neutralPieces...)...))
	for _, document := range result.Documents {
		got := filled(document.Text, "/ROOT", input)
		if strings.Count(got, input) != strings.Count(document.Body, "${ARGUMENTS}") ||
			strings.Count(got, "/ROOT/payload") != strings.Count(document.Body, "${CLAUDE_PLUGIN_ROOT}") || strings.Contains(got, "\x00") {
			t.Fatalf("%q became %q", document.Body, got)
		}
	}
}
