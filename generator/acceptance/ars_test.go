package acceptance

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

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
	nextPart = regexp.MustCompile("This text goes on in `([^`]+)`")
)

// arsHost is ars running in DSH, as built from one source.
type arsHost struct {
	*hosttest.DSH
	source, root string
}

func startARS(t *testing.T, source string, config map[string]any) arsHost {
	t.Helper()
	built := buildRef(t, testenv.Root(t, "specs/ars"), generator.Options{Source: source, Strict: true})
	installed := hosttest.Headless(t, built.Tarball)
	options := host.Options{Config: map[string]any{built.Name: config}}
	root, err := filepath.EvalSymlinks(installed.PackageDir(built.Name))
	if err != nil {
		t.Fatal(err)
	}
	return arsHost{installed.Start(options), source, root}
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
		if found := arsResidue.FindString(text); found != "" {
			t.Errorf("%s still says %q", name, found)
		}
		_, body, _ := strings.Cut(string(upstream), "\n---\n")
		for line := range strings.SplitSeq(body, "\n") {
			if !arsResidue.MatchString(line) && !strings.Contains(line, "scripts/") && !strings.Contains(text, strings.TrimSpace(line)) {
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
		if found := arsResidue.FindString(text); found != "" {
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

func TestARSFromUpstream(t *testing.T) {
	switches := map[string]any{"tools": false, "webSearch": false, "commercialMode": true}
	ars := startARS(t, upstream.Dir(t, "ars"), switches)
	ars.checkSkills(t, arsSkills())
	ars.checkCommands(t)

	request := ars.Session().Prompt("Hello.").Last()
	assertHas(t, request.System(), "Academic Research Skills 3.19.0", ars.root+"/payload", "Skills (4)", "commands (16): /ars-3w",
		"Cheng-I Wu", "non-commercial", "only for academic work", "marked as commercial")
	assertLacks(t, request.System(), "For its literature searches")
	assertLacks(t, strings.Join(request.ToolNames(), " "), "ars_")
	ars.AssertClean()
}

func TestARSInThePinnedShape(t *testing.T) {
	testenv.Program(t, "python3")
	ars := startARS(t, testenv.Root(t, "generator/acceptance/testdata/ars"), map[string]any{})
	skills := arsSkills()
	skills["sr-screener"], skills["ars-agent-screening-reviewer"] = "sr-screener/SKILL.md", "agents/screening_reviewer_agent.md"
	ars.checkSkills(t, skills)
	ars.checkCommands(t)

	session := ars.Session()
	assertHas(t, session.Command("/ars-plan").Last().UserText(), "the `skill` tool with `name: \"academic-paper\"`. Once it has loaded")
	assertHas(t, ars.load(session, "ars-agent-screening-reviewer"), ars.root+"/payload/sr-screener", "You are `ars-agent-screening-reviewer`")

	t.Run("the screener's commands run as written", func(t *testing.T) {
		session := ars.In(t).Session()
		_, block, _ := strings.Cut(ars.load(session, "sr-screener"), "```bash\n")
		block, _, _ = strings.Cut(block, "```")
		assertHas(t, session.Bash(block), "prepare_records --inputs exports/", "build_workflow ta --jobs pilot", "build_workflow ft")
	})
	t.Run("a subagent is told how to run a payload script", func(t *testing.T) {
		session := ars.In(t).Session()
		session.Use("subagent", host.Args{"description": "Check", "prompt": "Be the child.", "run_in_background": false})
		child := ars.WaitRequest(func(r host.Request) bool { return slices.Contains(r.UserMessages(), "Be the child.") })
		assertHas(t, child.System(), "For its literature searches")
		assertLacks(t, child.System(), "marked as commercial")
		told := regexp.MustCompile("run `([^`]+<name>[^`]+)` in `bash`").FindStringSubmatch(child.System())
		if told == nil {
			t.Fatalf("its prompt names no command:\n%s", child.System())
		}
		assertHas(t, session.Bash(strings.Replace(told[1], "<name>", "run_ledger", 1)+" show"), "run_ledger show")
	})
	t.Run("tools and guard", func(t *testing.T) {
		session := ars.In(t).Session()
		assertHas(t, strings.Join(session.Prompt("Hello.").Last().ToolNames(), " "), "ars_env_setup", "ars_script", "ars_status")
		assertHas(t, session.Use("ars_script", host.Args{"script": "scripts/audit.sh"}), "audited")
		assertHas(t, session.Use("write", host.Args{"file_path": ars.root + "/index.js", "content": ""}), "part of the ars plugin")
		assertHas(t, session.Use("ars_status", host.Args{}), "ars-agent-screening-reviewer", `"phaseFence":"unavailable"`, "deepseek-flash")
	})
	if _, err := os.Stat(filepath.Join(ars.root, "payload/docs/design/snapshots/page.html")); err == nil {
		t.Error("a third party's page was shipped")
	}
	ars.AssertClean()
}
