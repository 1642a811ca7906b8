package release_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

// genDir holds the binary that the tests share.
var genDir string

func TestMain(m *testing.M) {
	var err error
	if genDir, err = os.MkdirTemp("", "gen-release-test-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(genDir)
	m.Run()
}

// genName is what a release calls this platform's binary.
func genName() string {
	name := "gen-" + runtime.GOOS + "-" + runtime.GOARCH
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	return name
}

// linkGen builds in the checkout, where the build cache already holds nearly every package.
var linkGen = sync.OnceValue(func() error {
	output, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", filepath.Join(genDir, genName()), "dshgen/cmd/gen").CombinedOutput()
	if err != nil {
		return fmt.Errorf("go build: %w\n%s", err, output)
	}
	return nil
})

func builtGen(t *testing.T) string {
	t.Helper()
	check(t, linkGen())
	return filepath.Join(genDir, genName())
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFiles(t *testing.T, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
}

// command runs a program to a successful end, and returns its stdout.
func command(t *testing.T, dir string, env []string, argv ...string) string {
	t.Helper()
	var stderr strings.Builder
	run := exec.CommandContext(t.Context(), argv[0], argv[1:]...)
	run.Dir, run.Env, run.Stderr = dir, env, &stderr
	output, err := run.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", strings.Join(argv, " "), err, output, &stderr)
	}
	return string(output)
}
