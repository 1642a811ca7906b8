package adapt

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestLint(t *testing.T) {
	p := port{spec: "adapt: {forbid: 'Bug[Bb]ot'}", upstream: files{"docs/big.pdf": ""}, unshipped: []string{"docs/big.pdf"}}
	for _, c := range []struct{ file, body, code, found string }{
		{tidyFile, "Edit `~/.claude/settings.json`.", "lint-residue", ".claude"},
		{tidyFile, "cat ${CLAUDE_PLAN_FILE:-}", "lint-residue", "CLAUDE_PLAN_FILE"},
		{tidyFile, "Ask Bugbot, and Bugbot again.", "lint-residue", "2 times"},
		{tidyFile, "the Read tool with `pages: 3`", "lint-argument", "pages"},
		{tidyFile, `Task(prompt="a", model="b")`, "lint-argument", "model"},
		{tidyFile, "`subagent_type: stranger`", "lint-argument", "subagent_type"},
		{planFile, "Open $1.", "lint-placeholder", "$1"},
		{planFile, "${ARGUMENTS:-all}", "lint-placeholder", "ARGUMENTS:-all"},
		{tidyFile, "[a](refs/gone.md)", "lint-reference", "refs/gone.md is not in the source"},
		{tidyFile, "`scripts/gone.py`", "lint-reference", "scripts/gone.py is not in the source"},
		{planFile, "${CLAUDE_PLUGIN_ROOT}/gone.sh", "lint-reference", "gone.sh is not in the source"},
		{planFile, "`docs/big.pdf`", "lint-reference", "docs/big.pdf is left out of the payload"},

		{tidyFile, "the Read tool with `offset: 3`, `make` with `jobs=2`, .claude-plugin/ and https://x.io/.claude/", "", ""},
		{planFile, "Costs $1.50 or $25.\n```\nawk '{print $1}'\n```", "", ""},
		{tidyFile, "Write `src/a.ts` and `${CLAUDE_PLUGIN_ROOT}/runs/x-*.md`, `$CLAUDE_PLUGIN_ROOT/a.{b}.md`.\n```\n[a](gone.md)\n```", "", ""},
	} {
		// The rewrite above the finding has a different length, and one line fewer.
		result, problems := p.with(c.file, "the\nTodoWrite tool\n"+c.body).run(t)
		if c.code == "" {
			if problems != nil {
				t.Errorf("%q: %v", c.body, problems)
			}
			continue
		}
		want := []string{fmt.Sprintf("warning %s up/%s:7", c.code, c.file)}
		if diff := cmp.Diff(want, summary(problems)); diff != "" {
			t.Errorf("%q:\n%s", c.body, diff)
		} else if !strings.Contains(problems[0].Message, c.found) || problems[0].Text != c.body || result.Residue[0].Line != 7 {
			t.Errorf("%q: got %v on the line %q", c.body, problems, problems[0].Text)
		}
	}
}

func TestLintReadsScripts(t *testing.T) {
	const script = "#!/bin/sh\n# Once in ~/.claude/old.\ncd \"$CLAUDE_SKILL_DIR\"\nls $CLAUDE_PLUGIN_ROOT ~/.cursor/projects\n"
	p := port{upstream: files{"scripts/go.sh": script, "scripts/test_go.sh": script, "hooks/start.sh": script, planFile: "Run scripts/go.sh."}}
	result, problems := p.run(t)
	want := []string{"warning lint-residue up/scripts/go.sh:3", "warning lint-residue up/scripts/go.sh:4"}
	if diff := cmp.Diff(want, summary(problems)); diff != "" || len(result.Files) > 0 {
		t.Error(diff, result.Files)
	}
	p.spec = "hooks: true"
	_, problems = p.run(t)
	want = []string{"warning lint-residue up/hooks/start.sh:4", "warning lint-residue up/scripts/go.sh:4"}
	if diff := cmp.Diff(want, summary(problems)); diff != "" {
		t.Error(diff)
	}
}

func TestScriptsOfOneFolderShareAWarning(t *testing.T) {
	result, problems := port{upstream: files{"dist/a.js": "'.claude'", "dist/b/c.js": "'.claude'"}}.run(t)
	if len(problems) != 1 || !strings.Contains(problems[0].Message, "2 scripts under dist/") || len(result.Residue) != 2 {
		t.Error(problems, result.Residue)
	}
}

func TestPlaceholderInAFileThatShipsUnadapted(t *testing.T) {
	const text = "In ~/.claude, run\n${CLAUDE_PLUGIN_ROOT}/scripts/go.sh"
	p := port{upstream: files{"skills/tidy/named.md": text, "skills/tidy/unnamed.md": text}}.with(tidyFile, "See named.md.")
	_, problems := p.run(t)
	if diff := cmp.Diff([]string{"warning lint-placeholder up/skills/tidy/named.md:2"}, summary(problems)); diff != "" {
		t.Error(diff)
	}
	p.spec = "adapt: {files: skills/tidy/named.md, use: paths}"
	if _, problems := p.run(t); problems != nil {
		t.Error(problems)
	}
}

func TestLongDescription(t *testing.T) {
	withDescription := func(length int, more string) files {
		return files{tidyFile: "---\nname: tidy\ndescription: 使用" + strings.Repeat("字", length-2) + more + "\n---\nTidy."}
	}
	for name, c := range map[string]struct {
		port port
		want []string
	}{
		"at the limit":       {port{upstream: withDescription(500, "")}, nil},
		"over it":            {port{upstream: withDescription(501, "")}, []string{"warning lint-description up/" + tidyFile + ":3"}},
		"not in the catalog": {port{upstream: withDescription(501, "\ndisable-model-invocation: true")}, nil},
		"replaced":           {port{upstream: withDescription(501, ""), spec: "skills: {describe: {tidy: Short.}}"}, nil},
	} {
		_, problems := c.port.run(t)
		if diff := cmp.Diff(c.want, summary(problems)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestWaivers(t *testing.T) {
	p := port{spec: `adapt:
  allow:
    - {match: claude, files: skills, reason: Ours too.}
    - {code: reference, unpinned: true, reason: A partial copy.}
    - {match: never, reason: Idle.}
`}.with(tidyFile, "~/.claude\n[a](gone.md)").with(planFile, "~/.claude")
	result, problems := p.run(t)
	want := []string{"note adapt-allow-unused port.yaml:9", "warning lint-residue up/commands/plan.md:5", "warning lint-reference up/" + tidyFile + ":6"}
	if diff := cmp.Diff(want, summary(problems)); diff != "" {
		t.Error(diff)
	}
	if len(result.Residue) != 3 || result.Residue[1].Waiver != "Ours too." {
		t.Errorf("the waived finding is not on record: %v", result.Residue)
	}
	p.unpinned = true
	_, problems = p.run(t)
	if diff := cmp.Diff(want[1:2], summary(problems)); diff != "" {
		t.Error(diff)
	}
}
