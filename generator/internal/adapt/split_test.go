package adapt

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"dshgen/generator/internal/adapt/split"
)

func repeat(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

var pointer = regexp.MustCompile("This text goes on in `[^`]*?([^`/]+)`.*")

func TestLongSkillsLoseNothing(t *testing.T) {
	longRoot := "/" + strings.Repeat("p", split.LongestInstallPath-1)
	for name, body := range map[string]string{
		"sections":          repeat(60, "## Part %d\n\n"+strings.Repeat("Some words here. ", 110)+"\n\n"),
		"short lines":       repeat(20_000, "%d\n"),
		"one line":          repeat(30_000, "w%d "),
		"one word":          repeat(20_000, "字%d"),
		"one fence":         "```\n" + repeat(9_000, "# line %d\n") + "```\n",
		"paths, and little": repeat(80, "%d ${CLAUDE_PLUGIN_ROOT}\n"),
	} {
		result, _ := port{}.with(tidyFile, body).run(t)
		document := documentAt(t, result, tidyFile)
		if size := len(filled(document.Text, longRoot, "")) + len(longRoot); size > resultBytes-400 || len(document.Parts) == 0 {
			t.Fatalf("%s: the first of %d pieces has %d bytes", name, len(document.Parts)+1, size)
		}
		_, piece, _ := strings.Cut(filled(document.Text, "", ""), "\n\n")
		pieces := []string{piece}
		for _, part := range document.Parts {
			if next := pointer.FindStringSubmatch(piece); next == nil || "documents/skills/"+next[1] != part.Path {
				t.Errorf("%s: nothing leads to %s", name, part.Path)
			}
			piece = string(part.Data)
			checkSurvivesRead(t, name, piece)
			pieces = append(pieces, piece)
			if name == "sections" && !strings.HasPrefix(piece, "## Part") {
				t.Errorf("%s starts within a section", part.Path)
			}
		}
		got := strings.NewReplacer("/payload", "${CLAUDE_PLUGIN_ROOT}", "DSH_KIT_ROOT", "CLAUDE_PLUGIN_ROOT").Replace(pointer.ReplaceAllString(strings.Join(pieces, ""), ""))
		if strings.Join(strings.Fields(got), "") != strings.Join(strings.Fields(body), "") {
			t.Errorf("%s: the pieces do not add up to the body", name)
		}
	}
}

func checkSurvivesRead(t *testing.T, name, text string) {
	t.Helper()
	if len(text) > 51_200 || strings.Count(text, "\n") > 2_000 || !utf8.ValidString(text) || strings.Contains(text, "{{gen:") {
		t.Errorf("%s: read would spoil a part of %d bytes and %d lines", name, len(text), strings.Count(text, "\n"))
	}
	for line := range strings.SplitSeq(text, "\n") {
		if length := utf8.RuneCountInString(line); length > 2_000 {
			t.Errorf("%s: a line has %d characters", name, length)
		}
	}
}

func TestWhatTheUserInvokesIsNotSplit(t *testing.T) {
	body := repeat(20_000, "line %d\n")
	result, _ := port{spec: "skills: {invocation: user}"}.with(tidyFile, body).with(planFile, body).run(t)
	for _, file := range []string{tidyFile, planFile} {
		if document := documentAt(t, result, file); document.Parts != nil || strings.TrimSpace(document.Text) != strings.TrimSpace(body) {
			t.Errorf("%s was split", file)
		}
	}
}
