package adapt

import (
	"strings"
	"testing"
)

func TestToolNames(t *testing.T) {
	port{}.checkBodies(t, tidyFile, map[string]string{
		"Use the Read tool.":                 "Use the `read` tool.",
		"the `Task` tool, the **Bash** tool": "the `subagent` tool, the **`bash`** tool",
		"the Read, Edit and Write tools":     "the `read`, `edit` and `write` tools",
		"(Glob, Grep, Read)":                 "(`glob`, `grep`, `read`)",
		"Edit/Write/MultiEdit":               "`edit`/`write`/`edit`",
		"the\u00a0Read\u00a0tool":            "the\u00a0`read`\u00a0tool",
		"WebSearch/WebFetch.":                "`web_search`/`web_fetch`.",
		"使用Read工具和TodoWrite记录":               "使用`read`工具和`todo_write`记录",
		"```\nTodoWrite\n```":                "```\ntodo_write\n```",
		"Skill(skill=\"kit:tidy\")":          "skill(name=\"tidy\")",

		"Read the paper. Read and Write access. Grep retry.":      same,
		"MyWebSearch WebSearcher WebSearché a.WebSearch":          same,
		"docs/WebSearch/notes WebSearch.md pre-WebSearch":         same,
		"https://example.com/WebSearch?x=TodoWrite&y=/kit:tidy#a": same,
		"the Thread tool, the Spread tools":                       same,
	})
}

func TestNames(t *testing.T) {
	port{}.checkBodies(t, tidyFile, map[string]string{
		"/kit:plan, /kit:tidy and kit:fact_agent":       "/kit-plan, /tidy and fact-agent",
		"Run `/plan` or **/plan**.":                     "Run `/kit-plan` or **/kit-plan**.",
		"`skill: \"kit:tidy\"`":                         "`name: \"tidy\"`",
		"the `fact_agent` agent":                        "the `fact-agent` agent",
		"`subagent_type: \"kit:fact_agent\"`":           "`role: \"fact-agent\"`",
		"subagent_type=Explore":                         "role=explorer",
		"mcp__plugin_kit_My_DB__query":                  "mcp__my-db__query",
		"mcp__plugin_kit_My DB__query mcp__other__find": "mcp__my-db__query mcp__other__find",

		"/kit:unknown other:tidy toolkit:tidy kit:tidy-up":     same,
		"docs/plan /plan/x /plan.md /planning <a>/plan */plan": same,
		"[a](/plan) </plan>": same,
	})
}

func TestInput(t *testing.T) {
	port{}.checkBodies(t, planFile, map[string]string{
		"Ship $ARGUMENTS, ${ARGUMENTS}.md, `x-$ARGUMENTS`": "Ship IN, IN.md, `x-IN`",
		"https://example.com/$ARGUMENTS":                   "https://example.com/IN",
		"$ARGUMENTS[1] \\$ARGUMENTS":                       "WORD1 $ARGUMENTS",

		"$ARGUMENTS_FILE ${{ matrix.os }} {{gen:input}} {{gen:open}}": same,
		"Costs $1.50, open $1\n```\nawk '{print $2}'\n```":            same,
	})
	port{}.checkBodies(t, tidyFile, map[string]string{"Tidy $ARGUMENTS, $ARGUMENTS[0] first": "Tidy IN, WORD0 first"})
	port{spec: "adapt: {positional: from-1}"}.checkBodies(t, planFile, map[string]string{
		"Open $1 and a/${2}/b, not \\$1 or $0": "Open WORD0 and a/WORD1/b, not $1 or $0",

		"Costs $1.50, $2/hour or $25\n```\nawk -F: '{print $2}'\n```": same,
	})
	port{spec: "adapt: {positional: from-0}"}.checkBodies(t, planFile, map[string]string{"$0 $1": "WORD0 WORD1"})
}

func TestRoots(t *testing.T) {
	port{}.checkBodies(t, tidyFile, map[string]string{
		"See ${CLAUDE_PLUGIN_ROOT}/scripts/go.sh.":                "See /my kit/payload/scripts/go.sh.",
		"`$CLAUDE_PLUGIN_ROOT/a` `${CLAUDE_PLUGIN_ROOT:-${X}}/b`": "`/my kit/payload/a` `/my kit/payload/b`",
		"{baseDir}/a ${CLAUDE_SKILL_DIR} $SKILL_DIR/b":            "/my kit/payload/skills/tidy/a /my kit/payload/skills/tidy /my kit/payload/skills/tidy/b",
		"`cat ~/.claude/skills/tidy/a.md`":                        "`cat \"/my kit/payload/skills/tidy/a.md\"`",
		"$CLAUDE_PROJECT_DIR/a ${CLAUDE_SESSION_ID}":              "«workspace»/a «session»",

		"$CLAUDE_PLUGIN_ROOTS ~/.claude/skills/other ~/.claude": same,
	})
}

