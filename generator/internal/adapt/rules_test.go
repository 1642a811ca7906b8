package adapt

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPortRules(t *testing.T) {
	for rules, cases := range map[string]map[string]string{
		`{id: a, find: cat, replace: dog}, {id: b, find: dog, replace: cat}`:    {"cat dog cats": "dog cat cats"},
		`{id: a, find: b c, replace: X}, {id: b, find: a b, replace: Y}`:        {"a b c, a b": "a X, Y"},
		`{id: a, find: WebFetch docs, replace: <<0>>}`:                          {"WebFetch docs, WebFetch": "WebFetch docs, `web_fetch`"},
		`{id: a, find: cat, replace: dog, in: [code, link]}`:                    {"cat `cat` [cat](cat)\n```\ncat\n```": "cat `dog` [cat](dog)\n```\ncat\n```"},
		`{id: a, find: cat, replace: dog, in: url, partial: true}`:              {"cat https://cat.io": "cat https://dog.io"},
		`{id: a, find: "see https://a.io/b", replace: X}`:                       {"see https://a.io/b, see https://a.io/b?c": "X, see https://a.io/b?c"},
		`{id: a, find: cat, replace: dog, files: commands}`:                     {"cat": same},
		`{id: a, find: a b, replace: X}`:                                        {"a\n  b, a\n\nb\n```\na\nb\n```": "X, a\n\nb\n```\na\nb\n```"},
		`{id: a, regex: '(\w+)=(?P<value>\w+)', replace: '$1 <<value>>:<<1>>'}`: {"a=b": "$1 b:a"},
		`{id: a, regex: '^a[^;]*;', replace: X}`:                                {"a\nb;\na;": "a\nb;\nX"},
		`{id: a, regex: 'a\nb', replace: <<open>>x>>}`:                          {"a\nb": "<<x>>"},
		`{id: a, regex: '(?i)CAT', replace: ""}`:                                {"a Cat.": "a ."},
		`{id: a, find: "{{gen", replace: "{{gen:"}`:                             {"{{gen}}": "{{gen:}}"},
		`{id: a, find: <<skill>> or <<skill>>, replace: <<skill>>+<<skill>>}`:   {"tidy or principle-be-brief": "tidy+principle-be-brief"},
		`{id: a, find: "<<skill:principle->> rule", replace: "<<skill.found>> in <<skill.path>>"}`: {
			"be-brief rule, tidy rule": "be-brief in /my kit/payload/skills/principle-be-brief/SKILL.md, tidy rule",
		},
	} {
		port{spec: "adapt: {rules: [" + rules + "]}"}.checkBodies(t, tidyFile, cases)
	}
}

func TestSetFileComesAfterTheSpecAndBeforeTheDialect(t *testing.T) {
	p := port{
		spec:   "adapt: {use: more.yaml, rules: {id: first, find: cat, replace: one}}",
		beside: files{"more.yaml": "tables: {pet: {cat: two, WebFetch: three}}\nrules: {id: second, find: <<pet>>, replace: <<pet>>}"},
	}
	p.checkBodies(t, tidyFile, map[string]string{"cat WebFetch": "one three"})
	result, _ := p.with(tidyFile, "WebFetch WebFetch TodoWrite /tidy").run(t)
	want := []RuleCount{{"port", "first", 0}, {"more.yaml", "second", 2}, {"common", "tool-name", 1}}
	if diff := cmp.Diff(want, result.Rules); diff != "" {
		t.Error(diff)
	}
}

func TestBadRulesAreAllReported(t *testing.T) {
	_, problems := port{spec: `adapt:
  use: [modles, gone.yaml]
  files: nowhere
  tables: {root: {a: b}}
  rules:
    - {id: a, find: x, regex: y, replace: z}
    - {id: a, regex: "(?=x)", replace: z}
    - {id: b, find: <<skil>>, replace: z}
    - {id: c, find: x, replace: <<1>>}
    - {id: d, find: x, replace: <<skill.path>>}
    - {id: e, find: <<skill>>, replace: <<skill.size>>}
    - {id: f, find: x, replace: "\0"}
  notes: [{text: a, after: g}, {text: a, lacking: fetch}]
  forbid: ["("]
  allow: [{reason: all}]
`}.run(t)
	for _, want := range []string{
		`6:9: error[adapt-set]: there is no built-in rule set "modles"`, "cannot read gone.yaml", `"nowhere" matches no file`,
		"<<root>> already has a meaning", "10:8: error[adapt-rule]: rule a cannot be used: it needs exactly one of find and regex",
		`the rule on line 10 is also named "a"`, "its regex is not valid RE2", `no table named "skil"`, "there is no variable <<1>>",
		"<<skill>> has no value here", `has no field "size"`, "zero byte", `no rule has that id`, `has a tool or argument "fetch"`,
		"missing closing )", "would waive every finding",
	} {
		if !strings.Contains(problems.Error(), want) {
			t.Errorf("no diagnostic says %q:\n%v", want, problems)
		}
	}
	for _, problem := range problems {
		if problem.File != "port.yaml" || problem.Line == 0 || problem.Hint == "" {
			t.Errorf("%v lacks a place in the spec, or a mend", problem)
		}
	}
}

