package adapt

import (
	"strings"
	"testing"
)

func TestPreludeSaysWhichRolesAreOnlyFiles(t *testing.T) {
	p := port{upstream: files{"skills/tidy/agents/grader.md": "Grade.", "skills/tidy/agents/unnamed.md": "Idle."}}
	prelude, _ := p.adapt(t, tidyFile, "Start `fact_agent`, then the grader.")
	if !strings.Contains(prelude, "no tool starts or loads them by name: `grader`. ") {
		t.Error(prelude)
	}
}

func TestARoleInASkillIsToldOnlyWhatItCanDo(t *testing.T) {
	const role = "skills/tidy/agents/grader.md"
	p := port{
		spec: "agents: {delegate: true, from: [" + role + "], writes: {grader: [grades/**]}}\n",
		upstream: files{
			role:                         "---\nname: grader\n---\nFollow `pages/scale.md`.",
			"skills/tidy/pages/scale.md": strings.Repeat("word ", 500),
		},
	}
	result, _ := p.run(t)
	grader := documentAt(t, result, role)
	if grader.Dir != "skills/tidy" || strings.Count(grader.Text, "relative to") != 1 ||
		!strings.Contains(grader.Text, "`read` cuts") || strings.Contains(grader.Text, "`bash`") {
		t.Error(grader.Dir, grader.Text)
	}
}

func TestAnAdaptedScriptsCommentsAreNoFindings(t *testing.T) {
	p := port{spec: "adapt: {files: [scripts/go.py]}\n", upstream: files{"scripts/go.py": "# Once in .claude/agents/.\nprint(1)\n"}}
	if _, problems := p.run(t); problems != nil {
		t.Error(problems)
	}
}
