package acceptance

// Edits in other folders, by other tools and by subagents must need approval too. TestEditApprovalGate runs these.

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/host"
)

// patchTool has the name and the argument of the tool that DSH offers after the newest release that can be run.
// It changes nothing: the gate's question is what is tested.
const patchTool = `export const inject = ['tools']
export function apply(ctx) {
  ctx.tools.register({
    name: 'apply_patch', description: 'Takes a patch.',
    parameters: {type: 'object', properties: {input: {type: 'string'}}},
    output: {schema: {type: 'string'}, render: (_, text) => [{type: 'text', text}]},
    execute: async () => 'taken',
  })
}`

func (g gated) offers(tool string) bool {
	return slices.Contains(g.Prompt("Which tools?").Last().ToolNames(), tool)
}

// refuses checks that a call fails unasked, with a reason for the model.
func (g gated) refuses(tool string, args host.Args, why string) {
	g.t.Helper()
	if reason, result := g.answer(true, tool, args); reason != "" || !strings.Contains(result, why) {
		g.t.Errorf("%s %v asked %q and gave %q; want no question and %q", tool, args, reason, result, why)
	}
}

func testGatedWorkingDirectory(g gated) {
	if !g.offers("working_directory") {
		g.t.Skip("this DSH has no working_directory")
	}
	g.home.Write("same.txt", "root\n")
	g.home.Write("sub/same.txt", "sub\n")
	g.home.Write("sub/only.txt", "here\n")
	g.Use("working_directory", host.Args{"cd": "sub"})
	g.Use("read", host.Args{"file_path": "same.txt"})
	g.Use("read", host.Args{"file_path": "only.txt"})
	g.asks("write", writeOf("same.txt", "root\n"), "write · sub/same.txt (modify): 1 insertion, 1 deletion", "    1| -sub", "    1| +root")
	g.asks("edit", editOf("only.txt", "here", "there"), "edit · sub/only.txt (modify): 1 insertion, 1 deletion", "    1| -here", "    1| +there")
	g.asks("write", writeOf("only.txt", "x\n"), "write · sub/only.txt (modify): 1 insertion, 1 deletion", "    1| -there", "    1| +x")
	g.holds("sub/only.txt", "x\n")

	g.Command("/approval-bash on")
	defer g.Command("/approval-bash off")
	g.asks("bash", commandOf("ls"), "bash · Try it", "In the folder: sub", "$ ls")
}

func testGatedPatch(g gated) {
	patch := "*** Begin Patch\n*** Update File: a.txt\n*** Move to: b.txt\n@@ def f():\n same\n-old\n+new\n" +
		"*** Add File: c.txt\n+c\n*** Delete File: d.txt\n*** End Patch\n"
	g.asks("apply_patch", host.Args{"input": patch}, "apply_patch · a.txt, b.txt, c.txt, d.txt",
		"Change: a.txt", "Move to: b.txt", " ⋯ def f():", "     |  same", "     | -old", "     | +new", "Create: c.txt", "     | +c", "Delete: d.txt")
}

func testGatedHopelessCalls(g gated) {
	g.home.Write("unread.txt", "a\n")
	g.refuses("write", writeOf("unread.txt", "b\n"), "read the file")
	g.refuses("edit", editOf("unread.txt", "a", "b"), "read the file")
	g.given("stale.txt", "a\n")
	g.home.Write("stale.txt", "a, changed by the user\n")
	g.refuses("edit", editOf("stale.txt", "user", "model"), "changed since it was read")

	// The sandbox lets a session write in the system's temporary folder too.
	folder, err := os.MkdirTemp(".", "outside-")
	if err != nil {
		g.t.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	outside, _ := filepath.Abs(filepath.Join(folder, "a.txt"))
	if strings.HasPrefix(outside, os.TempDir()) {
		g.t.Skip("the repository is in the temporary folder")
	}
	args := writeOf(outside, "x")
	g.refuses("write", args, "sandbox_permissions")
	args["sandbox_permissions"], args["justification"] = "danger-full-access", "Why"
	reason, _ := g.answer(true, "write", args)
	assertHas(g.t, reason, outside+" (create)", "escalate sandbox")
}

func testGatedSubagents(g gated) {
	delegate := func(setting, task string, allows bool) (reason string) {
		g.dsh.Eval(`await ctx.get('settings').update('dsh-edit-approval', {subagents: '`+setting+`'})`, nil)
		g.user.expect(allows)
		g.Use("subagent", host.Args{"description": "Write", "prompt": task})
		g.dsh.WaitRequest(func(request host.Request) bool {
			return slices.Contains(request.UserMessages(), task) && len(request.LastResults()) > 0
		})
		g.Settle()
		return g.user.expect(false)
	}
	if reason := delegate("refuse", "Write refused.txt", true); reason != "" {
		g.t.Errorf("a refused subagent asked %q", reason)
	}
	g.lacks("refused.txt")
	assertHas(g.t, g.Command("/approval-edit").Text, "on", "Subagents are refused")

	assertHas(g.t, delegate("ask", "Write rejected.txt", false), "write · rejected.txt (create)", "Asked for a subagent.")
	g.lacks("rejected.txt")

	if reason := delegate("pass", "Write passed.txt", false); reason != "" {
		g.t.Errorf("a subagent that may pass asked %q", reason)
	}
	g.holds("passed.txt", "x")
	assertHas(g.t, g.Command("/approval-edit").Text, "on", "Subagents are not asked about")
}

// subagentWrites is the model of the subagents that testGatedSubagents starts.
func subagentWrites() host.Script {
	tasks := approvalTasks{}
	for _, name := range []string{"refused.txt", "rejected.txt", "passed.txt"} {
		tasks["Write "+name] = []host.Reply{host.Use("write", writeOf(name, "x"))}
	}
	return tasks.script
}
