package acceptance

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/otiai10/copy"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/testenv"
	"dshgen/generator/internal/testenv/upstream"
)

var (
	// arsResidue is every token that only means something in Claude Code.
	arsResidue = regexp.MustCompile(`CLAUDE_PLUGIN_ROOT|academic-research-skills:|Skill tool|as its arguments|\$ARGUMENTS|python3? scripts/|` +
		`python \$S|this skill's folder|PYTHONPATH=|AskUserQuestion|Web(Search|Fetch)|Agent call|Workflow( tool|\(| / )|-> Workflow|Read and Grep|` +
		`Task tool|subagent_type|TodoWrite|(Multi|Notebook)Edit|BashOutput|KillShell|Claude Code|\.claude/|\b(sonnet|opus|haiku)\b|\{\{gen:`)
	// pageGlossary is the line of a prelude that explains such tokens in the pages on disk.
	pageGlossary = regexp.MustCompile("> - This plugin's pages name another host's tools: .*")
	nextPart     = regexp.MustCompile("This text goes on in `([^`]+)`")
)

// arsHost is a running DSH with ars installed, built from one source.
type arsHost struct {
	*hosttest.DSH
	source, root string
}

const arsPackage = "dsh-academic-research-skills"

func arsIn(t *testing.T, dsh *hosttest.DSH, source string) arsHost {
	t.Helper()
	root, err := filepath.EvalSymlinks(dsh.Home().PackageDir(arsPackage))
	if err != nil {
		t.Fatal(err)
	}
	return arsHost{dsh, source, root}
}

// load returns a skill as the model comes to know it, following it from part to part.
func (a arsHost) load(session *hosttest.Session, name string) string {
	piece := session.Use("skill", host.Args{"name": name})
	pieces := []string{piece}
	for next := nextPart.FindStringSubmatch(piece); next != nil; next = nextPart.FindStringSubmatch(piece) {
		piece = session.Use("read", host.Args{"file_path": filepath.Join(a.root, "documents/skills", filepath.Base(next[1]))})
		pieces = append(pieces, piece)
	}
	return strings.Join(pieces, "\n")
}

// checkSkills loads each skill, and looks for every one of upstream's lines that no rule has a reason to change.
func (a arsHost) checkSkills(t *testing.T, files map[string]string) {
	t.Helper()
	session := a.Session()
	catalog := session.Prompt("Hello.").Last().Catalog()
	for name, file := range files {
		upstream, err := os.ReadFile(filepath.Join(a.source, file))
		if err != nil {
			t.Fatal(err)
		}
		text := a.load(session, name)
		if found := arsResidue.FindString(pageGlossary.ReplaceAllString(text, "")); found != "" {
			t.Errorf("%s still says %q", name, found)
		}
		_, body, _ := strings.Cut(string(upstream), "\n---\n")
		for line := range strings.SplitSeq(body, "\n") {
			// Whole passages of these two are replaced; checkScreeningText reads them.
			isRewritten := strings.Contains(name, "screen") || arsResidue.MatchString(line) || strings.Contains(line, "scripts/")
			if !isRewritten && !strings.Contains(text, strings.TrimSpace(line)) {
				t.Errorf("%s lost the line %q", name, line)
			}
		}
		if description, listed := catalog[name]; !listed || strings.HasSuffix(description, "...") {
			t.Errorf("the catalog has %s as %q", name, description)
		}
	}
}

func (a arsHost) checkCommands(t *testing.T) {
	t.Helper()
	session := a.Session()
	commands := slices.DeleteFunc(session.Inventory().Commands, func(c host.Command) bool { return !strings.HasPrefix(c.Name, "ars-") })
	if len(commands) != 16 {
		t.Errorf("%d commands registered, want 16", len(commands))
	}
	for _, command := range commands {
		text := a.Session().Command("/" + command.Name + " a$&b").Last().UserText()
		assertHas(t, text, "a$&b", "CC BY-NC 4.0")
		if found := arsResidue.FindString(pageGlossary.ReplaceAllString(text, "")); found != "" {
			t.Errorf("/%s still says %q", command.Name, found)
		}
		if command.Name == "ars-mark-read" {
			assertHas(t, text, `"`+a.root+`/bin/ars-python" "`+a.root+`/payload/scripts/ars_mark_read.py" a$&b --passport-path`)
		}
	}
}