func TestOptInSets(t *testing.T) {
	const untouched = "Claude Code, opus, `~/.claude/x`, `python3 scripts/go.py`"
	port{}.checkBodies(t, tidyFile, map[string]string{untouched: same})
	port{spec: "python: true\nadapt: {use: [vocabulary, models, paths, python], tables: {model: {opus: deepseek-pro}}}"}.checkBodies(t, tidyFile, map[string]string{
		"In Claude\nCode, see CLAUDE.md":       "In DeepSeek Harness, see AGENTS.md",
		"opus, haiku/sonnet, a magnum-opus":    "deepseek-pro, deepseek-v4-flash, a magnum-opus",
		"~/.claude $HOME/.claude/x .claude/y":  "~/.dsh $HOME/.dsh/x .dsh/y",
		"`python3 scripts/go.py -v`":           "`\"/my kit/bin/kit-python\" \"/my kit/payload/scripts/go.py\" -v`",
		"Then python scripts/own.py, and stop": "Then \"/my kit/bin/kit-python\" \"/my kit/payload/skills/tidy/scripts/own.py\", and stop",

		".claude-plugin/ ~/.claude.json `python3 manage.py`": same,
	})
}

func TestOtherDialects(t *testing.T) {
	port{dialect: "cursor"}.checkBodies(t, tidyFile, map[string]string{
		"Spawn a Task subagent with `Task`; use AskQuestion": "Spawn a subagent with `subagent`; use `ask_user_question`",
		"- `subagent_type`: `generalPurpose`":                "- `role`: `general`",
		"[a](mdc:src/a.ts) ${CURSOR_PLUGIN_ROOT}":            "[a](src/a.ts) /my kit/payload",
		"`allow_multiple: true`":                             "`multi_select: true`",
		"Task one is done":                                   same,
	})
	port{dialect: "codex"}.checkBodies(t, tidyFile, map[string]string{
		"Use $tidy or `$kit:tidy`, then update_plan": "Use `tidy` or `tidy`, then `todo_write`",
		"$CODEX_HOME/skills/tidy/scripts/own.py":     "/my kit/payload/skills/tidy/scripts/own.py",
		"```sh\necho $tidy\n```":                     same,
	})
	port{dialect: "gemini"}.checkBodies(t, planFile, map[string]string{
		"!{git log {{args}}} and @{a.md}":     "(run first) `git log «input-arg»` and «file»a.md«end»",
		"`ask_user`, then the `replace` tool": "`ask_user_question`, then the `edit` tool",
		"~/.gemini/extensions/kit/scripts":    "/my kit/payload/scripts",
		"```py\nread_file(x)\n```":            same,
	})
	port{dialect: "skills"}.checkBodies(t, tidyFile, map[string]string{
		"`node <skill-dir>/a.js` with the Bash tool": "`node \"/my kit/payload/skills/tidy/a.js\"` with the `bash` tool",
	})
}

func TestPreludeSaysOnlyWhatTheTextNeeds(t *testing.T) {
	for _, c := range []struct{ spec, file, body, want string }{
		{"", tidyFile, "Use the Read tool on `scripts/own.py`.", ""},
		{"", planFile, "Ship $ARGUMENTS, and update README.md", ""},
		{"", tidyFile, "WebFetch it", "If you have no `web_fetch`"},
		{"", tidyFile, "AskUserQuestion", "If you have no `ask_user_question`"},
		{"", tidyFile, "Tidy $ARGUMENTS", ""},
		{"shell: true", planFile, "!`date` @./a.md", ""},
		{"", planFile, "!`date`", "run each command marked"},
		{"", planFile, "See `scripts/go.sh`", "like `scripts/go.sh` are relative to `/my kit/payload`"},
		{"", planFile, "Ask kit:fact_agent", "tells it to load that skill"},
		{"agents: {delegate: true}", planFile, "Ask kit:fact_agent", "with `kit_agent`"},
		{"adapt: {notes: [{text: Mind <<dir>>., when: 'b.g', files: skills}]}", tidyFile, "a bug", "Mind /my kit/payload/skills/tidy."},
		{"adapt: {notes: [{text: Mind., when: 'b.g', files: skills}]}", tidyFile, "a moth", ""},
		{"adapt: {notes: [{text: Mind., when: 'b.g', files: skills}]}", planFile, "a bug", ""},
		{"adapt: {notes: [{text: Mind., lacking: bash}]}", planFile, "a", ""},
	} {
		prelude, _ := port{spec: c.spec}.adapt(t, c.file, c.body)
		if lines := strings.Count(prelude, "\n"); !strings.Contains(prelude, c.want) || lines != min(len(c.want), 1) {
			t.Errorf("%q has the prelude %q, want one line with %q", c.body, prelude, c.want)
		}
	}
}

func TestNamesForRunTime(t *testing.T) {
	result, _ := port{}.run(t)
	for from, want := range map[string]string{
		"kit:tidy": "tidy", "/kit:plan": "/kit-plan", "TodoWrite": "todo_write", "'Skill' tool": "'skill' tool", "Read": "", "tidy": "",
	} {
		if got := result.Names[from]; got != want {
			t.Errorf("%s maps to %q, want %q", from, got, want)
		}
	}
}
