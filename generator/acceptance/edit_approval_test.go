package acceptance

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

const approvalPackage = "dsh-edit-approval"

// approver plays the user: it records each question, and gives the answer that the test has set.
type approver struct {
	mutex   sync.Mutex
	allows  bool
	reasons []string
}

func (a *approver) approve(question host.Approval) bool {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.reasons = append(a.reasons, question.Reason)
	return a.allows
}

// expect sets the next answers, and returns the questions since its last call.
func (a *approver) expect(allows bool) string {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	asked := strings.Join(a.reasons, "\n\n")
	a.allows, a.reasons = allows, nil
	return asked
}

// gated is a session whose edits need approval.
type gated struct {
	*hosttest.Session
	t    *testing.T
	home *hosttest.Home
	user *approver
	dsh  *hosttest.DSH
}

func startGated(home *hosttest.Home, options host.Options) (*hosttest.DSH, func(*testing.T) gated) {
	user := &approver{}
	options.Approve = user.approve
	dsh := home.Start(options)
	return dsh, func(t *testing.T) gated { return gated{dsh.In(t).Session(), t, home.In(t), user, dsh.In(t)} }
}

// given makes a file that the model has read, as DSH wants before a change.
func (g gated) given(name, content string) {
	g.home.Write(name, content)
	g.Use("read", host.Args{"file_path": name})
}

func (g gated) answer(allows bool, tool string, args host.Args) (reason, result string) {
	g.user.expect(allows)
	result = g.Use(tool, args)
	return g.user.expect(false), result
}

// asks approves a call, which must be asked about in exactly these lines.
func (g gated) asks(tool string, args host.Args, lines ...string) {
	g.t.Helper()
	if reason, result := g.answer(true, tool, args); reason != strings.Join(lines, "\n") {
		g.t.Errorf("%s %v asked:\n%s\nwant:\n%s\nits result: %s", tool, args, reason, strings.Join(lines, "\n"), result)
	}
}

func (g gated) holds(name, content string) {
	g.t.Helper()
	if got := g.home.Read(name); got != content {
		g.t.Errorf("%s holds %q, want %q", name, got, content)
	}
}

func (g gated) lacks(name string) {
	g.t.Helper()
	if _, err := os.Stat(filepath.Join(g.home.Work, name)); err == nil {
		g.t.Errorf("%s exists", name)
	}
}

func editOf(name, old, now string) host.Args {
	return host.Args{"file_path": name, "old_string": old, "new_string": now}
}

func writeOf(name, content string) host.Args { return host.Args{"file_path": name, "content": content} }

func commandOf(line string) host.Args { return host.Args{"command": line, "description": "Try it"} }

// otherGuards answers for files of certain names, as another plugin might.
const otherGuards = `export function apply(ctx) {
  ctx.on('tools/pre-execute', (call, next) => {
    const kind = /^other-(allow|deny|ask)/.exec(call.arguments.file_path ?? '')?.[1]
    return kind ? { kind, reason: 'the other plugin spoke' } : next()
  })
}`

