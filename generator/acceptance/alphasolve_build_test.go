package acceptance

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/testenv"
	"dshgen/generator/internal/testenv/upstream"
)

// A build checks each service, slot and client module against the target's facts.
func TestAlphaSolveBuildsForEveryLine(t *testing.T) {
	t.Parallel()
	read := func(path string) string {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	pin := regexp.MustCompile(`commit: (\w{40})`).FindStringSubmatch(read(testenv.Root(t, "specs/alphasolve/port.yaml")))[1]
	assertHas(t, read(testenv.Root(t, "docs/ports/alphasolve.md")), pin)
	for _, version := range dsh.Versions() {
		options := generator.Options{Source: upstream.Dir(t, "alphasolve"), DSH: version, Strict: true}
		readme := read(filepath.Join(buildRef(t, testenv.Root(t, "specs/alphasolve"), options).Dir, "README.md"))
		assertHas(t, readme, pin[:8])
		// One preset has had two names, and the README serves every line.
		assertLacks(t, readme, "`code`", "`ptc`")
	}
}
