//go:build unix

package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	kitSpec  = "spec: 1\npackage: {name: dsh-kit, license: MIT}\nsource: {path: plugin, dialect: claude}\n"
	kitSkill = "---\nname: draft\ndescription: Plans the work.\n---\nUse the Read tool.\n"
)

// workspace is a folder with a port in it, in which tests run gen as a process of its own.
type workspace struct {
	t   *testing.T
	dir string
}

func newWorkspace(t *testing.T) workspace {
	t.Helper()
	w := workspace{t: t, dir: t.TempDir()}
	w.write("port.yaml", kitSpec)
	w.write("plugin/LICENSE", "MIT")
	w.write("plugin/skills/draft/SKILL.md", kitSkill)
	return w
}

func (w workspace) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w workspace) path(name string) string { return filepath.Join(w.dir, name) }

func (w workspace) write(name, content string) {
	w.t.Helper()
	w.check(os.MkdirAll(filepath.Dir(w.path(name)), 0o755))
	w.check(os.WriteFile(w.path(name), []byte(content), 0o644))
}

// addPayload adds 3 MB that span many gzip blocks, and differ with the seed.
func (w workspace) addPayload(seed uint64) {
	w.t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	for i := range 100 {
		var text strings.Builder
		for text.Len() < 30_000 {
			fmt.Fprintln(&text, "line", random.IntN(5000))
		}
		w.write(fmt.Sprintf("plugin/data/%d/%d.txt", i%10, i), text.String())
	}
}

// command prepares gen, after a shell line that may set limits or a umask.
func (w workspace) command(setup string, args ...string) (*exec.Cmd, *bytes.Buffer) {
	command := exec.CommandContext(w.t.Context(), "sh", append([]string{"-ec", setup + "\nexec gen \"$@\"", "sh"}, args...)...)
	var output bytes.Buffer
	command.Dir, command.Stdout, command.Stderr = w.dir, &output, &output
	return command, &output
}

// gen runs gen, checks its exit code, and returns what it printed.
func (w workspace) gen(code int, setup string, args ...string) string {
	w.t.Helper()
	command, output := w.command(setup, args...)
	if err := command.Run(); command.ProcessState.ExitCode() != code {
		w.t.Fatalf("gen %v: %v, and not exit %d:\n%.2000s", args, err, code, output)
	}
	return output.String()
}

// digest covers the names, modes and bytes of a file or of all in a folder.
func (w workspace) digest(name string) string {
	w.t.Helper()
	sum := sha256.New()
	w.check(filepath.Walk(w.path(name), func(disk string, info fs.FileInfo, err error) error {
		if err != nil || info.IsDir() {
			return err
		}
		data, err := os.ReadFile(disk)
		fmt.Fprintf(sum, "%s %v %x\n", strings.TrimPrefix(disk, w.path(name)), info.Mode()&0o100, sha256.Sum256(data))
		return err
	}))
	return fmt.Sprintf("%x", sum.Sum(nil))
}
