package source_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/spec"
)

func pinned(t *testing.T, content files, options ...string) (sourcetest.Repository, source.Request) {
	t.Helper()
	t.Setenv("GEN_CACHE", t.TempDir())
	repo := sourcetest.NewRepository(t, options...)
	return repo, request(spec.Source{Git: repo.URL(), Commit: repo.Commit(content)})
}

func countFetches(asked *source.Request) *atomic.Int32 {
	var fetches atomic.Int32
	asked.Progress = func(line string) {
		if strings.HasPrefix(line, "fetching") {
			fetches.Add(1)
		}
	}
	return &fetches
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestGitGivesTheCommitsBytesWhateverTheSettings(t *testing.T) {
	content := files{"a.md": "one\n$Id$\n", "run.sh": "#!/bin/sh\n", "empty": "", "文 档.md": "zh"}
	repo, _ := pinned(t, content)
	content[".gitattributes"] = "*.md text eol=crlf ident export-ignore\n"
	asked := request(spec.Source{Git: repo.URL(), Commit: repo.Commit(content)})
	repo.Commit(files{"later.md": ""})
	config := sourcetest.Folder(t, files{"config": "[core]\nautocrlf = true\nfileMode = false\n[protocol]\nversion = 0\n"})
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(config, "config"))
	t.Setenv("GIT_DIR", filepath.Join(config, "another.git"))

	opened := open(t, asked)
	wantFiles(t, opened.Plugin, content)
	if want := (source.Origin{Kind: "git", Commit: asked.Spec.Source.Commit, Pinned: true}); opened.Origin != want {
		t.Errorf("origin %+v", opened.Origin)
	}
}

func TestGitWithSHA256(t *testing.T) {
	_, asked := pinned(t, files{"a": "a"}, "--object-format=sha256")
	wantFiles(t, open(t, asked).Plugin, files{"a": "a"})
}

func TestBuildsAtOnceFetchOnceAndLaterOnesNeedNoGit(t *testing.T) {
	_, asked := pinned(t, files{"a": "a"})
	fetches := countFetches(&asked)
	var builds sync.WaitGroup
	for range 4 {
		builds.Go(func() {
			if _, problems := source.Open(t.Context(), asked); problems != nil {
				t.Error(problems)
			}
		})
	}
	builds.Wait()
	t.Setenv("PATH", "")
	wantFiles(t, open(t, asked).Plugin, files{"a": "a"})
	if fetches.Load() != 1 {
		t.Errorf("%d fetches", fetches.Load())
	}
	t.Setenv("GEN_CACHE", t.TempDir())
	if !refused(t, asked, "source-no-program").Environment {
		t.Error("a missing git is the machine's fault")
	}
}

func TestDamagedCacheIsFetchedAgain(t *testing.T) {
	_, asked := pinned(t, files{"a": "good"})
	fetches := countFetches(&asked)
	blob := open(t, asked).Plugin.Files[0].Disk
	entry := filepath.Dir(filepath.Dir(blob))
	damages := map[string]func(){
		"changed blob":    func() { check(t, os.WriteFile(blob, []byte("evil"), 0o600)) },
		"longer blob":     func() { check(t, os.WriteFile(blob, []byte("good and more"), 0o600)) },
		"missing blob":    func() { check(t, os.Remove(blob)) },
		"folder for blob": func() { check(t, os.Remove(blob)); check(t, os.Mkdir(blob, 0o700)) },
		"cut index":       func() { check(t, os.Truncate(filepath.Join(entry, "index"), 50)) },
		"file for entry":  func() { check(t, os.RemoveAll(entry)); check(t, os.WriteFile(entry, nil, 0o600)) },
		"killed fetch": func() {
			check(t, os.Remove(filepath.Join(entry, "index")))
			sourcetest.Write(t, entry, files{"scratch/git/shallow.lock": ""})
		},
	}
	for name, damage := range damages {
		damage()
		fetches.Store(0)
		wantFiles(t, open(t, asked).Plugin, files{"a": "good"})
		if fetches.Load() != 1 {
			t.Errorf("%s: %d fetches", name, fetches.Load())
		}
	}
}

func TestWrongPinsAreTheInputsFault(t *testing.T) {
	repo, _ := pinned(t, files{"a": "a"})
	absent := strings.Repeat("1", 40)
	for _, wrong := range []struct{ url, commit, code string }{
		{repo.URL(), absent, "source-commit"},
		{repo.URL(), repo.Git("rev-parse", "HEAD^{tree}"), "source-commit"},
		{repo.URL() + "/absent", absent, "source-missing"},
	} {
		if refused(t, request(spec.Source{Git: wrong.url, Commit: wrong.commit}), wrong.code).Environment {
			t.Errorf("%+v was blamed on the machine", wrong)
		}
	}
}

func TestNoNetworkIsTheMachinesFault(t *testing.T) {
	t.Setenv("GEN_CACHE", t.TempDir())
	t.Setenv("no_proxy", "127.0.0.1")
	release := make(chan struct{})
	silent := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-release }))
	defer silent.Close()
	defer close(release)
	closed := httptest.NewServer(nil)
	closed.Close()
	for url, patience := range map[string]string{silent.URL: "500ms", closed.URL: "2m"} {
		t.Setenv("GEN_FETCH_TIMEOUT", patience)
		problem := refused(t, request(spec.Source{Git: url + "/kit.git", Commit: strings.Repeat("1", 40)}), "source-fetch")
		if !problem.Environment || !strings.Contains(problem.Hint, "--source") {
			t.Errorf("%+v", problem)
		}
	}
}

