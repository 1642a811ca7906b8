//go:build long

package acceptance

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

// genWithQuill compiles gen as if the three files of a made-up source host had been added to the tree.
func genWithQuill(t *testing.T) string {
	t.Helper()
	added := map[string]string{
		"../internal/sourcehost/quill.go":             "testdata/newhost/quill.go",
		"../internal/adapt/ruleset/sets/quill.yaml":   "testdata/newhost/quill.yaml",
		"../../templates/runtime/host/hooks/quill.ts": "testdata/newhost/quill.ts",
	}
	overlay, err := json.Marshal(map[string]any{"Replace": added})
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	sourcetest.Write(t, dir, sourcetest.Files{"overlay.json": string(overlay)})
	gen := filepath.Join(dir, "gen.exe") // Windows needs the ending, and the others do not mind it.
	mustRun(t, "go", "build", "-overlay", filepath.Join(dir, "overlay.json"), "-ldflags=-s -w", "-o", gen, "dshgen/cmd/gen")
	return gen
}

func mustRun(t *testing.T, program string, args ...string) string {
	t.Helper()
	printed, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, printed)
	}
	return string(printed)
}

func TestANewSourceHostTakesThreeFiles(t *testing.T) {
	t.Parallel()
	version := hosttest.Host(t).Version
	gen, dir := genWithQuill(t), t.TempDir()
	sourcetest.Write(t, dir, sourcetest.Files{
		"pad/quill.json":           `{"name": "pad", "license": "MIT"}`,
		"pad/skills/tidy/SKILL.md": "---\nname: tidy\ndescription: Tidies.\n---\nUse scribble to list ${QUILL_HOME}/veto.sh\n",
		"pad/triggers.json":        `{"aboutToAct": [{"matcher": "scribble", "command": "bash ${QUILL_HOME}/veto.sh"}]}`,
		"pad/veto.sh":              `[[ $(cat) == '{"act":"scribble","line":"echo blot"}' && $QUILL_THREAD ]] && echo '{"veto": "no blots"}'; exit 0`,
	})
	port, out := filepath.Join(dir, "port"), filepath.Join(dir, "out")
	assertHas(t, mustRun(t, gen, "init", filepath.Join(dir, "pad"), "--dir", port), "1 skill, 1 hook, in the quill dialect")
	mustRun(t, gen, "build", port, "--dsh", version, "--out", out)

	bundled, err := os.ReadFile(filepath.Join(out, "pad", "index.js"))
	tarballs, _ := filepath.Glob(filepath.Join(out, "*.tgz"))
	if err != nil || len(tarballs) != 1 {
		t.Fatal(err, tarballs)
	}
	assertHas(t, string(bundled), "hooks/quill.ts")
	assertLacks(t, string(bundled), "hooks/claude.ts", "hooks/cursor.ts", "hooks/gemini.ts")

	dsh := hosttest.Headless(t, tarballs[0]).Start(host.Options{})
	session := dsh.Session()
	assertHas(t, session.Use("skill", host.Args{"name": "tidy"}), "Use `bash` to list ", "/payload/veto.sh")
	assertHas(t, session.Bash("echo blot"), "no blots")
	assertHas(t, session.Bash("echo $((40 + 2))"), "42")
	if stderr := dsh.Stderr(); stderr != "pad: a hook refused bash: no blots\n" {
		t.Errorf("besides the refusal, DSH printed: %s", stderr)
	}
}
