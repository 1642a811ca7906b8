package source_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/pack"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/spec"
)

type files = sourcetest.Files

func request(pin spec.Source) source.Request { return source.Request{Spec: &spec.Spec{Source: &pin}} }

func open(t *testing.T, request source.Request) *source.Source {
	t.Helper()
	opened, problems := source.Open(t.Context(), request)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return opened
}

// refusal is a diagnostic that is not an error, so that a test may ignore it.
type refusal diag.Diagnostic

func refused(t *testing.T, request source.Request, code string) refusal {
	t.Helper()
	opened, problems := source.Open(t.Context(), request)
	if opened != nil || len(problems) != 1 || problems[0].Code != code || problems[0].Hint == "" {
		t.Fatalf("want one %s with a hint, got: %v", code, problems)
	}
	return refusal(problems[0])
}

// wantFiles also checks that only the scripts are executable.
func wantFiles(t *testing.T, tree *source.Tree, want files) {
	t.Helper()
	got := files{}
	for _, file := range tree.Files {
		data, err := file.Read()
		if err != nil {
			t.Fatal(err)
		}
		got[file.Path] = string(data)
		if file.Executable != strings.HasPrefix(string(data), "#!") || file.Size != int64(len(data)) {
			t.Errorf("%s: executable %v, size %d", file.Path, file.Executable, file.Size)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
}

func TestNoSourceIsEmpty(t *testing.T) {
	opened := open(t, source.Request{Spec: &spec.Spec{}, Override: "ignored"})
	wantFiles(t, opened.Plugin, files{})
	wantFiles(t, opened.Outer, files{})
}

func TestPluginAndWhatLiesAboveIt(t *testing.T) {
	outer := files{"LICENSE": "MIT", ".claude-plugin/marketplace.json": "{}", "plugins/NOTICE.md": "notice"}
	dir := sourcetest.Folder(t, outer)
	sourcetest.Write(t, dir, files{"README.md": "", "plugins/other/LICENSE": "", "plugins/kit/bin/run": "#!/bin/sh"})

	opened := open(t, request(spec.Source{Path: dir, Dir: "./plugins/kit/"}))
	wantFiles(t, opened.Plugin, files{"bin/run": "#!/bin/sh"})
	wantFiles(t, opened.Plugin.Sub("bin"), files{"run": "#!/bin/sh"})
	wantFiles(t, opened.Outer, outer)
	if want := (source.Origin{Kind: "path", Dir: "plugins/kit"}); opened.Origin != want {
		t.Errorf("origin %+v", opened.Origin)
	}
	if hint := refused(t, request(spec.Source{Path: dir, Dir: "plugins/kti"}), "source-dir").Hint; !strings.Contains(hint, "plugins/kit") {
		t.Errorf("hint %q", hint)
	}
	refused(t, request(spec.Source{Path: filepath.Join(dir, "absent")}), "source-missing")
	refused(t, request(spec.Source{Path: filepath.Join(dir, "LICENSE")}), "source-missing")
}

func TestEmbeddedFolderEqualsTheOneOnDisk(t *testing.T) {
	want := files{"run.sh": "#!/bin/sh", "a/b.md": "b", ".claude-plugin/plugin.json": "{}"}
	embedded, disk := fstest.MapFS{}, t.TempDir()
	for name, content := range want {
		embedded["plugin/"+name] = &fstest.MapFile{Data: []byte(content), Mode: 0o444}
	}
	sourcetest.Write(t, filepath.Join(disk, "plugin"), want)
	for _, home := range []spec.Folder{{FS: embedded}, {FS: os.DirFS(disk), Dir: disk}} {
		opened := open(t, source.Request{Spec: &spec.Spec{Source: &spec.Source{Path: "./plugin"}, Folder: home}})
		wantFiles(t, opened.Plugin, want)
		if opened.Origin != (source.Origin{Kind: "path"}) || (opened.Local == "") != (home.Dir == "") {
			t.Errorf("origin %+v, local %q", opened.Origin, opened.Local)
		}
	}
}

func TestOwnOutputAndToolFoldersAreNeverListed(t *testing.T) {
	dir := sourcetest.Folder(t, files{
		"a.md": "a", "theirs.tgz": "theirs", ".git/config": "", "sub/.git": "", "sub/node_modules/x/y.js": "", "out/index.json": "",
	})
	_, problems := pack.Write(t.Context(), pack.Request{Out: dir, Folder: "kit", Tarball: "kit.tgz", Files: fileset.Set{fileset.Text("f", "")}})
	if problems != nil {
		t.Fatal(problems)
	}
	asked := request(spec.Source{Path: dir})
	asked.Skip = []string{filepath.Join(dir, "out"), dir}
	wantFiles(t, open(t, asked).Plugin, files{"a.md": "a", "theirs.tgz": "theirs"})
}

func TestLinksAreTreatedAlikeOnDiskAndInGit(t *testing.T) {
	t.Setenv("GEN_CACHE", t.TempDir())
	repo := sourcetest.NewRepository(t)
	commit := repo.Commit(files{
		"skills/a/SKILL.md": "a", "skills/a/run": "-> ../../tools/run", "tools/run": "#!/bin/sh",
		"plugin/skills": "-> ../skills", "plugin/through": "-> skills/../tools/run",
		"plugin/dangling": "-> absent", "plugin/ping": "-> pong", "plugin/pong": "-> ping", "plugin/up": "-> ..",
		"plugin/outside": "-> ../../other", "plugin/absolute": "-> " + t.TempDir(), "plugin/config": "-> ../.git/config",
	})
	reasons := map[string]string{
		"dangling": "to nothing", "ping": "loop", "pong": "loop", "up": "loop",
		"outside": "out of the source", "absolute": "out of the source", "config": "never read",
	}
	for _, pin := range []spec.Source{{Path: repo.Dir, Dir: "plugin"}, {Git: repo.URL(), Commit: commit, Dir: "plugin"}} {
		tree := open(t, request(pin)).Plugin
		wantFiles(t, tree, files{"skills/a/SKILL.md": "a", "skills/a/run": "#!/bin/sh", "through": "#!/bin/sh"})
		if len(tree.BadLinks) != len(reasons) {
			t.Errorf("bad links: %v", tree.BadLinks)
		}
		for _, link := range tree.BadLinks {
			if reason := reasons[link.Path]; reason == "" || !strings.Contains(link.Problem.Message, reason) {
				t.Errorf("%s: %v", link.Path, link.Problem)
			}
		}
	}
}

func TestAbsoluteLinkInsideTheSourceIsFollowed(t *testing.T) {
	dir := sourcetest.Folder(t, files{"a": "a"})
	sourcetest.Write(t, dir, files{"sub/b": "-> " + filepath.Join(dir, "a")})
	wantFiles(t, open(t, request(spec.Source{Path: dir})).Plugin, files{"a": "a", "sub/b": "a"})
}

func TestLinksCannotMultiplyPastTheFileLimit(t *testing.T) {
	doubling := files{"d30/file": ""}
	for i := range 30 {
		doubling[fmt.Sprintf("d%d/a", i)] = fmt.Sprintf("-> ../d%d", i+1)
		doubling[fmt.Sprintf("d%d/b", i)] = fmt.Sprintf("-> ../d%d", i+1)
	}
	refused(t, request(spec.Source{Path: sourcetest.Folder(t, doubling)}), "limit-files")
}

func TestValidate(t *testing.T) {
	hash, url := strings.Repeat("a", 40), "https://example.invalid/kit.git"
	good := []spec.Source{
		{Git: url, Commit: hash, Ref: "release/v1.2"}, {Git: "git@example.invalid:a/kit.git", Commit: hash},
		{Git: "ssh://git@example.invalid:22/kit", Commit: strings.Repeat("b", 64)}, {Git: "../kit", Commit: hash},
		{NPM: "@acme/kit@1.2.3-rc.1", Integrity: "sha512-AAAA=="}, {Path: "../kit", Dir: "a/b"},
	}
	bad := []spec.Source{
		{}, {Path: "a", NPM: "a@1.0.0"}, {Path: "a", Commit: hash}, {Path: "a", Ref: "main"}, {Path: "a", Integrity: "x"},
		{Path: "a", Dir: "b/../../c"}, {Git: url}, {Git: url, Commit: "abc1234"}, {Git: url, Commit: "--all"},
		{Git: url, Commit: hash, Ref: "--upload-pack=x"}, {Git: "--upload-pack=x", Commit: hash}, {Git: "ext::x y", Commit: hash},
		{Git: "ssh://-oOption=x/kit", Commit: hash}, {Git: "https://me:secret@example.invalid/kit", Commit: hash},
		{NPM: "kit"}, {NPM: "kit@^1.0.0"}, {NPM: "kit@latest"}, {NPM: "--registry@1.0.0"}, {NPM: "owner/repo@1.0.0"},
		{NPM: "kit@file:.."}, {NPM: "kit@1.0.0-a.tgz"}, {NPM: "kit@1.0.0", Integrity: "sha1-AAAA"},
	}
	for _, pin := range good {
		if problems := source.Validate(request(pin).Spec); problems != nil {
			t.Errorf("%+v: %v", pin, problems)
		}
	}
	for _, pin := range bad {
		if problems := source.Validate(request(pin).Spec); len(problems) != 1 || !problems.Failed() {
			t.Errorf("%+v: want one error, got %v", pin, problems)
		}
	}
}
