//go:build long

package acceptance

import (
	"os"
	"regexp"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/testenv"
)

// TestTutorial runs every sh block of the tutorial on a home and a repository of its own, then uses the plugins.
func TestTutorial(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile(testenv.Root(t, "docs/tutorial.md"))
	if err != nil {
		t.Fatal(err)
	}
	repository := sourcetest.NewRepository(t)
	repository.Commit(sourcetest.Files{
		".claude-plugin/plugin.json": `{"name": "kit", "version": "1.0.0", "license": "MIT"}`,
		"skills/tidy/SKILL.md":       "---\ndescription: Tidies a file.\n---\nOpen it with the Read tool.\n",
		"commands/plan.md":           "Plan how to tidy $ARGUMENTS.\n",
	})

	home := hosttest.Web(t)
	own := sourcetest.Folder(t, sourcetest.Files{".claude/commands/standup.md": "Write my notes about $ARGUMENTS.\n"})
	user := newUserShell(t, home, append(homeVariables(own), "REPO="+repository.URL())...)
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		user.run(block[1])
	}

	session := home.Start(host.Options{}).Session()
	assertHas(t, session.Command("/standup hats").Last().UserText(), "Write my notes about hats.")
	assertHas(t, session.Command("/kit-plan main.go").Last().UserText(), "Plan how to tidy main.go.")
	assertHas(t, session.Use("skill", host.Args{"name": "tidy"}), "Open it with the `read` tool.")
}
