package acceptance

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/testenv"
	"dshgen/generator/internal/testenv/upstream"
)

const pstackRoot = "${DSH_PSTACK_ROOT}"

var (
	// cursorResidue is every name that only means something in Cursor, and every model's. It shares nothing with the port's lint.
	cursorResidue = regexp.MustCompile(`Cursor|\.cursor|cursor-team|\.mdc|Bugbot|bugbot |AskQuestion|allow_multiple|todolist|subagent_type|` +
		`generalPurpose|\bTask\b(?: tool| call| sub|` + "`)|`(?:Read|Shell|readonly|environment)[`:]|`model`?:|" + `\b(?:Glob|Grep)\b|` +
		`run_in_background: true|(?i:cloud[ _-](?:agent|base|work|sleep))|agent-transcripts|/loop|create-skill|deslop|control-(?:ui|cli)|` +
		`(?i:\b(?:claude|gpt|grok|gemini|opus|sonnet|fable|composer)\b)|inherit-parent|configured [\w-]+ model|\{\{gen:|<<`)
	markdownLink = regexp.MustCompile(`\]\(([^)#]+)[^)]*\)`)
	ownPath      = regexp.MustCompile("`((?:\\.\\./)*(?:references|playbooks)/[\\w./-]+\\.md)`")
	rootedPath   = regexp.MustCompile(regexp.QuoteMeta(pstackRoot) + `/[\w./<>-]*[\w>]`)
	roleLine     = regexp.MustCompile("`Role: ([a-z][a-z -]*)`")
)

// pstackHost is a running DSH with pstack installed.
type pstackHost struct {
	*hosttest.DSH
	payload string
	skills  []string
}

func TestPstackText(t *testing.T) {
	t.Parallel()
	source := upstream.Dir(t, "pstack")
	built := buildRef(t, testenv.Root(t, "specs/pstack"), generator.Options{Source: source, Strict: true})
	home := hosttest.Headless(t, built.Tarball)
	root, err := filepath.EvalSymlinks(home.PackageDir(built.Name))
	if err != nil {
		t.Fatal(err)
	}
	pstack := pstackHost{DSH: home.Start(host.Options{}), payload: filepath.Join(root, "payload")}
	folders, _ := os.ReadDir(filepath.Join(source, "pstack/skills"))
	for _, folder := range folders {
		pstack.skills = append(pstack.skills, folder.Name())
	}
	if len(pstack.skills) != 44 {
		t.Fatalf("upstream has %d skills, want 44", len(pstack.skills))
	}

	t.Run("only the user loads a skill", pstack.checkInvocation)
	t.Run("every document and file is adapted", pstack.checkTexts)
	t.Run("each of Cursor's features has its counterpart", pstack.checkCounterparts)
	t.Run("the text fits the limits on subagents", pstack.checkNesting)
	t.Run("set-up gives the router its pool", pstack.checkSetUp)
	t.Run("the automations are left out and reported", func(t *testing.T) {
		if _, err := os.Stat(filepath.Join(pstack.payload, "automations")); err == nil {
			t.Error("automations/ was shipped")
		}
		assertHas(t, readText(t, filepath.Join(root, "COMPATIBILITY.md")), "automations/benny/skills/setup-benny")
		assertHas(t, readText(t, filepath.Join(root, "README.md")), "`automations/` is left out")
	})
	pstack.AssertClean()
}

func init() {
	onEveryRelease(releaseCheck{name: "pstack", profile: host.Headless, prepare: preparePstack})
}

func preparePstack(t *testing.T, release string, _ *hosttest.Home) preparedCheck {
	built := buildRef(t, "pstack", generator.Options{Source: upstream.Dir(t, "pstack"), DSH: release, Strict: true})
	// With the default model as the only route, other checks' subagents keep their model.
	model := factsOf(release).DefaultModel
	config := host.Args{"pool": []string{provider + model}, "quarantineMs": 0}
	return preparedCheck{
		tarballs: []string{built.Tarball},
		options:  host.Options{Config: map[string]any{built.Name: config}},
		run: func(t *testing.T, dsh *hosttest.DSH) {
			pstack := pstackHost{DSH: dsh}
			assertHas(t, pstack.injected(t, "how"), "Explain Mode", "`Role: how explorer`")
			session := dsh.Session()
			child := childrenOf(t, dsh, session, stockSubagent(release, "Role: mechanical\nRename foo to bar."))
			assertHas(t, routesOf(child), model+" @ low")
			assertHas(t, session.Use("pstack_roles", host.Args{}), `"label":"work","route":"`+provider+model+`","effort":"low"`)
			pstack.checkTranscripts(t)
		},
	}
}