func arsSkills() map[string]string {
	return map[string]string{
		"deep-research": "deep-research/SKILL.md", "academic-paper": "academic-paper/SKILL.md",
		"academic-paper-reviewer": "academic-paper-reviewer/SKILL.md", "academic-pipeline": "academic-pipeline/SKILL.md",
		"ars-agent-synthesis": "agents/synthesis_agent.md", "ars-agent-research-architect": "agents/research_architect_agent.md",
		"ars-agent-report-compiler": "agents/report_compiler_agent.md",
	}
}

// environmentProbe imports every pinned requirement of the port, and says where from.
const environmentProbe = `import sys, yaml, ruamel.yaml, jsonschema, pypdf, defusedxml, openpyxl, markdown_it, linkify_it
print("prefix", sys.prefix, "pyyaml", yaml.__version__, "pypdf", pypdf.__version__)
`

// TestARSFromUpstream does as a user does: a plain build with dsh on PATH, then the line that it prints.
func TestARSFromUpstream(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "python3")
	buildRef(t, "ars", generator.Options{Source: upstream.Dir(t, "ars"), Strict: true})
	// The fixture's sr-screener joins it, as its full-text stage needs the Python environment that is built here.
	source, fixture := t.TempDir(), testenv.Root(t, "generator/acceptance/testdata/ars")
	const reviewer = "/agents/screening_reviewer_agent.md"
	if err := errors.Join(
		copy.Copy(upstream.Dir(t, "ars"), source), os.MkdirAll(source+"/scripts", 0o755),
		os.RemoveAll(source+"/sr-screener"), copy.Copy(fixture+"/sr-screener", source+"/sr-screener"), copy.Copy(fixture+reviewer, source+reviewer),
		os.WriteFile(source+"/scripts/environment_probe.py", []byte(environmentProbe), 0o644),
	); err != nil {
		t.Fatal(err)
	}
	user := newUserShell(t, hosttest.Web(t), "SOURCE="+source)
	built := user.run(`gen build ars --source "$SOURCE"`)
	assertHas(t, built, "for DSH "+hosttest.Default()+".")
	user.run(regexp.MustCompile(`dsh plugin .*`).FindString(built))

	ars := arsIn(t, user.home.Start(host.Options{Model: arsModel}), source)
	ars.checkSkills(t, arsSkills())
	ars.checkCommands(t)
	const digested = "/deep-research/agents/bibliography_agent.md"
	if readText(t, ars.root+"/payload"+digested) != readText(t, source+digested) {
		t.Errorf("%s was changed, and one of upstream's validators checks its digest", digested)
	}
	session := ars.Session()
	assertHas(t, session.Prompt("Hello.").Last().System(), "Academic Research Skills 3.", ars.root+"/payload", "commands (16): /ars-3w",
		"Cheng-I Wu", "non-commercial", "only for academic work")

	assertHas(t, session.Use("ars_env_setup", host.Args{}), "plugin-data/ars/venv")
	assertHas(t, session.Use("ars_script", host.Args{"script": "scripts/environment_probe.py"}),
		"plugin-data/ars/venv", "pyyaml 6.0.3 pypdf 6.21.2")
	t.Run("roles", func(t *testing.T) { testARSRoles(t, arsIn(t, ars.In(t), source)) })
	t.Run("screening", func(t *testing.T) { testARSScreening(t, arsIn(t, ars.In(t), source)) })
	ars.AssertClean()
}