func TestEditApprovalGate(t *testing.T) {
	t.Parallel()
	home := hosttest.Headless(t, buildRef(t, "edit-approval", generator.Options{}).Tarball)
	giveSettings(t, home, approvalPackage, "{bashAllow: [git status, echo]}")
	var editorTool string
	if release := hosttest.Default(); release != "0.1.0-rc.8" && release != "0.1.2-rc.1" {
		// Later releases ship this tool without mounting it.
		editorTool = `- insert: [{id: editor, name: "@deepseek-ai/dsh-tool-str-replace-editor"}]`
	}
	dsh, session := startGated(home, host.Options{Model: subagentWrites(), Patch: editorTool, Drivers: []string{otherGuards, patchTool}})
	for name, test := range map[string]func(gated){
		"edits": testGatedEdits, "the original's faults": testGatedFaults, "the editor tool": testGatedEditor,
		"commands": testGatedCommands, "other plugins": testGatedNeighbours, "another working directory": testGatedWorkingDirectory,
		"a patch": testGatedPatch, "calls that would fail": testGatedHopelessCalls, "subagents": testGatedSubagents,
	} {
		t.Run(name, func(t *testing.T) { test(session(t)) })
	}
	t.Run("policy never", func(t *testing.T) {
		g := session(t)
		g.Command("/permission danger-full-access")
		g.asks("write", writeOf("unasked.txt", "x"))
		g.holds("unasked.txt", "x")
		assertHas(t, g.Command("/approval-edit").Text, "Ask before edits: on", "nothing is asked in this session")
	})
	dsh.AssertClean()
	dsh.Stop()

	t.Run("thresholds, with no settings service", func(t *testing.T) {
		_, session := startGated(home, host.Options{Patch: "- {id: settings, disabled: true}", Config: map[string]any{
			approvalPackage: map[string]any{"editMinDiffLines": 3, "editIncludeCreate": false, "editIncludeDelete": false},
		}})
		testGatedThresholds(session(t))
	})
}

func testGatedEdits(g gated) {
	const lines = "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n13\n"
	g.given("a.txt", lines)
	reason, result := g.answer(false, "edit", editOf("a.txt", "5\n", "five\n"))
	assertHas(g.t, reason, "edit · a.txt (modify)")
	assertHas(g.t, result, "rejected")
	g.holds("a.txt", lines)

	changed := "one\n" + lines[2:] + "14\n"
	g.asks("write", writeOf("a.txt", changed), "write · a.txt (modify): 2 insertions, 1 deletion",
		"    1| -1", "    1| +one", "  2:2 2", "  3:3 3", "  4:4 4", " ⋯", "11:11 11", "12:12 12", "13:13 13", "   14| +14")
	g.holds("a.txt", changed)
	g.asks("write", writeOf("a.txt", changed))

	g.asks("write", writeOf("new.txt", "x x\n"), "write · new.txt (create): 1 insertion, 0 deletions", "    1| +x x")
	for _, hopeless := range []host.Args{editOf("new.txt", "x", "y"), editOf("new.txt", "z", "y"), editOf("absent.txt", "x", "y")} {
		if reason, result := g.answer(true, "edit", hopeless); reason != "" || !strings.Contains(result, "was not changed") {
			g.t.Errorf("%v asked %q and gave %q", hopeless, reason, result)
		}
	}
	all := host.Args{"file_path": "new.txt", "old_string": "x", "new_string": "y", "replace_all": true}
	g.asks("edit", all, "edit · new.txt (modify): 1 insertion, 1 deletion", "    1| -x x", "    1| +y y")
	g.asks("write", writeOf("new.txt", ""), "write · new.txt (delete): 0 insertions, 1 deletion", "    1| -y y")

	assertHas(g.t, g.Command("/approval-edit off").Text, "Ask before edits: off")
	g.asks("write", writeOf("new.txt", "free"))
	g.holds("new.txt", "free")
	g.Command("/approval-edit on")
}

func testGatedFaults(g gated) {
	g.given("dollar.txt", "cost\n")
	g.asks("edit", editOf("dollar.txt", "cost", "$& $1 $$"),
		"edit · dollar.txt (modify): 1 insertion, 1 deletion", "    1| -cost", "    1| +$& $1 $$")
	g.holds("dollar.txt", "$& $1 $$\n")

	g.given("crlf.txt", "a\r\nb\r\nc\r\n")
	g.asks("edit", editOf("crlf.txt", "a\nb", "a\nB"),
		"edit · crlf.txt (modify): 1 insertion, 1 deletion", "  1:1 a", "    2| -b", "    2| +B", "  3:3 c")
	g.holds("crlf.txt", "a\r\nB\r\nc\r\n")
	g.asks("write", writeOf("crlf.txt", "a\nB\nc\n"),
		"write · crlf.txt (modify): 0 insertions, 0 deletions", "Only the line endings or the byte order mark change.")

	g.given("ending.txt", "a\n")
	g.asks("write", writeOf("ending.txt", "a"),
		"write · ending.txt (modify): 1 insertion, 1 deletion", "    1| -a", "    1| +a", `\ No line break at the end of the file`)

	huge := strings.Repeat("line\n", 1<<20)
	g.given("huge.txt", huge)
	reason, _ := g.answer(false, "write", writeOf("huge.txt", "the new text"))
	assertHas(g.t, reason, "write · huge.txt\nNo preview: the file is over 4 MiB.", "the new text")
	if g.home.Read("huge.txt") != huge {
		g.t.Error("huge.txt was changed")
	}
	// DSH cannot read a binary file, and so will not overwrite one.
	g.given("binary.dat", "\x00\xff")
	g.refuses("write", writeOf("binary.dat", "the new text"), "has not been read")
}