// checkSetUp starts from a default install, in which the router has no pool.
func (p pstackHost) checkSetUp(t *testing.T) {
	run, release := p.In(t), hosttest.Default()
	session, flashModel := run.Session(), factsOf(release).DefaultModel
	review := func(label string) host.Call {
		call := stockSubagent(release, "Role: interrogate reviewers\nLook at the change.")
		call.Arguments = strings.Replace(call.Arguments, "work", label, 1)
		return call
	}
	if before := childrenOf(t, run, session, review("Early"))[0]; before.Model != flashModel {
		t.Errorf("a subagent got %s before the user had chosen it", before.Model)
	}
	pool := []string{provider + proModel, provider + flashModel}
	assertHas(t, session.Use("pstack_roles", host.Args{}), append(pool, `"pool":[]`, `"label":"Early","route":"`+provider+flashModel)...)
	assertHas(t, session.Use("pstack_roles", host.Args{"pool": pool, "pins": host.Args{"mechanical": pool[0]}}), `"saved":true`)

	reviewers := childrenOf(t, run, session, review("Reviewer A"), review("Reviewer B"))
	assertHas(t, routesOf(reviewers), flashModel, proModel)
	told := session.Use("pstack_roles", host.Args{})
	for _, reviewer := range reviewers {
		assertHas(t, reviewer.System(), "powered by the "+reviewer.Model+" model")
		if !regexp.MustCompile(reviewer.Session + `","label":"Reviewer [AB]","route":"` + provider + reviewer.Model + `"`).MatchString(told) {
			t.Errorf("the parent is not told that %s ran on %s: %s", reviewer.Session, reviewer.Model, told)
		}
	}
	assertHas(t, session.Use("pstack_roles", host.Args{"pool": []string{}}), `"pool":[]`)
}

// checkNesting compares what the playbook says of nested subagents with what DSH tells a subagent.
func (p pstackHost) checkNesting(t *testing.T) {
	run := p.In(t)
	child := childrenOf(t, run, run.Session(), stockSubagent(hosttest.Default(), "Run the track."))[0]
	limited := strings.Contains(child.System()+child.UserText(), "remaining levels 0")
	playbook := readText(t, filepath.Join(p.payload, "skills/poteto-mode/playbooks/orchestrate.md"))
	if flat := strings.Contains(playbook, "keep the tree flat"); flat != limited {
		t.Errorf("DSH forbids nesting: %t, but the playbook says so: %t", limited, flat)
	}
}

