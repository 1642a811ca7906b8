package acceptance

import (
	"os"
	"slices"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/hosttest"
)

func TestExampleVerifiesInTheBrowser(t *testing.T) {
	t.Parallel()
	hosttest.Host(t)
	hosttest.Browser(t)
	port, err := generator.Load("example")
	if err != nil {
		t.Fatal(err)
	}
	options := generator.VerifyOptions{Web: true}
	options.Out = t.TempDir()
	result, err := generator.Verify(hosttest.Context(t), port, options)
	if err != nil {
		t.Fatalf("%v\n%+v", err, result)
	}
	for _, name := range []string{"skills", "commands", "client", "page"} {
		passed := func(check generator.ChecklistItem) bool {
			return check.Name == name && check.Status == generator.Passed
		}
		if !slices.ContainsFunc(result.Checks, passed) {
			t.Errorf("%s did not pass: %+v", name, result.Checks)
		}
	}
	if kept, _ := os.ReadDir(options.Out); len(kept) == 0 {
		t.Error("no screenshot was kept")
	}
}
