package dialect

import (
	"fmt"
	"strings"
	"testing"

	"dshgen/generator/internal/source"
)

func kit() files {
	return files{
		claudeManifest: "{}", "skills/tidy/SKILL.md": "", "skills/web/SKILL.md": header("name: SDK Web"), "skills/old-one/SKILL.md": "",
		"commands/go.md": "", "agents/fact_agent.md": "", "extra/x/SKILL.md": "", "extra/x/page.md": "", "prompts/ask.md": "",
	}
}

func TestSelections(t *testing.T) {
	inventory := clean(t, kit(), `
skills: {exclude: ["old-*"], prefix: kit-, rename: {skills/web: site}, describe: {tidy: Short., site: Web.}, invocation: user}
commands: {from: [prompts, commands/go.md]}
agents: {rename: {fact_agent: facts}}`)
	same(t, names(inventory), []string{"skill kit-tidy", "skill site", "command ask", "command go", "agent facts"})
	same(t, invokers(inventory), map[string]string{"kit-tidy": "user", "site": "user", "ask": "both", "go": "both", "facts": "model"})
	tidy, site := inventory.Documents[0], inventory.Documents[1]
	same(t, []string{tidy.Description, tidy.DescriptionAt.File, site.Description}, []string{"Short.", "port.yaml", "Web."})
	same(t, site.Upstream, []string{"SDK Web", "web"})

	for _, from := range []string{"extra", "extra/x", "extra/*", "extra/**", "./extra/*/SKILL.md"} {
		same(t, names(clean(t, kit(), fmt.Sprintf("  dialect: none\nskills: {from: [%q]}", from))), []string{"skill x"})
	}
}

func TestKeysThatNameNothing(t *testing.T) {
	for more, hint := range map[string]string{
		"skills: {rename: {tidi: x}}":     `did you mean "tidy"?`,
		"skills: {exclude: [tidi]}":       `did you mean "tidy"?`,
		"agents: {describe: {nobody: x}}": "use one of: fact_agent",
		"commands: {from: [nowhere]}":     "relative to the plugin's folder",
	} {
		_, problems := discover(t, kit(), more)
		only(t, problems, "port.yaml:5:", "error[dialect-unknown-name]", hint)

		older := kit().source()
		older.Origin = source.Origin{Kind: "override"}
		_, problems = Discover(port(t, more), older, testLine())
		only(t, problems, "note[dialect-unknown-name]", "not the pinned one")
	}
}

func TestSlug(t *testing.T) {
	for name, want := range map[string]string{
		"Tidy Up": "tidy-up", "sdk/web": "sdk-web", "kit:plan": "kit-plan", "Kit_Plan": "kit-plan", "Résumé  Größe!": "resume-grosse", "整理": "",
	} {
		same(t, Slug(name), want)
	}
	same(t, names(clean(t, files{"skills/code-review/SKILL.md": header("name: 代码 review")}, "")), []string{"skill code-review"})
}

func TestNameConflicts(t *testing.T) {
	for _, c := range []struct {
		name  string
		files files
		spec  string
		want  []string
	}{
		{
			name:  "two skills on one slug",
			files: files{"skills/a/SKILL.md": header("name: kit:plan"), "skills/b/SKILL.md": header("name: Kit_Plan")},
			want:  []string{"skills/b/SKILL.md:2:1", "[name-clash]", `"kit:plan" (skills/a/SKILL.md)`, `"Kit_Plan" (skills/b/SKILL.md)`, "skills: {rename: {Kit_Plan: kit-plan-skill}}"},
		},
		{
			name:  "two skills on one name",
			files: files{"skills/a/SKILL.md": header("name: b", "version: 2"), "skills/b/SKILL.md": header("name: b")},
			want:  []string{"skills: {rename: {skills/a/SKILL.md: b-skill}}"},
		},
		{
			name: "skill and agent", files: files{"skills/a/SKILL.md": "", "agents/a.md": ""},
			want: []string{"skills/a/SKILL.md", "agents/a.md", "agents: {rename: {a: a-agent}}"},
		},
		{
			name: "skill and command", files: files{"skills/a/SKILL.md": "", "commands/a.md": "", "commands/a-command.md": ""},
			want: []string{"skills/a/SKILL.md", "commands: {rename: {a: kit-a-1}}"},
		},
		{name: "DSH's command", files: files{"commands/plan.md": ""}, want: []string{"[name-taken]", "commands: {rename: {plan: kit-plan}}"}},
		{name: "a skill behind DSH's command", files: files{"skills/goal/SKILL.md": ""}, want: []string{"[name-taken]", "{goal: kit-goal}"}},
		{name: "leading digit", files: files{"commands/3w.md": ""}, want: []string{"[name-invalid]", `{"3w": kit-3w}`}},
		{name: "no Latin letter", files: files{"skills/整理/SKILL.md": ""}, want: []string{"[name-invalid]", `{"整理": kit-skill-1}`}},
		{
			name: "a bad rename", files: files{"skills/a/SKILL.md": ""}, spec: "skills: {rename: {a: My Skill}}",
			want: []string{"port.yaml:5:22", "[name-invalid]", "{a: my-skill}"},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, problems := discover(t, c.files, c.spec)
			only(t, problems, c.want...)
			mended := clean(t, c.files, strings.TrimPrefix(problems[0].Hint, "rename it in the spec: "))
			same(t, len(mended.Documents), len(c.files))
		})
	}
}

func TestNamesThatNeverMeet(t *testing.T) {
	inventory := clean(t, files{
		"skills/plan/SKILL.md": header("user-invocable: false"), "skills/a/SKILL.md": header("user-invocable: false"),
		"commands/a.md": "", "commands/b.md": "", "agents/b.md": "",
	}, "")
	same(t, len(inventory.Documents), 5)
}

func TestSurveyReturnsEveryEdit(t *testing.T) {
	inventory, edits, problems := Survey(port(t, ""), files{
		"skills/a/SKILL.md": header("name: Tidy Up"), "skills/bad/SKILL.md": "\xff", "commands/plan.md": "", "commands/go.md": "",
	}.source(), testLine(), nil)
	only(t, problems, "warning[text-encoding]")
	same(t, names(inventory), []string{"skill tidy-up", "command go", "command kit-plan"})
	var got []string
	for _, edit := range edits {
		got = append(got, edit.Section+"|"+edit.Key+"|"+edit.Name)
	}
	same(t, got, []string{"skills|skills/bad/SKILL.md|", "skills|Tidy Up|tidy-up", "commands|plan|kit-plan"})
}