func TestExpectBindsOnlyThePinnedSource(t *testing.T) {
	p := port{spec: "adapt: {files: skills, rules: {id: a, find: cat, replace: dog, expect: 2}}"}
	if _, problems := p.with(tidyFile, "cat cat").run(t); problems != nil {
		t.Errorf("a document that is also an adapted file counts twice: %v", problems)
	}
	_, problems := p.with(tidyFile, "cat").run(t)
	if diff := cmp.Diff([]string{"warning adapt-expect port.yaml:5"}, summary(problems)); diff != "" {
		t.Error(diff)
	}
	p.unpinned = true
	if _, problems := p.with(tidyFile, "cat").run(t); problems != nil {
		t.Error(problems)
	}
}

func TestPayloadFiles(t *testing.T) {
	p := port{spec: "adapt: {files: skills/tidy}", upstream: files{
		tidyFile:                "---\nname: tidy\ndescription: >\n  Uses\n  TodoWrite\nlicense: MIT\n---\nSee `refs/a.md`.",
		"skills/tidy/refs/a.md": "---\ntitle: TodoWrite\n---\n`sh ${CLAUDE_PLUGIN_ROOT}/scripts/go.sh` {{gen:root}}",
		"skills/tidy/same.md":   "Nothing to change.",
		"skills/tidy/logo.png":  "\x89PNG\x00\x00\x00",
		"docs/other.md":         "TodoWrite",
	}}
	result, problems := p.run(t)
	want := map[string]string{
		tidyFile: "---\nname: tidy\ndescription: \"Uses `todo_write`\"\nlicense: MIT\n---\nSee `refs/a.md`.",
		"skills/tidy/refs/a.md": "---\ntitle: TodoWrite\n---\n> In DeepSeek Harness:\n" +
			"> - `${DSH_KIT_ROOT}` is set in every `bash` call. Other tools need its value; `echo` it if you have not been told it.\n\n" +
			"`sh \"${DSH_KIT_ROOT}/scripts/go.sh\"` {{gen:root}}",
	}
	if diff := cmp.Diff(want, result.Files); diff != "" || problems != nil {
		t.Error(diff, problems)
	}
	if text := documentAt(t, result, tidyFile).Text; !strings.Contains(text, "`${DSH_KIT_ROOT}` is `{{gen:root}}/payload`") {
		t.Errorf("the prelude does not give the variable's value:\n%s", text)
	}
	result, _ = p.with(tidyFile, "Name no file.").run(t)
	if text := documentAt(t, result, tidyFile).Text; text != "Name no file." {
		t.Errorf("a document that leads to no file has a prelude:\n%s", text)
	}
}

func TestFilesWithoutADialectGetOnlyThePortsRules(t *testing.T) {
	result, problems := port{
		dialect: "none", spec: "adapt: {files: prompts, rules: {id: a, find: Fetch, replace: web_fetch}}",
		upstream: files{"prompts/a.md": "Fetch $ARGUMENTS from `scripts/go.sh` and [b](b.md)."},
	}.run(t)
	if got := result.Files["prompts/a.md"]; got != "web_fetch $ARGUMENTS from `scripts/go.sh` and [b](b.md)." || problems != nil {
		t.Error(got, problems)
	}
}

func TestDiffHeadsEachHunkWithItsRules(t *testing.T) {
	result, _ := port{spec: "adapt: {rules: {id: pets, find: cat, replace: dog}}"}.
		with(tidyFile, "one\n\ntwo\n\ncat, WebFetch\n\nthree\n\n$CLAUDE_PLUGIN_ROOT\n").with(planFile, "cat").run(t)
	want := `--- upstream/skills/tidy/SKILL.md
+++ adapted/skills/tidy/SKILL.md
@@ -5,1 +5,4 @@ prelude
+> In DeepSeek Harness:
+> - If you have no ` + "`web_fetch`, fetch the page with `curl` in `bash`, or use `web_search`." + `
+
 one
@@ -8,3 +11,3 @@ port/pets, common/tool-name
 
-cat, WebFetch
+dog, ` + "`web_fetch`" + `
 
@@ -12,2 +15,2 @@ common/plugin-root
 
-$CLAUDE_PLUGIN_ROOT
+<package>/payload
`
	if diff := cmp.Diff(want, result.Diff(tidyFile)); diff != "" {
		t.Error(diff)
	}
	if all := result.Diff(""); all != result.Diff(planFile)+want || all == want {
		t.Errorf("the whole diff is not each file's in turn:\n%s", all)
	}
}
