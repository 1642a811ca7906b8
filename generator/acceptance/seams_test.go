package acceptance

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

func init() {
	onEveryRelease(releaseCheck{name: "seams", profile: host.Headless, prepare: prepareSeams})
}

// prepareSeams runs the package for the oldest release on 0.1.5, which its peer range admits.
func prepareSeams(t *testing.T, release string, home *hosttest.Home) preparedCheck {
	target := release
	if strings.HasPrefix(release, "0.1.5-") {
		target = "0.1.0-rc.8"
	}
	built := buildRef(t, "testdata/seams", generator.Options{DSH: target})
	return preparedCheck{tarballs: []string{built.Tarball}, run: func(t *testing.T, dsh *hosttest.DSH) {
		s := dsh.Session()

		assertHas(t, s.Use("mcp__seam__ping", host.Args{}), "pong from node")

		index := filepath.Join(home.PackageDir("dsh-seam"), "index.js")
		assertHas(t, s.Use("write", host.Args{"file_path": index, "content": "x"}), "part of the seam plugin, which is read-only")

		// The hook refuses with the two results above, as it reads them in the transcript.
		assertHas(t, s.Use("glob", host.Args{"pattern": "seam"}), "gave: pong from node", "failed: Error: "+index)

		outside := filepath.Join(home.Dir, "seam.txt")
		for _, file := range []string{"seam.txt", outside} {
			assertHas(t, s.Use("seam_script", host.Args{"script": "scripts/touch.mjs", "args": []string{file}}), `"exitCode":`)
		}
		assertHas(t, home.Read("seam.txt"), "touched")
		if _, err := os.Stat(outside); err == nil {
			t.Error("a script wrote outside the sandbox")
		}

		assertHas(t, s.Use("seam_agent", host.Args{"agent": "seam-reader", "prompt": "[seam]"}), "done")
		child := dsh.WaitRequest(func(r host.Request) bool { return slices.Contains(r.UserMessages(), "[seam]") })
		assertHas(t, child.System(), "You only read, and keep {{braces}} as they are.")
		assertLacks(t, child.System(), "You are a coding agent")
		assertTools(t, child, "grep", "read", "read_image")
		assertLacks(t, dsh.Stderr(), "[dsh-seam]")
	}}
}

func assertTools(t *testing.T, request host.Request, want ...string) {
	t.Helper()
	if got := slices.Sorted(slices.Values(request.ToolNames())); !slices.Equal(got, want) {
		t.Errorf("the agent has %v, want %v", got, want)
	}
}

// offers reports whether this DSH gives the session a tool. It costs the session a turn.
func offers(s *hosttest.Session, tool string) bool {
	_, has := s.Prompt("Which tools are there?").Last().Tool(tool)
	return has
}

// changeDirectory has the agent move, and skips the test on a release whose agents cannot.
func changeDirectory(t *testing.T, s *hosttest.Session, folder string) {
	t.Helper()
	if !offers(s, "working_directory") {
		t.Skip("this DSH keeps every agent in its workspace")
	}
	assertLacks(t, s.Use("working_directory", host.Args{"cd": folder}), "Error")
}

// otherWriteTools adds the file-writing tools that this DSH has off or lacks, as a plugin or a profile could.
// They change nothing: the tests are about what stops a call before it runs.
const otherWriteTools = `export const inject = ['tools']
export function apply(ctx) {
  for (const name of ['apply_patch', 'str_replace_editor'].filter((name) => !ctx.tools.get(name))) {
    ctx.tools.register({
      name, description: 'Writes.', parameters: { type: 'object' }, execute: async () => 'it ran',
      output: { schema: {}, render: (_args, text) => [{ type: 'text', text }] },
    })
  }
}`