func TestARSInThePinnedShape(t *testing.T) {
	t.Parallel()
	source := testenv.Root(t, "generator/acceptance/testdata/ars")
	built := buildRef(t, "ars", generator.Options{Source: source, Strict: true})
	switches := map[string]any{arsPackage: host.Args{"tools": false, "webSearch": false, "commercialMode": true}}
	ars := arsIn(t, hosttest.Headless(t, built.Tarball).Start(host.Options{Config: switches}), source)
	skills := arsSkills()
	skills["sr-screener"], skills["ars-agent-screening-reviewer"] = "sr-screener/SKILL.md", "agents/screening_reviewer_agent.md"
	ars.checkSkills(t, skills)
	ars.checkCommands(t)

	session := ars.Session()
	ars.checkScreeningText(t, session)
	pipeline := ars.load(session, "academic-pipeline")
	assertHas(t, pipeline, "**Routing:** the routing core is given below, as in")
	method := session.Use("read", host.Args{"file_path": ars.root + "/payload/deep-research/references/method.md"})
	assertHas(t, method, "with `web_search`, then `web_fetch`", "needs the Codex CLI", "The last words.")
	request := session.Prompt("Hello.").Last()
	assertHas(t, request.System(), "Skills (5)", "marked as commercial")
	assertLacks(t, request.System(), "For its literature searches")
	assertLacks(t, strings.Join(request.ToolNames(), " "), "ars_")
	if _, err := os.Stat(filepath.Join(ars.root, "payload/docs/design/snapshots/page.html")); err == nil {
		t.Error("a third party's page was shipped")
	}
	ars.AssertClean()
}

func init() {
	onEveryRelease(releaseCheck{name: "ars", profile: host.Headless, prepare: prepareARS})
}

func prepareARS(t *testing.T, release string, _ *hosttest.Home) preparedCheck {
	source := testenv.Root(t, "generator/acceptance/testdata/ars")
	built := buildRef(t, "ars", generator.Options{Source: source, DSH: release, Strict: true})
	return preparedCheck{tarballs: []string{built.Tarball}, run: func(t *testing.T, dsh *hosttest.DSH) {
		testenv.Program(t, "python3")
		ars, session := arsIn(t, dsh, source), dsh.Session()
		assertHas(t, session.Command("/ars-plan").Last().UserText(), "the `skill` tool with `name: \"academic-paper\"`. Once it has loaded")

		_, block, _ := strings.Cut(ars.load(session, "sr-screener"), "```bash\n")
		block, _, _ = strings.Cut(block, "```")
		session.Bash(ars.copyScreeningConfig())
		assertHas(t, session.Bash(block), "prepare_records --inputs exports/", "build_workflow ta", "next: call ars_screen")

		_, block, _ = strings.Cut(session.Command("/ars-cache-invalidate smith2020").Last().UserText(), "```bash\n")
		block, _, _ = strings.Cut(block, "```")
		assertHas(t, session.Bash(block), "ars_cache_invalidate smith2020")

		assertHas(t, session.Use("ars_script", host.Args{"script": "scripts/audit.sh"}), "audited")
		assertHas(t, session.Use("write", host.Args{"file_path": ars.root + "/index.js", "content": ""}), "part of the ars plugin")
		assertHas(t, session.Use("ars_status", host.Args{}), "ars-agent-screening-reviewer", `"phaseFence":"enforced"`, `"writes":["phase3_*/**"]`)
		ars.checkSubagent(t, release)
	}}
}

// checkSubagent runs a payload script as a subagent is told to.
func (a arsHost) checkSubagent(t *testing.T, release string) {
	t.Helper()
	session := a.Session()
	prompt := childrenOf(t, a.DSH, session, stockSubagent(release, "Be the child."))[0].System()
	assertHas(t, prompt, "For its literature searches")
	assertLacks(t, prompt, "marked as commercial")
	told := regexp.MustCompile("run `([^`]+ars-python[^`]+<name>[^`]+)` in `bash`").FindStringSubmatch(prompt)
	if told == nil {
		t.Fatalf("its prompt names no command:\n%s", prompt)
	}
	assertHas(t, session.Bash(strings.Replace(told[1], "<name>", "run_ledger", 1)+" show"), "run_ledger show")
}
