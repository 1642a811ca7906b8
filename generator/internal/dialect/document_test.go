package dialect

import (
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestColonInDescriptionIsRecovered(t *testing.T) {
	inventory, problems := discover(t, files{"skills/a/SKILL.md": header("name: a", "description: Tidy up: fast")}, "")
	only(t, problems, "skills/a/SKILL.md:3:1", "note[frontmatter-syntax]")
	same(t, inventory.Documents[0].Description, "Tidy up: fast")

	// A second line might have been meant as a key.
	_, problems = discover(t, files{"skills/a/SKILL.md": header("description: Tidy up: fast", " model: haiku")}, "")
	only(t, problems, "warning[frontmatter-syntax]")
}

func TestHintsStayLiteral(t *testing.T) {
	commands := clean(t, files{"commands/a.md": header("argument-hint: [env]"), "commands/b.md": header("argument-hint: [env] [tag]")}, "").Documents
	same(t, []string{commands[0].Hint, commands[1].Hint}, []string{"[env]", "[env] [tag]"})
}

func TestEncodingsGiveTheSameDocument(t *testing.T) {
	const windows = "---\r\nname: a\r\ndescription: Café\r\n---\r\nBody\r\n"
	want := clean(t, files{"skills/x/SKILL.md": header("name: a", "description: Café")}, "").Documents
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{windows, "\uFEFF" + windows, utf16} {
		same(t, clean(t, files{"skills/x/SKILL.md": text}, "").Documents, want)
	}
}

func TestUnreadableDocumentCanBeExcluded(t *testing.T) {
	f := files{"skills/a/SKILL.md": header("description: Caf\xe9")}
	_, problems := discover(t, f, "")
	only(t, problems, "skills/a/SKILL.md:2:17", "error[text-encoding]", "UTF-8", "skills.exclude")
	same(t, skippedPaths(clean(t, f, "skills: {exclude: [a]}")), []string{"skills/a/SKILL.md"})
}

func TestOptInContentStaysOptIn(t *testing.T) {
	inventory := clean(t, files{
		".cursor-plugin/plugin.json": "{}",
		"rules/manual.mdc":           header("alwaysApply: false"),
		"rules/always.mdc":           header("description: x", "alwaysApply: true"),
		"rules/described.mdc":        header("description: For SQL", "alwaysApply: false"),
		"rules/typed.mdc":            header("description:", "globs: *.ts"),
		"skills/user/SKILL.md":       header("disable-model-invocation: true", "allowed-tools: Read", "model: opus", "shade: blue"),
		"skills/model/SKILL.md":      header(`user-invocable: "false"`),
	}, "")
	same(t, invokers(inventory), map[string]string{"manual": "user", "always": "", "described": "both", "typed": "both", "user": "user", "model": "model"})
	same(t, inventory.Of(Instruction)[0].Name, "always")
	skills := inventory.Of(Skill)
	same(t, skills[3].Description, "Body. Load it before working on files that match *.ts.")
	same(t, droppedKeys(skills[4].Dropped), []string{"allowed-tools", "model", "shade"})
}

func TestDoubtfulSwitches(t *testing.T) {
	inventory, problems := discover(t, files{"skills/a/SKILL.md": header("disable-model-invocation: ture")}, "")
	only(t, problems, "warning[frontmatter-switch]")
	same(t, invokers(inventory), map[string]string{"a": "user"})

	_, problems = discover(t, files{"skills/a/SKILL.md": header("disable_model_invocation: true")}, "")
	only(t, problems, "warning[frontmatter-key]", `did you mean "disable-model-invocation"?`)
}

func TestCodexPolicy(t *testing.T) {
	inventory := clean(t, files{
		"skills/a/SKILL.md": "", "skills/a/agents/openai.yaml": "interface:\n  display_name: A\npolicy:\n  allow_implicit_invocation: false\n",
		"skills/b/SKILL.md": "", "skills/b/agents/openai.yaml": "policy: {allow_implicit_invocation: true}\n",
	}, "")
	same(t, inventory.Dialect, "codex")
	same(t, invokers(inventory), map[string]string{"a": "user", "b": "both"})
	same(t, droppedKeys(inventory.Documents[0].Dropped), []string{"agents/openai.yaml: interface"})
}

func TestGeminiCommand(t *testing.T) {
	inventory := clean(t, files{"commands/kit/go.toml": "description = 'Go'\n\nprompt = \"\"\"\nRun {{args}}\\tnow\n\"\"\"\n"}, "")
	same(t, inventory.Documents, []Document{{
		Kind: Command, Name: "kit-go", Upstream: []string{"kit:go"}, Path: "commands/kit/go.toml",
		Description: "Go", UserInvocable: true, Body: "Run {{args}}\tnow\n", BodyLine: 4,
	}})
	_, problems := discover(t, files{"commands/go.toml": "description = 'Go'\nprompt = oops\n"}, "")
	only(t, problems, "commands/go.toml:2:", "error[dialect-toml]")
}

func TestMissingParts(t *testing.T) {
	inventory, problems := discover(t, files{
		"commands/bare.md": "<!--\nnote\n-->\n\n# Tidy up\nNow.\n", "commands/short.md": "---\ndescription: Say hi\n---\n", "commands/void.md": "\n",
	}, "")
	only(t, problems, "commands/void.md", "warning[dialect-empty]")
	same(t, names(inventory), []string{"command bare", "command short"})
	same(t, []string{inventory.Documents[0].Description, inventory.Documents[1].Body}, []string{"Tidy up", "Say hi\n"})
}

func TestAgents(t *testing.T) {
	shared := header("name: copy", "tools: Read, Bash(git log:*)", "permissionMode: plan", "color: red")
	f := files{
		"skills/home/SKILL.md": "", "skills/home/agents/copy.md": shared, "agents/copy.md": shared,
		"agents/free.md": header(`tools: "*"`), "agents/none.md": header("tools: []"),
	}
	agents := clean(t, f, "agents: {delegate: true}").Of(Agent)
	same(t, agents[0], Document{
		Kind: Agent, Name: "copy", Upstream: []string{"copy"}, Path: "agents/copy.md", Dir: "skills/home", Description: "Body",
		ModelInvocable: true, Tools: []string{"Read", "Bash(git log:*)"}, ReadOnly: true, Body: "Body\n", BodyLine: 7,
		Dropped: []Dropped{{"color", "it only describes the document"}},
	})
	same(t, [][]string{agents[1].Tools, agents[2].Tools}, [][]string{nil, {}})
	same(t, agents[1].Dir, "")
	same(t, droppedKeys(clean(t, f, "").Of(Agent)[0].Dropped), []string{"tools", "permissionMode", "color"})
}
