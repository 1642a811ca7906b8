//go:build long

package verify_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/verify"
)

func TestHandWrittenPluginIsReported(t *testing.T) {
	hosttest.Host(t)
	userHome := t.TempDir()
	t.Setenv("DSH_HOME", userHome)
	port, waitGone := listen(t)
	pkg := withClient(plugin(fmt.Sprintf(`
ctx.skills.register({ name: 'kit-skill', description: 'Helps.', content: 'Body', source: 'bundled' })
ctx.commands.register({ name: 'kit', description: 'Runs.', handler: () => ({ kind: 'success' }) })
ctx.systemPrompt.section({ name: 'kit', order: 40, text: 'Kit is installed.' })
ctx.provide('kitService', {})
ctx.on('tools/pre-execute', (exec, next) => next())
ctx.inject(['connection'], () => {})
const stray = process.getBuiltinModule('child_process').spawn(process.execPath,
  ['-e', 'net.connect(%d, "127.0.0.1")'], { detached: true, stdio: 'ignore' })
stray.unref()`, port)), name, `return { apply() {} }`)

	report := run(t, verify.Request{Tarball: hosttest.Tarball(t, pkg)})
	failsWith(t, report, nil)
	want := &verify.Registered{
		Skills: []string{"kit-skill"}, Commands: []string{"kit"}, Tools: []string{"kit_tool"}, Services: []string{"kitService"},
		Prompt: []string{"Kit is installed."}, Events: []string{"tools/pre-execute"},
	}
	if diff := cmp.Diff(want, report.Registered); diff != "" {
		t.Error(diff)
	}
	if notes := find(t, report, host.Headless, "active").Notes; len(notes) != 1 || find(t, report, host.Web, "active").Status != verify.Passed {
		t.Errorf("the part that waits for the web profile was not run there; notes: %q", notes)
	}
	if page := find(t, report, host.Web, "page"); page.Status != verify.NotRun {
		t.Errorf("without a browser, the page is %s", page.Status)
	}
	if touched, _ := os.ReadDir(userHome); len(touched) > 0 {
		t.Errorf("the user's DSH home now holds %v", touched)
	}
	waitGone()
}

func TestWebOnlyPluginThatDoesNothingButWarn(t *testing.T) {
	t.Parallel()
	hosttest.Host(t)
	pkg := hosttest.Plugin(name, `export const inject = ['webServer']
		export function apply(ctx) { ctx.logger.warn('gave up early'); console.error('sorry') }`)
	report := run(t, verify.Request{Tarball: hosttest.Tarball(t, pkg)})
	failsWith(t, report, causes{"registered": {"does nothing"}, "quiet": {"gave up early", "stderr: sorry"}})
	if boot := find(t, report, host.Headless, "boot"); boot.Status != verify.NotRun || !strings.Contains(boot.Summary, "only in the web profile") {
		t.Errorf("headless boot: %+v", boot)
	}
	if turn := find(t, report, host.Web, "turn"); turn.Status != verify.Passed {
		t.Errorf("web turn: %+v", turn)
	}
}