func readText(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// injected returns what the model gets when the user types a skill's name.
func (p pstackHost) injected(t *testing.T, skill string) string {
	t.Helper()
	for _, message := range p.In(t).Session().Prompt("/" + skill + " the parser").Last().UserMessages() {
		if strings.Contains(message, `<skill_content name="`+skill+`"`) {
			return message
		}
	}
	t.Fatalf("/%s injected nothing", skill)
	return ""
}

func (p pstackHost) checkInvocation(t *testing.T) {
	session := p.In(t).Session()
	catalog := session.Prompt("Hello.").Last().Catalog()
	if len(catalog) != 0 {
		t.Errorf("the catalog should hold nothing of pstack: %v", catalog)
	}
	assertLacks(t, session.Use("skill", host.Args{"name": "how"}), "Explain Mode")
	assertHas(t, p.injected(t, "how"), "Explain Mode", "Critique Mode", p.payload+"/skills/how", "`Role: how explorer`")
	assertHas(t, session.Bash("head -3 \""+pstackRoot+"/skills/why/SKILL.md\""), "name: why")
}

// texts returns all that the model can be sent to, by its file in the payload, with every root written as the variable.
func (p pstackHost) texts(t *testing.T) map[string][]string {
	t.Helper()
	texts := map[string][]string{}
	err := fs.WalkDir(os.DirFS(p.payload), ".", func(file string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(file, ".md") {
			texts[file] = []string{readText(t, filepath.Join(p.payload, file))}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	// A subagent is given an agent's body, and never its header.
	for _, agent := range []string{"agents/poteto-agent.md", "agents/comment-sicko.md"} {
		texts[agent][0] = texts[agent][0][markdown.BodyStart(texts[agent][0]):]
	}
	add := func(file, text string) {
		texts[file] = append(texts[file], strings.ReplaceAll(text, p.payload, pstackRoot))
	}
	for _, skill := range p.skills {
		add("skills/"+skill+"/SKILL.md", p.injected(t, skill))
	}
	return texts
}

func (p pstackHost) checkTexts(t *testing.T) {
	known := fromJSON[struct{ RolesByIntent map[string][]string }](t, p.In(t).Session().Use("pstack_roles", host.Args{})).RolesByIntent
	var roles []string
	for intent, names := range known {
		roles = append(append(roles, intent), names...)
	}
	names := strings.ReplaceAll(strings.Join(p.skills, "|"), "principle-", "(?:principle-)?")
	unlinked := regexp.MustCompile(`[^[]\*\*(?:` + names + `)\*\*`)

	paths, used := 0, map[string]bool{}
	for file, versions := range p.texts(t) {
		text := strings.Join(versions, "\n")
		if found := cursorResidue.FindAllString(text, -1); found != nil {
			t.Errorf("%s still says %q", file, found)
		}
		if found := unlinked.FindAllString(text, -1); found != nil {
			t.Errorf("%s names %q without a path", file, found)
		}
		for _, match := range roleLine.FindAllStringSubmatch(text, -1) {
			if used[match[1]] = true; !slices.Contains(roles, match[1]) {
				t.Errorf("%s names the role %q, which the router lacks", file, match[1])
			}
		}
		paths += p.checkPaths(t, file, text)
	}
	if paths < 500 {
		t.Errorf("only %d paths were found, so the scan is broken", paths)
	}
	for _, role := range roles {
		if _, isIntent := known[role]; !isIntent && !used[role] {
			t.Errorf("no text names the role %q, so a pin on it would do nothing", role)
		}
	}
}

// checkPaths looks up each of the plugin's files that a text names, and returns how many there are.
func (p pstackHost) checkPaths(t *testing.T, file, text string) int {
	t.Helper()
	named := rootedPath.FindAllString(text, -1)
	for _, match := range slices.Concat(markdownLink.FindAllStringSubmatch(text, -1), ownPath.FindAllStringSubmatch(text, -1)) {
		named = append(named, match[1])
	}
	// Web addresses, templates such as skills/<name>, and a link's stand-in target are no files.
	named = slices.DeleteFunc(named, func(path string) bool {
		return strings.ContainsAny(strings.TrimPrefix(path, pstackRoot), ":<{") || path == "url"
	})
	skill := filepath.Join(strings.SplitN(file, "/", 3)[:2]...)
	for _, path := range named {
		bases := []string{filepath.Dir(file), skill}
		rest, rooted := strings.CutPrefix(path, pstackRoot)
		if rooted {
			bases = []string{""}
		}
		if !slices.ContainsFunc(bases, func(base string) bool {
			_, err := os.Stat(filepath.Join(p.payload, base, rest))
			return err == nil
		}) {
			t.Errorf("%s names %s, which is not installed", file, path)
		}
	}
	return len(named)
}

func (p pstackHost) checkCounterparts(t *testing.T) {
	const notice = "`Skipped in DeepSeek Harness: <step>. <reason>.`"
	for file, parts := range map[string][]string{
		"poteto-mode/SKILL.md": {
			"`subagent_fork`", "`send_message`", "`interrupt_agent`", "`ask_user_question`", "`todo_write`", "/agents/poteto-agent.md", notice,
		},
		"poteto-mode/playbooks/autonomous-run.md": {"`create_goal` with the predicate as its objective"},
		"poteto-mode/playbooks/babysit.md":        {notice, `/dsh/bun-tool.sh" watch-pr`},
		"poteto-mode/playbooks/orchestrate.md":    {"git worktree add", `/dsh/bun-tool.sh" orch --store`},
		"poteto-mode/playbooks/hillclimb.md":      {"[**prove-it-works**](" + pstackRoot + "/skills/principle-prove-it-works/SKILL.md)"},
		"how/SKILL.md":                            {`"do not edit files"`, "`git status`", "never pass `provider`, `model` or `reasoning_effort`"},
		"no-comments/SKILL.md":                    {"/agents/comment-sicko.md"},
		"recall/SKILL.md":                         {"~/.dsh/sessions/"},
		"setup-pstack/SKILL.md":                   {"`pstack_roles`", "~/.dsh/ds-pstack-roles.json"},
		"swarm/SKILL.md":                          {"git worktree add", "`Role: swarm workers`"},
	} {
		assertHas(t, readText(t, filepath.Join(p.payload, "skills", file)), parts...)
	}
}

func (p pstackHost) checkTranscripts(t *testing.T) {
	testenv.Program(t, "jq")
	testenv.Program(t, "zstd")
	_, block, _ := strings.Cut(p.injected(t, "reflect"), "```bash\n")
	block, _, _ = strings.Cut(block, "```")
	session := p.In(t).Session()
	session.Prompt("Mend the quokka.", host.Use("bash", host.Args{"command": "echo $((6 * 7))", "description": "d"}), host.Say("It is mended."))
	assertHas(t, session.Bash(block+"cat .pstack/transcript-*"), "[user] Mend the quokka.", "[call] bash", "[result] 42", "[assistant] It is mended.")

	// The workspace has a second session by now, which the search must leave out.
	sessions := `bash "` + pstackRoot + `/dsh/sessions.sh" `
	other := p.In(t).Session()
	// The text is split so that this session's own log does not hold it.
	listed := other.Bash(sessions + `list 'the QUOK''KA'`)
	assertHas(t, listed, "Mend the quokka.")
	assertLacks(t, listed, "the parser")
	id, _, _ := strings.Cut(strings.SplitN(listed, "\n", 3)[1], "\t")
	assertHas(t, other.Bash(sessions+"show "+id), "It is mended.")
	assertHas(t, other.Bash(sessions+"show ../"+id), "this workspace has no session")
}