func testGatedEditor(g gated) {
	const tool = "str_replace_editor"
	file := filepath.Join(g.home.Work, "editor.txt")
	headline := tool + " · " + file
	g.asks(tool, host.Args{"command": "create", "path": file, "file_text": "a\n"},
		headline+" (create): 1 insertion, 0 deletions", "    1| +a")
	g.asks(tool, host.Args{"command": "view", "path": file})
	g.asks(tool, host.Args{"command": "insert", "path": file, "insert_line": 1, "new_str": "b"},
		headline+" (modify): 1 insertion, 0 deletions", "  1:1 a", "    2| +b")
	g.asks(tool, host.Args{"command": "str_replace", "path": file, "old_str": "a\n"},
		headline+" (modify): 0 insertions, 1 deletion", "    1| -a", "  2:1 b")
	g.holds("editor.txt", "b\n")
}

func testGatedCommands(g gated) {
	g.asks("bash", commandOf("touch before.txt"))
	g.holds("before.txt", "")
	g.Command("/approval-bash on")
	defer g.Command("/approval-bash off")

	g.asks("bash", commandOf("  git \t status --short"))
	g.asks("bash", host.Args{"command": "touch after.txt", "description": "Touch", "workdir": ".", "timeoutMs": 60000},
		"bash · Touch", "In the folder: .", "Time limit in milliseconds: 60000", "$ touch after.txt")
	g.holds("after.txt", "")
	for _, line := range []string{
		"git status; touch x", "echo && touch x", "echo & touch x", "echo | tee x", "echo > x", "echo\ntouch x",
		"echo $(touch x)", "echo `touch x`", "echo <(touch x)", "git statusx",
	} {
		reason, _ := g.answer(false, "bash", commandOf(line))
		assertHas(g.t, reason, "bash · Try it", "$ "+strings.ReplaceAll(line, "\n", "\n  "))
	}
	g.asks("bash", host.Args{"command": "true", "description": "Wider", "sandbox_permissions": "danger-full-access", "justification": "Why"},
		"escalate sandbox to danger-full-access: Why")
	g.lacks("x")
}

func testGatedNeighbours(g gated) {
	g.asks("write", writeOf("other-allow", "x"), "write · other-allow (create): 1 insertion, 0 deletions", "    1| +x")
	g.asks("write", writeOf("other-ask", "x"),
		"write · other-ask (create): 1 insertion, 0 deletions", "Also: the other plugin spoke", "    1| +x")
	g.asks("write", writeOf("other-deny", "x"))
	g.lacks("other-deny")
}

func testGatedThresholds(g gated) {
	if refused := g.Command("/approval-edit off"); refused.Kind != "error" {
		g.t.Errorf("with nowhere to save it, the command gave %+v", refused)
	}
	g.asks("write", writeOf("small.txt", "a\nb\nc\n"))
	g.asks("edit", editOf("small.txt", "a", "A"))
	g.asks("edit", editOf("small.txt", "b", "B\nB"),
		"edit · small.txt (modify): 2 insertions, 1 deletion", "  1:1 A", "    2| -b", "    2| +B", "    3| +B", "  3:4 c")
	g.asks("write", writeOf("small.txt", ""))
	g.holds("small.txt", "")
}
