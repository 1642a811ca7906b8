package adapt

import (
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/diag"
)

func TestShellLinesAreLeftToTheModelUnlessTheSpecRunsThem(t *testing.T) {
	port{}.checkBodies(t, planFile, map[string]string{
		"Status: !`git status`":                             "Status: (run first) `git status`",
		"!`${CLAUDE_PLUGIN_ROOT}/scripts/go.sh $ARGUMENTS`": "(run first) `\"/my kit/payload/scripts/go.sh\" «input-args»`",
		"  ```!\n  date\n  pwd\n  ```":                      "  (run first)\n```bash\ndate\npwd\n```",
	})
	port{spec: "shell: true", dialect: "cursor"}.checkBodies(t, planFile, map[string]string{"!`date`": "(run first) `date`"})
	result, _ := port{spec: "shell: true", upstream: files{planFile: "---\nshell: powershell\n---\n!`Get-Date`"}}.run(t)
	if text := documentAt(t, result, planFile).Text; !strings.HasSuffix(text, "(run first) `Get-Date`") {
		t.Errorf("a line for another shell became %q", text)
	}
}

func TestShellLines(t *testing.T) {
	port{spec: "shell: true\nadapt: {positional: from-0}"}.checkBodies(t, tidyFile, map[string]string{
		"A: !`date` !`pwd`.":                        "A: «run»date«end» «run»pwd«end».",
		"```json\n!`cat $0`\n```":                   "```json\n«run»cat «word-0-args»«end»\n```",
		"  ```!\n  date\n\n  pwd\n  ```\nNext":      "  «run»date\n\npwd«end»\nNext",
		"!`git log | grep x` !`grep x a | sort`":    "«search»git log | grep x«end» «run»grep x a | sort«end»",
		"!`cd $CLAUDE_PROJECT_DIR/a && tool @a.md`": "«run»cd \"«workspace-dq»/a\" && tool @a.md«end»",

		"!`x a$0 \"$0\" '$0' \"$(y $0)\"`":      "«run»x a«word-0-arg» \"«word-0-dq»\" '«word-0-sq»' \"$(y «word-0-args»)\"«end»",
		"!`A=$ARGUMENTS x`":                     "«run»A=«input-arg» x«end»",
		"!`x $(($0)) ${a:-$0} \"$$0\" # $0`":    "«run»x $((«word-0-plain»)) ${a:-«word-0-plain»} \"$«word-0-plain»\" # «word-0-plain»«end»",
		"!`[[ $0 -eq 1 ]]` !`x \"$0`":           "«run»[[ «word-0-plain» -eq 1 ]]«end» «run»x \"«word-0-plain»«end»",
		"```!\ncat <<'E'\n$ARGUMENTS\nE\n```":   "«run»cat <<'E'\n«input-rawdoc»\nE«end»",
		"```!\ncat <<E\nSay $ARGUMENTS\nE\n```": "«run»cat <<E\nSay «input-doc»\nE«end»",

		"`assert!` and `a` or `!` `b`. Go!`x` a:!`y` [!`z`] (!`w`)": same,
		"Never closed !`date": same,
	})
	port{spec: "shell: true", dialect: "gemini"}.checkBodies(t, planFile, map[string]string{
		"Hits:!{awk '{print $1}' {{args}} read_file}.": "Hits:«run»awk '{print $1}' «input-arg» read_file«end».",
		"!{ls ${extensionPath}${/}scripts}":            "«run»ls \"/my kit/payload/scripts\"«end»",
		"!{never closed":                               same,
	})
}

func TestMentions(t *testing.T) {
	port{}.checkBodies(t, planFile, map[string]string{
		"See @./notes.md, and (@$ARGUMENTS).":               "See «file»./notes.md«end», and («file»IN«end»).",
		"@pom.xml @Makefile @src/api/ @.env.example @说明.md": "«file»pom.xml«end» «file»Makefile«end» «file»src/api/«end» «file».env.example«end» «file»说明.md«end»",
		"@scope/pkg, @alice, a@b.md\n```\n@./notes.md\n```": same,
	})
}

func TestNamedArguments(t *testing.T) {
	body := "---\narguments: [issue, base-branch]\n---\n$issue $issue-fix ${issue}s $base-branch \\$issue $issues $other"
	result, _ := port{upstream: files{planFile: body}}.run(t)
	if got := filled(documentAt(t, result, planFile).Text, "", ""); got != "WORD0 WORD0-fix WORD0s WORD1 $issue $issues $other" {
		t.Error(got)
	}
}

func TestCodexsDoubledDollarIsNoInput(t *testing.T) {
	port{dialect: "codex", spec: "adapt: {positional: from-1}"}.checkBodies(t, planFile, map[string]string{"Pay $$5 to $1.": "Pay $5 to WORD0."})
}

func TestCodeKeepsItsOwnArguments(t *testing.T) {
	port{spec: "adapt: {positional: from-0}"}.checkBodies(t, tidyFile, map[string]string{
		"```bash\nf() { echo $1; }\nf $1\n```": "```bash\nf() { echo $1; }\nf WORD1\n```",

		"```sql\nSELECT $1\n```\n```sh\n#!/bin/sh\necho $1\n```": same,
		"`cd $(dirname \"$0\")` costs $2 per seat, or $1-10":     same,
	})
}

func TestUnfilledPlaceholdersAreReported(t *testing.T) {
	for _, c := range []struct {
		file, body string
		reported   bool
	}{
		{tidyFile, "Move $0 to $1.", true},
		{planFile, "```bash\ngh issue view $1\n```", true},
		{tidyFile, "!`cat $1`", true},
		{tidyFile, "In ${user_config.region}.", true},
		{tidyFile, "```bash\necho $1\n```", false},
		{planFile, "It costs $1.50. `awk '{print $1}'` \\$1", false},
	} {
		_, problems := port{}.with(c.file, c.body).run(t)
		if slices.ContainsFunc(problems, diag.LintPlaceholder.Matches) != c.reported {
			t.Errorf("%q gives %v", c.body, problems)
		}
	}
}

func TestALongSkillLeavesNoMarkOnDisk(t *testing.T) {
	body := strings.Repeat("A line of text.\n\n", 4000) + "$ARGUMENTS !`ls $ARGUMENTS` @./a.md $CLAUDE_PROJECT_DIR"
	result, _ := port{spec: "shell: true"}.with(tidyFile, body).run(t)
	document := documentAt(t, result, tidyFile)
	const want = "<arguments> (run first) `ls <arguments>` (read first) ./a.md ${DSH_KIT_WORKSPACE}"
	if last := string(document.Parts[len(document.Parts)-1].Data); !strings.HasSuffix(last, want) {
		t.Errorf("the last part ends in %q", last[len(last)-len(want):])
	}
	for _, note := range []string{inputNote, runNote, readNote} {
		if !strings.Contains(document.Text, note) {
			t.Errorf("the prelude lacks %q", note)
		}
	}
}