func TestTheUsersProtocolRestrictionHolds(t *testing.T) {
	t.Setenv("GEN_CACHE", t.TempDir())
	t.Setenv("no_proxy", "127.0.0.1")
	t.Setenv("GIT_ALLOW_PROTOCOL", "file")
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("git used HTTP") }))
	defer server.Close()
	refused(t, request(spec.Source{Git: server.URL + "/kit.git", Commit: strings.Repeat("1", 40)}), "source-fetch")
}

func TestServerThatCannotSendOneCommit(t *testing.T) {
	repo, asked := pinned(t, files{"a": "a"})
	repo.Commit(files{"a": "later"})
	repo.Git("update-server-info")
	dumb := httptest.NewServer(http.FileServer(http.Dir(repo.Dir)))
	defer dumb.Close()
	t.Setenv("GEN_FETCH_TIMEOUT", "2m")
	t.Setenv("no_proxy", "127.0.0.1")
	asked.Spec.Source.Git = strings.Replace(dumb.URL, "//", "//token@", 1) + "/.git"

	opened := open(t, asked)
	wantFiles(t, opened.Plugin, files{"a": "a"})
	if opened.Origin.Git != dumb.URL+"/.git" {
		t.Errorf("origin names %s", opened.Origin.Git)
	}
}

func TestOddTrees(t *testing.T) {
	repo, asked := pinned(t, files{"a": "a"})
	blob, head := repo.Git("rev-parse", "HEAD:a"), asked.Spec.Source.Commit
	commit := func(tree string) source.Request {
		return request(spec.Source{Git: repo.URL(), Commit: repo.Git("commit-tree", "-m", "Odd", tree)})
	}
	leaf := repo.GitWithInput("100644 blob "+blob+"\ta\n", "mktree")
	refused(t, commit(repo.GitWithInput("040000 tree "+leaf+"\t..\n", "mktree")), "source-path")

	tree := leaf
	for range 6 {
		var listing strings.Builder
		for i := range 50 {
			fmt.Fprintf(&listing, "040000 tree %s\td%d\n", tree, i)
		}
		tree = repo.GitWithInput(listing.String(), "mktree")
	}
	refused(t, commit(tree), "limit-files")

	links := open(t, commit(repo.GitWithInput("160000 commit "+head+"\tvendor\n", "mktree"))).Plugin.BadLinks
	if len(links) != 1 || links[0].Problem.Code != "source-submodule" {
		t.Errorf("submodule: %v", links)
	}
}

func TestOverrideClaimsThePinOnlyForThePinnedFiles(t *testing.T) {
	repo, asked := pinned(t, files{"LICENSE": "MIT", ".gitignore": "*.log", "kit/a": "a", "other/b": "b"})
	asked.Spec.Source.Git, asked.Spec.Source.Dir = "https://example.invalid/kit", "kit"
	asked.Override = repo.Dir
	for _, change := range []struct {
		files  files
		pinned bool
	}{
		{nil, true}, {files{"other/b": "edited"}, true},
		{files{"kit/a": "b"}, false}, {files{"kit/ignored.log": ""}, false}, {files{"LICENSE": "GPL"}, false},
	} {
		sourcetest.Write(t, repo.Dir, change.files)
		want := source.Origin{Kind: "override", Dir: "kit"}
		if change.pinned {
			want = source.Origin{Kind: "git", Git: asked.Spec.Source.Git, Commit: asked.Spec.Source.Commit, Dir: "kit", Pinned: true}
		}
		if got := open(t, asked).Origin; got != want {
			t.Errorf("after %v: origin %+v", change.files, got)
		}
		repo.Git("reset", "--hard")
		repo.Git("clean", "-fx")
	}
	asked.Override = sourcetest.Folder(t, files{"LICENSE": "MIT", "kit/a": "a"})
	if got := open(t, asked).Origin; got.Pinned || got.Commit != "" {
		t.Errorf("a plain folder has the origin %+v", got)
	}
}

func TestResolveGit(t *testing.T) {
	repo, asked := pinned(t, files{"a": "a"})
	first := asked.Spec.Source.Commit
	repo.Git("tag", "--annotate", "--message=One", "v1")
	repo.Git("branch", "old/main")
	second := repo.Commit(files{"a": "b"})
	for ref, want := range map[string]string{"": second, "main": second, "old/main": first, "v1": first, first: first} {
		if pin, err := source.ResolveGit(t.Context(), repo.URL(), ref); err != nil || pin.Commit != want {
			t.Errorf("%q: %v, %v", ref, pin, err)
		}
	}
	for _, ref := range []string{"absent", "--all", first[:7]} {
		if _, err := source.ResolveGit(t.Context(), repo.URL(), ref); err == nil || diag.From(err)[0].Code != "source-ref" {
			t.Errorf("%q: %v", ref, err)
		}
	}
}
