package verify_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/verify"
)

func find(t *testing.T, report *verify.Report, profile, name string) verify.Check {
	t.Helper()
	i := slices.IndexFunc(report.Checks, func(c verify.Check) bool { return c.Profile == profile && c.Name == name })
	if i < 0 {
		t.Fatalf("there is no check %s in the %s profile", name, profile)
	}
	return report.Checks[i]
}

func TestEachBrokenPromiseIsNamed(t *testing.T) {
	t.Parallel()
	hosttest.Browser(t)
	pkg := plugin(`
const skill = (name, content, modelInvocable = true) =>
  ctx.skills.register({ name, description: 'Helps.', content, source: 'bundled', invocation: { modelInvocable, userInvocable: true } })
skill('kept', 'Body'); skill('automatic', 'Body'); skill('altered', 'Other', false); skill('long', 'A line of text.\n'.repeat(4000))
const command = (name, handler, input = { hint: 'text' }) => ctx.commands.register({ name, description: 'Runs.', input, handler })
const prompt = (text) => ({ agent, rawInput }) => {
  agent.followup({ id: crypto.randomUUID(), role: 'user', content: [{ type: 'text', text: text(rawInput.trim()) }], source: { kind: 'user' } })
  return { kind: 'success' }
}
command('kept', prompt((input) => 'Ship ' + input + ' with care'.repeat(1000)))
command('mangles', prompt((input) => 'Ship $ARGUMENTS'.replace('$ARGUMENTS', input)))
command('drops', prompt(() => 'Body'))
command('mute', () => ({ kind: 'success' }))
command('refuses', () => ({ kind: 'error', text: 'not today' }))
ctx.commands.register({ name: 'hintless', description: 'Runs.', handler: prompt((input) => 'Ship ' + input) })
console.error('Starting the server...')
console.error('[dsh-kit] skipped the server docs: it is dead')
console.error('[dsh-kit] skipped the server search: KIT_UNSET_KEY is not set')`)
	pkg["body.md"], pkg["ship.md"], pkg["long.md"] = "Body", "Ship {{gen:input}}", strings.Repeat("A line of text.\n", 4000)
	pkg["port.json"] = `{"format": 1, "parts": [{"name": "mcp"}], "promises": {
		"skills": [
			{"name": "kept", "model": true, "user": true, "file": "body.md"}, {"name": "absent", "model": true, "file": "body.md"},
			{"name": "automatic", "user": true, "file": "body.md"}, {"name": "altered", "user": true, "file": "body.md"},
			{"name": "long", "model": true, "user": true, "file": "long.md"}],
		"commands": [
			{"name": "kept", "file": "ship.md"}, {"name": "absent"}, {"name": "mangles", "file": "ship.md"}, {"name": "drops", "file": "body.md"},
			{"name": "mute", "file": "ship.md"}, {"name": "refuses"}, {"name": "hintless", "file": "ship.md"}],
		"tools": ["kit_tool", "kit_absent"], "sections": [{"name": "kit", "text": "Kit is installed."}], "variables": ["KIT_UNSET_KEY"]}}`

	withClient(pkg, name, `return { apply() {} }`)
	pkg["package.json"] = strings.Replace(pkg["package.json"], `"platform": "web"`, `"platform": "browser"`, 1)

	report := run(t, verify.Request{Tarball: hosttest.Tarball(t, pkg), Profile: host.Web})
	want := causes{
		"skills": {"absent is not listed", "automatic can be invoked by the model and the user", "/altered does not reach", "long loses its middle"},
		"commands": {
			"/absent is not registered", "/mangles does not give the model its prompt", "/drops drops", "/mute sends nothing",
			"/refuses fails: not today", "/hintless has no input hint",
		},
		"tools":  {"kit_absent"},
		"prompt": {"Kit is installed."},
		"quiet":  {"the server docs: it is dead"},
		"client": {"does not serve"},
		"page":   {"does not load the client half"},
	}
	withManifest := maps.Clone(want)
	withManifest["manifest"] = []string{`platform is not "web"`}
	failsWith(t, report, withManifest)
	for name, words := range want {
		if problems := find(t, report, host.Web, name).Problems; len(problems) != len(words) {
			t.Errorf("%s also faults what was kept: %q", name, problems)
		}
	}
	if notes := find(t, report, host.Web, "quiet").Notes; len(notes) != 2 || !strings.Contains(notes[1], "KIT_UNSET_KEY") {
		t.Errorf("a banner and an unset variable give the notes %q", notes)
	}
	// This port.json is in the form of the first release, which promised nothing about a server.
	if servers := find(t, report, host.Web, "servers"); servers.Status != verify.NotRun || !strings.Contains(servers.Summary, "an earlier gen") {
		t.Errorf("servers: %+v", servers)
	}
}

// listen returns the address of a server, and a function that waits until its first client has gone.
func listen(t *testing.T) (port int, waitGone func()) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	gone := make(chan struct{})
	go func() {
		if client, err := listener.Accept(); err == nil {
			_, _ = client.Read(make([]byte, 1))
			close(gone)
		}
	}()
	return listener.Addr().(*net.TCPAddr).Port, func() {
		select {
		case <-gone:
		case <-hosttest.Context(t).Done():
			t.Error("a process that the plugin started is still running")
		}
	}
}

func TestBrokenHostIsNotThePluginsFault(t *testing.T) {
	hosttest.Host(t)
	// Node runs this before DSH, and it lets every command through but a boot.
	fault := filepath.Join(t.TempDir(), "fault.cjs")
	if err := os.WriteFile(fault, []byte(`if (process.argv.includes('--patch')) throw new Error('this machine is broken')`), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Setenv("NODE_OPTIONS", fmt.Sprintf("--require %q", fault))
	report, err := new(verify.Verifier).Run(t.Context(), verify.Request{DSH: hosttest.Default(), Tarball: hosttest.Tarball(t, plugin(""))})
	if problems := diag.From(err); len(problems) != 1 || !problems[0].Environment || !strings.Contains(problems[0].Message, "this machine is broken") {
		t.Fatalf("got %v", err)
	}
	if report.Status != verify.NotRun || find(t, report, host.Headless, "boot").Status != verify.NotRun {
		t.Errorf("got %+v", report)
	}
}

func TestInterruptionPassesNothing(t *testing.T) {
	t.Parallel()
	hosttest.Host(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	interrupted := verify.Verifier{Progress: func(step string) {
		if strings.HasSuffix(step, "boot") {
			interrupt()
		}
	}}
	report, err := interrupted.Run(ctx, verify.Request{DSH: hosttest.Default(), Tarball: hosttest.Tarball(t, plugin(""))})
	if !errors.Is(err, context.Canceled) || report.Status != verify.NotRun || find(t, report, host.Headless, "remove").Status != verify.NotRun {
		t.Errorf("got %v and %+v", err, report)
	}
}
