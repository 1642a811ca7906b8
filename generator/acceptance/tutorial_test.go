package acceptance

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/testenv"
)

// TestTutorial runs every sh block of the tutorial on a repository of its own, then uses the plugin.
func TestTutorial(t *testing.T) {
	page, err := os.ReadFile(testenv.Root(t, "docs/tutorial.md"))
	if err != nil {
		t.Fatal(err)
	}
	var script strings.Builder
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllSubmatch(page, -1) {
		script.Write(block[1])
	}

	programs := t.TempDir()
	compile := exec.CommandContext(t.Context(), testenv.Program(t, "go"), "build", "-o", programs, "dshgen/cmd/gen")
	if output, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	repository := sourcetest.NewRepository(t)
	repository.Commit(sourcetest.Files{
		".claude-plugin/plugin.json": `{"name": "kit", "version": "1.0.0", "license": "MIT"}`,
		"skills/tidy/SKILL.md":       "---\ndescription: Tidies a file.\n---\nOpen it with the Read tool.\n",
		"commands/plan.md":           "Plan how to tidy $ARGUMENTS.\n",
	})

	home := hosttest.Web(t)
	path := strings.Join([]string{programs, hosttest.Host(t).Tools.String(), os.Getenv("PATH")}, string(filepath.ListSeparator))
	shell := exec.CommandContext(hosttest.Context(t), testenv.Program(t, "sh"), "-exc", script.String())
	shell.Dir = t.TempDir()
	shell.Env = append(os.Environ(),
		"REPO="+repository.URL(), "PATH="+path, "GEN_CACHE="+t.TempDir(), "DSH_HOME="+home.Dir, "DSH_TELEMETRY_DISABLED=1")
	output, err := shell.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	session := home.Start(host.Options{}).Session()
	assertHas(t, session.Command("/kit-plan main.go").Last().UserText(), "Plan how to tidy main.go.")
	assertHas(t, session.Use("skill", host.Args{"name": "tidy"}), "Open it with the `read` tool.")
}
