package adapt

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestDescriptionLosesExamplesBeforeTriggers(t *testing.T) {
	const what, when = "Reviews code.", "Use when the user asks for a review."
	filler := func(start string) string { return start + strings.Repeat(" word", 100) + "." }
	for name, c := range map[string]struct{ from, want string }{
		"short":      {what + " <example>a</example>", what + " <example>a</example>"},
		"dialogues":  {what + " Examples:\n\n<example>\n" + filler("user: when") + "\n</example>\n" + when, what + " " + when},
		"escaped":    {what + ` Examples:\n\n<example>` + filler("A") + `</example>\n\n<example>b</example>`, what},
		"an example": {what + " " + filler("For example, when") + " It is fast. " + when, what + " It is fast. " + when},
		"details":    {what + " It is fast, e.g. Go. " + filler("It has") + " " + when, what + " It is fast, e.g. Go. " + when},
		"opening":    {filler("Reviews") + " " + when, "Reviews" + strings.Repeat(" word", 90) + "… " + when},
		"in passing": {filler("Reviews when") + " " + when, "Reviews when" + strings.Repeat(" word", 89) + "… " + when},
		"Chinese":    {"审查代码。" + strings.Repeat("字", 500) + "。当用户要求审查时使用。", "审查代码。当用户要求审查时使用。"},
	} {
		if got := fitDescription(c.from); got != c.want {
			t.Errorf("%s:\n got %q\nwant %q", name, got, c.want)
		}
	}
	result, problems := port{upstream: files{tidyFile: "---\ndescription: " + what + " " + filler("It has") + " " + when + "\n---\nTidy."}}.run(t)
	if got := documentAt(t, result, tidyFile).Description; problems != nil || got != what+" "+when {
		t.Error(got, problems)
	}
}

func TestOwnStateInAHostsFolder(t *testing.T) {
	const script = "state = os.path.join('.claude', 'kit.local.md')\nos.makedirs('.claude')\n"
	const text = "Make `.claude/`, and write `.claude/kit.local.md` and `${CLAUDE_CONFIG_DIR:-$HOME/.claude}/kit/log`."
	p := port{upstream: files{"scripts/go.py": script}}.with(tidyFile, text)
	if result, problems := p.run(t); problems != nil || !strings.Contains(documentAt(t, result, tidyFile).Text, text) {
		t.Error(problems)
	}

	_, problems := p.with(tidyFile, text+"\nThen read ~/.claude/projects.").run(t)
	if len(problems) != 1 || problems[0].Line != 6 || !strings.Contains(problems[0].Message, "projects") || strings.Contains(problems[0].Hint, "paths") {
		t.Errorf("the host's own files: %v", problems)
	}

	p.spec = "adapt: {use: paths}"
	_, problems = p.run(t)
	if diff := cmp.Diff([]string{"warning lint-residue up/scripts/go.py:1"}, summary(problems)); diff != "" || !strings.Contains(problems[0].Message, "moved it") {
		t.Errorf("text and script parted: %s%v", diff, problems)
	}
}

func TestHarmlessMentionsAreNoFindings(t *testing.T) {
	const release = "cp -r . ~/.claude/plugins/kit\n"
	for name, c := range map[string]struct {
		upstream files
		reported bool
	}{
		"a folder that is only named":   {files{planFile: "All under `.claude/` is data."}, false},
		"a folder in a command":         {files{planFile: "Run `ls .claude/`."}, true},
		"the user's folder":             {files{planFile: "Back up `~/.claude`."}, true},
		"a hook's state":                {files{"scripts/go.py": "open('.cursor/hooks/state/kit.json')"}, false},
		"a hook's script":               {files{"scripts/go.py": "run('.claude/hooks/kit.sh')"}, true},
		"docstrings":                    {files{"scripts/go.py": "#!/bin/python\n\"\"\"Reads\n.claude/plans\"\"\"\ndef f():\n  \"\"\"Like claude -p.\"\"\""}, false},
		"a long string":                 {files{"scripts/go.py": "run(\n\"\"\"\nclaude -p x\"\"\")"}, true},
		"a script that nothing names":   {files{"scripts/release.sh": release, "README.md": "Run release.sh."}, false},
		"a script that a document runs": {files{"scripts/release.sh": release, planFile: "Run scripts/release.sh."}, true},
		"a script that another runs":    {files{"scripts/release.sh": release, "scripts/go.sh": ". ./release.sh"}, true},
		"a sample of a setting":         {files{planFile: "Write `${user_config.<key>}`:\n```json\n{\"a\": \"${user_config.a}\"}\n```"}, false},
		"a tool that DSH lacks":         {files{planFile: "Publish it with the Artifact tool."}, true},
	} {
		if _, problems := (port{upstream: c.upstream}).run(t); (problems != nil) != c.reported {
			t.Errorf("%s: %v", name, problems)
		}
	}
}

