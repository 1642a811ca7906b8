package acceptance

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

var reportText = regexp.MustCompile(`tool, on (\S+)`)

// arsModel plays the port's subagents.
func arsModel(request host.Request) host.Reply {
	task := request.UserText()
	report := reportText.FindStringSubmatch(task)
	switch {
	case strings.Contains(task, callsMark) && request.Step() == 0:
		return callsIn(task)
	case !strings.Contains(request.System(), "Judge each record."):
		return host.Say("done")
	case report != nil && request.Step() == 0:
		return host.Reply{Calls: []host.Call{host.NewCall("read", host.Args{"file_path": report[1]})}}
	}
	return host.Say("Here it is:\n```json\n" + `{"decisions": [{"id": "R1", "why": "odd ]} text"}]}` + "\n```")
}

func testARSRoles(t *testing.T, ars arsHost) {
	session, work := ars.Session(), ars.Home().Work
	skill := ars.load(session, "deep-research")
	assertHas(t, skill, "Start this plugin's agents with `ars_agent`", "no tool starts or loads them by name: `socratic_mentor_agent`.")
	if _, listed := session.Prompt("Hello.").Last().Catalog()["bibliography-agent"]; listed {
		t.Error("a skill's role is in the catalog")
	}

	if err := os.MkdirAll(filepath.Join(work, "phase2_sources"), 0o755); err != nil {
		t.Fatal(err)
	}
	symlink(t, work, filepath.Join(work, "phase2_sources/up"))
	var calls []host.Call
	for _, file := range []string{"phase2_sources/a.md", "phase2_sources/up/b.md", "PHASE2_sources/c.md", "notes/phase2_sources/d.md", "../phase2_e/e.md"} {
		calls = append(calls, host.NewCall("write", host.Args{"file_path": file, "content": "x"}))
	}
	start := host.NewCall("ars_agent", host.Args{"agent": "academic-research-skills:bibliography_agent", "prompt": taskOf(calls...)})
	child := childrenOf(t, ars.DSH, session, start)[0]
	for i, result := range child.LastResults() {
		if refused := strings.Contains(result.Text, "was not written. You may write only files that match phase2_*/**"); refused != (i > 0) {
			t.Errorf("%s gave %s", result.Arguments, result.Text)
		}
	}
	assertHas(t, ars.Home().Read("phase2_sources/a.md"), "x")
	assertLacks(t, strings.Join(child.ToolNames(), " "), "bash", "subagent", "workflow", "ars_")

	unfenced := childrenOf(t, ars.DSH, session, host.NewCall("ars_agent", host.Args{"agent": "integrity_verification_agent", "prompt": "Check."}))[0]
	assertHas(t, strings.Join(unfenced.ToolNames(), " "), "bash", "web_search")
	assertLacks(t, pageGlossary.ReplaceAllString(unfenced.System(), ""), "WebSearch ", "This text goes on")
}

// checkScreeningText reads what the rules make of the passages that only hold in Claude Code.
func (a arsHost) checkScreeningText(t *testing.T, session *hosttest.Session) {
	t.Helper()
	skill := a.load(session, "sr-screener")
	assertHas(t, skill, "Large reviews use `ars_screen`.", "`ars_screen` starts it.", "Leave a role at `\"\"`", "The end.",
		a.root+"/payload/sr-screener/scripts/<name>.py", "by name: `reporter_agent`.")
	assertLacks(t, skill, a.root+"/payload/scripts/", "deepseek-flash", "journal", "repository's", "role skills")
	reviewer := a.load(session, "ars-agent-screening-reviewer")
	assertHas(t, reviewer, a.root+"/payload/sr-screener", "`read` and `grep` tools only")
	assertLacks(t, reviewer, "copy this file")
	guide := session.Use("read", host.Args{"file_path": a.root + "/payload/sr-screener/references/orchestration.md"})
	assertHas(t, guide, "The reviewer subagent is installed", "call `ars_screen`", "Single session")
	assertLacks(t, guide, ".claude")
}

func (a arsHost) copyScreeningConfig() string {
	return fmt.Sprintf("cat %q > screening_config.json", a.root+"/payload/sr-screener/templates/screening_config.template.json")
}

// onePagePDF has no table of offsets, which pypdf rebuilds.
const onePagePDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length 39>> stream
BT /F 12 Tf 9 9 Td (Sixty adults) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
startxref
0
%%EOF
`

func testARSScreening(t *testing.T, ars arsHost) {
	session, home := ars.Session(), ars.Home()
	script := func(line string) string {
		return session.Bash(fmt.Sprintf("%q %q/", ars.root+"/bin/ars-python", ars.root+"/payload/sr-screener/scripts") + line)
	}
	paths := host.Args{"work": "sr_work", "prompts": "sr_work/prompts", "config": "screening_config.json"}
	// screen returns the tool's answer and the requests of its reviewers.
	screen := func(stage string) (string, []host.Request) {
		script("build_workflow.py " + stage + " --work sr_work --config screening_config.json --emit-prompts sr_work/prompts")
		before := len(ars.Requests())
		answer := session.Use("ars_screen", paths)
		return answer, slices.DeleteFunc(ars.Requests()[before:], func(r host.Request) bool { return r.Session == session.ID })
	}
	chooseAdjudicator := func(model string) {
		home.Write("screening_config.json", regexp.MustCompile(`"ADJ": ".*?"`).ReplaceAllString(home.Read("screening_config.json"), `"ADJ": "`+model+`"`))
	}

	session.Bash(ars.copyScreeningConfig())
	assertHas(t, home.Read("screening_config.json"), `{"A": "", "ADJ": "", "FTA": ""}`)
	assertHas(t, session.Use("ars_screen", paths), "index.json; run build_workflow.py with --emit-prompts")

	chooseAdjudicator("deepseek-v4-pro")
	answer, reviewers := screen("ta")
	assertHas(t, answer, `"saved":2,"failed":[]`)
	var tasks []string
	for _, reviewer := range reviewers {
		assertTools(t, reviewer, "grep", "read", "read_image")
		tasks = append(tasks, reviewer.UserText())
	}
	assertHas(t, strings.Join(tasks, "\n"), "Then `read` that file from each of those lines")
	assertHas(t, session.Bash("cat sr_work/decisions/A_b001-*.json"), `"label": "A:b001@ta1"`, "odd ]} text")
	own := session.Requests()[0].Model
	assertHas(t, script("build_outputs.py"), "'A': '"+own+"'", "'ADJ': 'deepseek-v4-pro'", "running in DeepSeek Harness with no web access")

	chooseAdjudicator("opus")
	answer, _ = screen("ta")
	assertHas(t, answer, `"saved":1`, "ADJ:b001: the model for agent", "not one of the user's models")
	assertHas(t, session.Bash("ls sr_work/decisions | wc -l"), "3")

	home.Write("sr_work/ft_manifest.json", fmt.Sprintf(`[{"id": "R1", "pdf": %q}]`, home.Write("R1.pdf", onePagePDF)))
	answer, reviewers = screen("ft")
	assertHas(t, answer, `"saved":1,"failed":[]`)
	if len(reviewers) != 2 {
		t.Fatalf("the full-text reviewer made %d requests", len(reviewers))
	}
	assertHas(t, reviewers[1].LastResults()[0].Text, "=== page 1 ===", "Sixty adults")
}
