//go:build unix

package acceptance

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/testenv"
	"dshgen/generator/internal/testenv/upstream"
)

// TestPstackScripts replaces upstream's scripts with stand-ins, which need no network and report their arguments.
func TestPstackScripts(t *testing.T) {
	t.Parallel()
	source, standIns := t.TempDir(), testenv.Root(t, "generator/acceptance/testdata/pstack")
	scripts := filepath.Join(source, "pstack/skills/poteto-mode/scripts")
	if err := errors.Join(
		os.CopyFS(filepath.Join(source, "pstack"), os.DirFS(upstream.Dir(t, "pstack")+"/pstack")),
		os.RemoveAll(scripts), os.CopyFS(scripts, os.DirFS(standIns+"/scripts")),
	); err != nil {
		t.Fatal(err)
	}
	payload := buildRef(t, testenv.Root(t, "specs/pstack"), generator.Options{Source: source, Strict: true}).Dir + "/payload"
	workspace := t.TempDir()
	run := func(script string, arguments ...string) string {
		command := exec.CommandContext(t.Context(), "bash", append([]string{payload + script}, arguments...)...)
		command.Dir, command.Env = workspace, append(os.Environ(), "PATH="+standIns+"/bin:"+os.Getenv("PATH"))
		// The callers tell a failure by its text.
		output, _ := command.CombinedOutput()
		return string(output)
	}

	assertHas(t, run("/skills/poteto-mode/scripts/worktree-audit.sh"), "chat unknown, bucket verify-recent-chat")
	assertHas(t, readText(t, payload+"/skills/poteto-mode/playbooks/worktree-cleanup.md"),
		`bash "`+pstackRoot+`/skills/poteto-mode/scripts/worktree-audit.sh"`, "calls no worktree safe")

	assertHas(t, run("/dsh/bun-tool.sh", "orch", "--store", "a b"), "installed now", "[--store][a b]")
	assertHas(t, run("/dsh/bun-tool.sh", "orch", "status"), "installed before", "[status]")
	assertHas(t, readText(t, workspace+"/.pstack/.gitignore"), "*")
	if _, err := os.Stat(payload + "/skills/poteto-mode/scripts/orch/installed"); err == nil {
		t.Error("the program wrote into the plugin")
	}
	assertHas(t, run("/dsh/bun-tool.sh", "watch-pr"), "a copy of pstack without watch-pr/watch-pr")
	assertHas(t, run("/dsh/bun-tool.sh"), "orch or watch-pr")
}
