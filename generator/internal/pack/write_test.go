package pack

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/output"
	"dshgen/generator/internal/source/sourcetest"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, parts ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(parts...))
	check(t, err)
	return string(data)
}

func listing(t *testing.T, dir string) string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	check(t, err)
	var names []string
	for _, entry := range entries {
		if runtime.GOOS != "windows" || entry.Name() != output.LockName {
			names = append(names, entry.Name())
		}
	}
	return strings.Join(names, " ")
}

func kit(out, content string) Request {
	return Request{Out: out, Folder: "kit", Tarball: "kit.tgz", Files: fileset.Set{fileset.Text("a", content), fileset.Text("sub/b", content)}}
}

func write(t *testing.T, request Request) Written {
	t.Helper()
	written, problems := Write(t.Context(), request)
	if problems != nil {
		t.Fatal(problems)
	}
	return written
}

// wantKit checks that out has just the folder and the tarball of one build, and returns that build's content.
func wantKit(t *testing.T, out string) string {
	t.Helper()
	content := read(t, out, "kit", "a")
	if got := listing(t, out); got != "kit kit.tgz" {
		t.Errorf("the output folder has %s", got)
	}
	if read(t, out, "kit", "sub", "b") != content || read(t, out, "kit.tgz") != read(t, write(t, kit(t.TempDir(), content)).Tarball) {
		t.Error("the output is a mixture")
	}
	return content
}

func TestFolderAndTarballHoldTheFiles(t *testing.T) {
	disk := filepath.Join(sourcetest.Folder(t, sourcetest.Files{"run": "plain on disk"}), "run")
	long := strings.Repeat("目录/", 30) + "a.md"
	files := fileset.Set{{Path: "bin/run", Disk: disk, Size: 13, Executable: true}, fileset.Text("empty", ""), fileset.Text(long, "long")}
	written := write(t, Request{Out: filepath.Join(t.TempDir(), "new", "out"), Folder: "kit", Tarball: "kit.tgz", Files: files})

	tarball := []byte(read(t, written.Tarball))
	if written.SHA256 != fmt.Sprintf("%x", sha256.Sum256(tarball)) || written.Size != int64(len(tarball)) {
		t.Errorf("%+v does not describe the tarball", written)
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(tarball))
	check(t, err)
	archive := tar.NewReader(unzipped)
	for i, mode := range []int64{0o755, 0o644, 0o644} {
		header, err := archive.Next()
		check(t, err)
		packed, err := io.ReadAll(archive)
		check(t, err)
		want, err := files[i].Read()
		check(t, err)
		if header.Name != "package/"+files[i].Path || header.Mode != mode || header.ModTime.UTC().Year() != 1985 || header.Uid != 0 {
			t.Errorf("header %+v", header)
		}
		info, err := os.Stat(filepath.Join(written.Dir, files[i].Path))
		check(t, err)
		if runtime.GOOS != "windows" && int64(info.Mode()) != mode {
			t.Errorf("%s has the mode %v", files[i].Path, info.Mode())
		}
		if !bytes.Equal(packed, want) || read(t, written.Dir, files[i].Path) != string(want) {
			t.Errorf("%s has the wrong content", files[i].Path)
		}
	}
	if header, err := archive.Next(); err == nil {
		t.Errorf("the tarball also has %s", header.Name)
	}
}

func TestRebuildReplacesOnlyItsOwn(t *testing.T) {
	out := t.TempDir()
	old := kit(out, "old")
	old.Tarball, old.Files = "kit-old.tgz", append(old.Files, fileset.Text("z", "dropped"))
	write(t, old)
	sourcetest.Write(t, out, sourcetest.Files{"kit/a": "edited", "kit/.DS_Store": "", "kit/sub/__pycache__/b.pyc": ""})
	write(t, kit(out, "new"))
	if wantKit(t, out) != "new" || listing(t, filepath.Join(out, "kit")) != output.MarkerName+" a sub" {
		t.Errorf("the folder has %s", listing(t, filepath.Join(out, "kit")))
	}

	other := kit(out, "other")
	other.Tarball, other.Target = "kit-other.tgz", "another DSH"
	write(t, other)
	write(t, Request{Out: out, Tarball: "kit-third.tgz", Files: other.Files})
	if got := listing(t, out); got != "kit kit-other.tgz kit-third.tgz kit.tgz" {
		t.Errorf("with other targets the output folder has %s", got)
	}
}

