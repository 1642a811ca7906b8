package feature

import (
	"regexp"
	"testing"

	"github.com/bmatcuk/doublestar/v4"
)

func TestGlobsPatternAgreesWithTheGlobLibrary(t *testing.T) {
	globs := []string{"**", "bin", "bin/**", "*.js", "**/agents/*.md", "payload/{hooks,scripts/guard?}", "[!a-c]*.json", `a\*b`, "a+b,(c)"}
	paths := []string{
		"index.js", "indexxjs", "lib/x.js", "bin", "bin/x", "binx", "agents/a.md", "payload/k/agents/a.md", "payload/hooks/h.json",
		"payload/scripts/guard1", "payload/scripts/guard12", "port.json", "a.json", "a*b", "axb", "a+b,(c)",
	}
	for _, glob := range globs {
		pattern := regexp.MustCompile(GlobsPattern([]string{glob}))
		for _, path := range paths {
			want := doublestar.MatchUnvalidated(glob, path) || doublestar.MatchUnvalidated(glob+"/**", path)
			if got := pattern.MatchString(path); got != want {
				t.Errorf("%s (%s) on %s: got %v", glob, pattern, path, got)
			}
		}
	}
}

func TestFilesPatternMatchesOnlyFiles(t *testing.T) {
	pattern := regexp.MustCompile(filesPattern([]string{"plan_*/**", "*.md"}))
	for path, want := range map[string]bool{
		"plan_a/b/c.txt": true, "notes.md": true, "plan_a": false, "plan_a.txt": false, "x/plan_a/b": false, "notes.md/b": false,
	} {
		if pattern.MatchString(path) != want {
			t.Errorf("%s on %s: want %v", pattern, path, want)
		}
	}
}
