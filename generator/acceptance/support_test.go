package acceptance

import (
	"cmp"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/hosttest"
)

// buildRef builds the port that ref names, for one target; by default, the release that the tests run.
func buildRef(t *testing.T, ref string, options generator.Options) generator.Package {
	t.Helper()
	port, err := generator.Load(ref)
	if err != nil {
		t.Fatal(err)
	}
	options.DSH = cmp.Or(options.DSH, hosttest.Default())
	options.Out = t.TempDir()
	result, err := generator.Build(t.Context(), port, options)
	if err != nil {
		t.Fatal(err)
	}
	return result.Packages[0]
}

func assertHas(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func assertLacks(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q should not be in:\n%s", part, text)
		}
	}
}

// fromJSON decodes a tool's result.
func fromJSON[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in: %s", err, text)
	}
	return value
}

func symlink(t *testing.T, target, link string) {
	t.Helper()
	if err := os.Symlink(target, link); err != nil {
		t.Fatal(err)
	}
}
