package adapt

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const sections = "# Top\n\n## A\n\nold\n\n### Use\n\nx\n\n## B\n\n### Use\n\nTodoWrite\n"

func TestOverrides(t *testing.T) {
	for override, want := range map[string]string{
		`text: "All in <<dir>>, TodoWrite"`:   "All in /my kit/payload/skills/tidy, TodoWrite\n",
		`section: A, text: new`:               "# Top\n\n## A\n\nnew\n\n## B\n\n### Use\n\n`todo_write`\n",
		`section: "## A", with: a.md`:         "# Top\n\n## Ours\n`sh \"/my kit/payload/scripts/go.sh\"`\n\n## B\n\n### Use\n\n`todo_write`\n",
		`section: A, text: ""`:                "# Top\n\n## B\n\n### Use\n\n`todo_write`\n",
		`section: B > Use, text: "### Other"`: "# Top\n\n## A\n\nold\n\n### Use\n\nx\n\n## B\n\n### Other\n",
	} {
		port{
			spec:   "adapt: {overrides: {file: " + tidyFile + ", " + override + "}}",
			beside: files{"a.md": "## Ours\r\n`sh <<root>>/scripts/go.sh`\r\n"},
		}.checkBodies(t, tidyFile, map[string]string{sections: want})
	}
}

func TestDigestShowsWhenUpstreamMoves(t *testing.T) {
	withDigest := func(digest string) port {
		return port{spec: "adapt: {overrides: {file: " + tidyFile + ", section: A, text: new, digest: '" + digest + "'}}"}
	}
	_, problems := withDigest("").with(tidyFile, sections).run(t)
	if len(problems) != 1 || !strings.HasPrefix(problems[0].Hint, "add digest: ") {
		t.Fatal(problems)
	}
	pinned := withDigest(strings.TrimPrefix(problems[0].Hint, "add digest: "))
	for body, want := range map[string][]string{
		strings.Replace(sections, "TodoWrite", "elsewhere", 1): nil,
		strings.Replace(sections, "old", "newer", 1):           {"warning adapt-override-stale port.yaml:5"},
		strings.Replace(sections, "## A", "## Renamed", 1):     {"warning adapt-override-stale port.yaml:5"},
	} {
		_, problems := pinned.with(tidyFile, body).run(t)
		if diff := cmp.Diff(want, summary(problems)); diff != "" {
			t.Errorf("%q:\n%s", body, diff)
		}
	}
}

func TestBadOverrides(t *testing.T) {
	const tidy = "file: " + tidyFile
	for overrides, want := range map[string]string{
		"{" + tidy + "}":                        "needs exactly one of with and text",
		"{" + tidy + ", with: gone.md}":         "cannot read gone.md",
		"{" + tidy + ", with: typo.md}":         "typo.md:2: error[adapt-variable]: there is no variable <<rot>>",
		"{" + tidy + ", with: residue.md}":      `residue.md:3: warning[lint-residue]: ".claude"`,
		"{" + tidy + ", section: Use, text: a}": `has 2 sections titled "Use"`,
		"{file: scripts/go.sh, text: a}":        "is not a document",
		"{file: skills/tidi/SKILL.md, text: a}": "has no file skills/tidi/SKILL.md",

		"{" + tidy + ", section: Top, text: a}, {" + tidy + ", section: A, text: b}": "an earlier override replaces part",
	} {
		_, problems := port{
			spec:   "adapt: {overrides: [" + overrides + "]}",
			beside: files{"typo.md": "a\n<<rot>>\n", "residue.md": "\na\n~/.claude/settings.json\n"},
		}.with(tidyFile, sections).run(t)
		if !strings.Contains(problems.Error(), want) {
			t.Errorf("%s: no diagnostic says %q:\n%v", overrides, want, problems)
		}
	}
}

func TestAnOverrideFindsSectionsAsAReaderSeesThem(t *testing.T) {
	port{spec: "adapt: {overrides: {file: " + tidyFile + ", section: Set up, text: new}}"}.checkBodies(t, tidyFile, map[string]string{
		"Set up\n------\n\n    # comment\n    old\n\nUse\n---\nx\n": "Set up\n------\n\nnew\n\nUse\n---\nx\n",
	})
}
