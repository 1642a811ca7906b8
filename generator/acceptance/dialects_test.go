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
	"dshgen/generator/internal/testenv/upstream"
)

func initPort(t *testing.T, source string) generator.NewPort {
	t.Helper()
	result, err := generator.Init(t.Context(), source, generator.InitOptions{Dir: filepath.Join(t.TempDir(), "fresh")})
	if err != nil {
		t.Fatal(err)
	}
	return result.Ports[0]
}

func TestOnePluginOfEachDialectVerifies(t *testing.T) {
	t.Parallel()
	hosttest.Host(t)
	for dialect, source := range map[string]string{
		"claude": upstream.Dir(t, "claude-plugins-official") + "/plugins/plugin-dev",
		"cursor": upstream.Dir(t, "cursor-plugins") + "/cursor-team-kit",
		"codex":  "testdata/dialects/codex",
		"gemini": upstream.Dir(t, "gemini-conductor"),
		"skills": upstream.Dir(t, "superpowers-zh") + "/skills",
	} {
		t.Run(dialect, func(t *testing.T) {
			t.Parallel()
			written := initPort(t, source)
			runsMore := slices.ContainsFunc(written.Runs, func(line string) bool { return !strings.Contains(line, " shell line: ") })
			if written.Dialect != dialect || runsMore {
				t.Fatalf("read as %s, and would run %v", written.Dialect, written.Runs)
			}
			// One plugin teaches shell lines by examples, which call gh and npm.
			text, err := os.ReadFile(written.Spec)
			if err == nil {
				err = os.WriteFile(written.Spec, []byte(strings.Replace(string(text), "\nshell: true\n", "\n", 1)), 0o644)
			}
			if err != nil {
				t.Fatal(err)
			}
			port, err := generator.Load(written.Spec)
			if err != nil {
				t.Fatal(err)
			}
			if result, err := generator.Verify(hosttest.Context(t), port, generator.VerifyOptions{}); err != nil {
				t.Errorf("%v\n%+v", err, slices.DeleteFunc(result.Checks, func(check generator.ChecklistItem) bool { return check.Status == generator.Passed }))
			}
		})
	}
}

func TestBothHalvesOfANewPortWork(t *testing.T) {
	t.Parallel()
	built := buildRef(t, initPort(t, "").Spec, generator.Options{Strict: true})
	dsh := hosttest.Web(t, built.Tarball).Start(host.Options{})
	assertHas(t, dsh.Session().Use("fresh_count_words", host.Args{"text": "one two, three"}), `"words":3`)

	page := dsh.Open(host.PageOptions{})
	page.OpenSettings()
	page.Click(`role=button[name="fresh"]`)
	page.Fill(`[aria-label="Text to count"]`, "one two")
	page.WaitFor("text=Words: 2")
	page.AssertClean()
	dsh.AssertClean()
}
