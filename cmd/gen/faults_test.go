//go:build unix

package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

const kitTarball = "dsh-kit-0.1.0.tgz"

func TestSameBytesWhateverTheFolderUmaskCoresAndClock(t *testing.T) {
	var digests []string
	for i, setup := range []string{
		"umask 022; export GOMAXPROCS=1 TZ=UTC LC_ALL=C",
		"chmod -R go= plugin; umask 077; export GOMAXPROCS=7 TZ=Asia/Tokyo LANG=tr_TR.UTF-8",
	} {
		w := newWorkspace(t)
		w.addPayload(1)
		w.write("plugin/run.sh", "#!/bin/sh\n")
		w.check(os.Chmod(w.path("plugin/run.sh"), 0o755))
		w.check(os.Chtimes(w.path("plugin/run.sh"), time.Time{}, time.Unix(int64(i+1)*1e8, 0)))
		w.gen(0, setup, "build", []string{".", w.dir}[i])
		digests = append(digests, w.digest("out"))
	}
	if digests[0] != digests[1] {
		t.Error("the two builds differ")
	}
}

func TestBuiltInPortEqualsItsFolder(t *testing.T) {
	folder, err := filepath.Abs("../../specs/example")
	w := workspace{t: t, dir: t.TempDir()}
	w.check(err)
	w.gen(0, "", "build", "example", "--out", "built-in")
	w.gen(0, "", "build", folder, "--out", "folder")
	if w.digest("built-in") != w.digest("folder") {
		t.Error("the builds differ")
	}
}

// Embedding drops modes and links, so any other file would make a built-in port differ from its folder.
func TestFilesOfBuiltInPortsAreExecutableJustIfTheyAreScripts(t *testing.T) {
	ports := os.DirFS("../../specs")
	workspace{t: t}.check(fs.WalkDir(ports, ".", func(name string, found fs.DirEntry, err error) error {
		if err != nil || found.IsDir() {
			return err
		}
		info, err := found.Info()
		if err != nil {
			return err
		}
		data, err := fs.ReadFile(ports, name)
		if !info.Mode().IsRegular() || (info.Mode()&0o111 != 0) != strings.HasPrefix(string(data), "#!") {
			t.Errorf("specs/%s has the mode %v", name, info.Mode())
		}
		return err
	}))
}

// rebuilt returns a workspace in which old/ and new/ are the outputs before and after a change to the plugin.
func rebuilt(t *testing.T) workspace {
	t.Helper()
	w := newWorkspace(t)
	w.addPayload(1)
	w.gen(0, "", "build", "--out", "old")
	w.addPayload(2)
	w.gen(0, "", "build", "--out", "new")
	return w
}

func (w workspace) restoreOld() {
	w.t.Helper()
	w.check(os.RemoveAll(w.path("out")))
	w.check(os.CopyFS(w.path("out"), os.DirFS(w.path("old"))))
}

// signalAt starts a build, and signals it once a file has appeared in its staging folder. It reports whether the signal
// came before the build ended.
func (w workspace) signalAt(staged string, signal syscall.Signal) bool {
	w.t.Helper()
	command, _ := w.command("", "build")
	w.check(command.Start())
	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()
	for len(ended) == 0 {
		if found, _ := filepath.Glob(w.path("out/.gen-staging-*/" + staged)); len(found) > 0 {
			_ = command.Process.Signal(signal)
			break
		}
	}
	return <-ended != nil
}

func TestKilledBuildLeavesOldOrNew(t *testing.T) {
	w := rebuilt(t)
	cutShort := 0
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL} {
		for _, staged := range []string{".gen.lock", "tarball", "folder/payload/data/5", "folder/.gen-output.json"} {
			w.restoreOld()
			if w.signalAt(staged, signal) {
				cutShort++
			}
			for _, part := range []string{"/kit", "/" + kitTarball} {
				if got := w.digest("out" + part); got != w.digest("old"+part) && got != w.digest("new"+part) {
					t.Errorf("%v at %s: out%s is a mixture", signal, staged, part)
				}
			}
			if signal == syscall.SIGKILL {
				w.gen(0, "", "build")
			}
			if got := w.digest("out"); got != w.digest("new") && (signal == syscall.SIGKILL || got != w.digest("old")) {
				t.Errorf("%v at %s: the output folder was not cleared up", signal, staged)
			}
		}
	}
	if cutShort == 0 {
		t.Error("every build ended before its signal")
	}
}

// A limit on file size fails a write part of the way through, as a full disk does, and needs no privilege.
func TestFullDiskLeavesTheOldOutput(t *testing.T) {
	w := rebuilt(t)
	for _, blocks := range []string{"0", "20", "400"} {
		w.restoreOld()
		if output := w.gen(3, "ulimit -f "+blocks, "build"); !strings.Contains(output, "output-write") || w.digest("out") != w.digest("old") {
			t.Errorf("with room for %s blocks the output changed, or the message is wrong:\n%s", blocks, output)
		}
	}
}

func TestTwoBuildsAtOnceLeaveOneOfThem(t *testing.T) {
	first, second := newWorkspace(t), newWorkspace(t)
	for seed, w := range []workspace{first, second} {
		w.addPayload(uint64(seed))
		w.gen(0, "", "build")
	}
	for range 3 {
		var builds sync.WaitGroup
		for _, w := range []workspace{first, second} {
			builds.Go(func() {
				if command, output := w.command("", "build", "--out", first.path("shared")); command.Run() != nil {
					t.Error(output)
				}
			})
		}
		builds.Wait()
		if got := first.digest("shared"); got != first.digest("out") && got != second.digest("out") {
			t.Fatal("the output is a mixture")
		}
	}
}