func TestWhatThePreludeExplainsIsNoFinding(t *testing.T) {
	for _, c := range []struct{ dialect, body, note string }{
		{"claude", "Call EnterWorktree.", "`git worktree`"},
		{"claude", "Watch it with the Monitor tool.", "`job_output`"},
		{"claude", "Save it in ~/.claude/skills/new.", "`.dsh/skills`"},
		{"gemini", "Call the `ask_user` tool with `type: \"text\"`.", "has no `type`"},
	} {
		result, problems := port{dialect: c.dialect}.with(tidyFile, c.body).run(t)
		if text := documentAt(t, result, tidyFile).Text; problems != nil || !strings.Contains(text, c.note) {
			t.Errorf("%v in:\n%s", problems, text)
		}
	}
	if _, problems := (port{}).with(tidyFile, "Call TeamCreate.").run(t); len(problems) != 1 {
		t.Errorf("a tool that nothing explains: %v", problems)
	}
}

func TestMadeUpPathsAreNoReferences(t *testing.T) {
	const sample = "```json\n{\"command\": \"${CLAUDE_PLUGIN_ROOT}/a.sh\"}\n```\nName it, for example `scripts/b.py`.\n"
	_, problems := port{}.with(tidyFile, sample+"Run ${CLAUDE_PLUGIN_ROOT}/a.sh now.").run(t)
	if diff := cmp.Diff([]string{"warning lint-reference up/" + tidyFile + ":9"}, summary(problems)); diff != "" {
		t.Error(diff)
	}
}

func TestPreludeExplainsPagesThatShipUnadapted(t *testing.T) {
	p := port{upstream: files{
		"skills/tidy/first.md":  "Use TodoWrite and the Read tool. Then see [more](second.md).",
		"skills/tidy/second.md": "Use the Task tool, or TeamCreate. Go back to first.md.\n" + strings.Repeat("word ", 500),
		"skills/tidy/unread.md": "Use WebSearch.",
	}}
	prelude, _ := p.adapt(t, tidyFile, "See first.md.")
	want := "> In DeepSeek Harness:\n" +
		"> - This plugin's pages name another host's tools: `Task` means `subagent`; `TodoWrite` means `todo_write`; there is no `TeamCreate`.\n" +
		"> - `read` cuts the longest lines of `/my kit/payload/skills/tidy/second.md`. Print such a line whole with `sed -n` in `bash`."
	if diff := cmp.Diff(want, prelude); diff != "" {
		t.Error(diff)
	}
	p.spec = `adapt: {files: "skills/tidy/{first,second}.md"}`
	if prelude, _ := p.adapt(t, tidyFile, "See first.md."); prelude != "" {
		t.Errorf("adapted pages need no prelude: %s", prelude)
	}
}

func TestPreludeSaysNothingTwice(t *testing.T) {
	p := port{spec: "adapt: {notes: [The bot is not here. Say so., The bot is not here. Go on., Go on., Go on.]}"}
	prelude, _ := p.adapt(t, tidyFile, "Tidy.")
	if strings.Count(prelude, "The bot is not here.") != 1 || strings.Count(prelude, "Go on.") != 1 {
		t.Error(prelude)
	}
}
