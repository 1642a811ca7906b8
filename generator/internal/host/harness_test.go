package host_test

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

const kit = `
export const inject = ['skills', 'commands', 'tools']
export function apply(ctx, config) {
  ctx.skills.register({ name: 'kit-skill', description: 'Helps.', content: 'Skill body', source: 'bundled' })
  ctx.commands.register({ name: 'kit', description: 'Runs.', input: { hint: 'text' }, handler({ agent, rawInput }) {
    agent.followup({ id: crypto.randomUUID(), role: 'user', content: [{ type: 'text', text: 'Kit:' + rawInput }], source: { kind: 'user' } })
    return { kind: 'success', text: config?.greeting ?? 'plain' }
  } })
  ctx.on('tools/pre-execute', (exec, next) => exec.name === 'write' ? { kind: 'ask', reason: exec.arguments.file_path } : next())
}`

func contains(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("want %q in:\n%s", want, got)
	}
}

func TestHeadless(t *testing.T) {
	home := hosttest.Headless(t, hosttest.Tarball(t, hosttest.Plugin("kit", kit)))
	home.Write("haystack.txt", "a needle")
	dsh := home.Start(host.Options{
		Config:  map[string]any{"kit": host.Args{"greeting": "configured"}},
		Env:     []string{"KIT_VALUE=from the test"},
		Approve: func(approval host.Approval) bool { return approval.Reason == "yes.txt" },
		Drivers: []string{`import { defineTool } from '@deepseek-ai/dsh-tools'
			export function apply(ctx: any) { ctx.logger.warn('driver has %s', typeof defineTool) }`},
		Model: func(host.Request) host.Reply { return host.Say("from the script") },
	})
	session := dsh.Session()

	first := session.Prompt("hello").Last()
	if first.Catalog()["kit-skill"] != "Helps." || !slices.Contains(first.ToolNames(), "bash") || first.Step() != 0 {
		t.Errorf("catalog %v, tools %v, step %d", first.Catalog(), first.ToolNames(), first.Step())
	}
	contains(t, first.System()+first.UserText(), home.Work)
	contains(t, session.Use("skill", host.Args{"name": "kit-skill"}), "Skill body")
	contains(t, session.Bash("echo $KIT_VALUE"), "from the test")
	contains(t, session.Use("grep", host.Args{"pattern": "needle"}), "haystack.txt")

	session.Prompt("once more")
	command := session.Command("/kit a$&b")
	contains(t, string(command.Last().Body), "from the script")
	contains(t, command.Text, "configured")
	contains(t, command.Last().UserText(), "Kit: a$&b")

	session.Prompt("write both", host.Reply{Calls: []host.Call{
		host.NewCall("write", host.Args{"file_path": "yes.txt", "content": "allowed"}),
		host.NewCall("write", host.Args{"file_path": "no.txt", "content": "refused"}),
	}})
	contains(t, home.Read("yes.txt"), "allowed")
	if _, err := os.Stat(filepath.Join(home.Work, "no.txt")); err == nil {
		t.Error("a rejected write happened")
	}

	failing := dsh.Session()
	failing.Send("fail", host.Reply{Status: http.StatusBadRequest, Text: "scripted refusal"})
	contains(t, failing.Idle(), "scripted refusal")
	if stale := failing.Command("/goal").Failure; stale != "" {
		t.Errorf("a command that starts no turn reports the failure %q", stale)
	}

	if logs := dsh.Raw.Logs(); len(logs) != 1 || logs[0].Text != "driver has function" {
		t.Errorf("logs: %+v", logs)
	}

	dsh.Kill()
	contains(t, home.Start(host.Options{}).Resume(session.ID).Prompt("again").Last().UserText(), "Kit: a$&b")
}

func TestTurn(t *testing.T) {
	home := hosttest.Headless(t)
	home.Write("note.txt", "from the workspace")
	dsh := home.Turn("read it", host.Options{Model: host.Steps(host.Use("read", host.Args{"file_path": "note.txt"}), host.Say("finished"))})
	contains(t, dsh.Requests()[1].LastResults()[0].Text, "from the workspace")
	contains(t, dsh.Raw.Output().Stdout, "finished")
	dsh.AssertClean()
}

func TestWeb(t *testing.T) {
	home := hosttest.Web(t, hosttest.Tarball(t, hosttest.Plugin("kit", kit)))
	dsh := home.Start(host.Options{})
	page := dsh.Open(host.PageOptions{Dark: true})
	page.Submit("/kit from the page")
	dsh.WaitRequest(func(request host.Request) bool { return strings.Contains(request.UserText(), "Kit: from the page") })
	page.WaitFor(`text="done"`)
	var dark bool
	if page.Eval(`matchMedia('(prefers-color-scheme: dark)').matches`, &dark); !dark {
		t.Error("the page is not dark")
	}
	page.AssertClean()

	session := dsh.SessionWith(host.SessionOptions{Preset: "minimal"})
	if tools := session.Prompt("first run").Last().ToolNames(); slices.Contains(tools, "skill") {
		t.Errorf("the minimal preset has the tools %v", tools)
	}
	dsh.AssertClean()

	dsh.Stop()
	dsh = home.Start(host.Options{})
	contains(t, dsh.Resume(session.ID).Command("/kit second run").Last().UserText(), "first run")
	page.Load(dsh)
	page = dsh.Open(host.PageOptions{Locale: "zh-CN"})
	page.OpenCard("kit")
	page.WaitFor("text=插件")
}