func TestWhatGenDidNotWriteIsKept(t *testing.T) {
	for _, test := range []struct {
		theirs string
		built  bool
	}{{"kit", false}, {"kit/a", false}, {"kit.tgz", false}, {"kit.tgz/a", false}, {"kit/sub/notes.txt", true}, {"kit.tgz", true}} {
		out := t.TempDir()
		if test.built {
			write(t, kit(out, "old"))
		}
		sourcetest.Write(t, out, sourcetest.Files{test.theirs: "theirs"})
		before := listing(t, out)
		_, problems := Write(t.Context(), kit(out, "new"))
		if len(problems) != 1 || problems[0].Code != "output-foreign" || problems[0].Environment {
			t.Errorf("%+v: %v", test, problems)
		}
		if read(t, out, test.theirs) != "theirs" || listing(t, out) != before || (test.built && read(t, out, "kit", "a") != "old") {
			t.Errorf("%+v: the output folder changed", test)
		}
	}
}

func TestFailureKeepsTheOldOutput(t *testing.T) {
	out := t.TempDir()
	write(t, kit(out, "old"))
	disk := filepath.Join(sourcetest.Folder(t, sourcetest.Files{"file": "12345"}), "file")
	for _, test := range []struct {
		code string
		file fileset.File
	}{
		{"source-unreadable", fileset.File{Path: "z", Disk: disk + ".gone"}},
		{"source-changed", fileset.File{Path: "z", Disk: disk, Size: 4}},
		{"source-changed", fileset.File{Path: "z", Disk: disk, Size: 6}},
		{"pack-path", fileset.Text("../../escape", "")},
	} {
		request := kit(out, "new")
		request.Files = append(request.Files, test.file)
		if _, problems := Write(t.Context(), request); len(problems) != 1 || problems[0].Code != test.code || wantKit(t, out) != "old" {
			t.Errorf("want %s and the old output, got %v", test.code, problems)
		}
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, problems := Write(stopped, kit(out, "new")); !problems.Failed() || wantKit(t, out) != "old" {
		t.Errorf("a stopped build: %v", problems)
	}
}

func TestBuildsAtOnceLeaveOneOfThem(t *testing.T) {
	out := t.TempDir()
	var builds sync.WaitGroup
	for i := range 16 {
		builds.Go(func() {
			if _, problems := Write(t.Context(), kit(out, fmt.Sprint(i))); problems != nil {
				t.Error(problems)
			}
		})
	}
	builds.Wait()
	wantKit(t, out)
}

func TestSweep(t *testing.T) {
	out := t.TempDir()
	write(t, kit(out, "old"))
	live, err := newStaging(out)
	check(t, err)
	defer live.remove()

	// This build died between the two renames of a system that cannot exchange folders.
	dead, err := newStaging(out)
	check(t, err)
	check(t, writeFolder(t.Context(), dead.folder(), kit(out, "new").Files))
	_, err = replaceInTwoSteps(dead, filepath.Join(out, "kit"))
	check(t, err)
	check(t, os.Rename(filepath.Join(out, "kit"), dead.folder()))
	check(t, dead.lock.Close())
	sourcetest.Write(t, out, sourcetest.Files{output.StagingPrefix + "theirs/folder/a": "theirs"})

	sweep(out)
	if want := filepath.Base(live.dir) + " " + output.StagingPrefix + "theirs kit kit.tgz"; listing(t, out) != want || read(t, out, "kit", "a") != "old" {
		t.Errorf("after a sweep the output folder has %s", listing(t, out))
	}
}
