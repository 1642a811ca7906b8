// Package sourcetest makes upstreams for tests: folders, git repositories and an npm registry.
package sourcetest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator/internal/testenv"
)

// Files maps slash paths to contents. Content that starts with "-> " makes a symbolic link,
// and content that starts with "#!" an executable.
type Files map[string]string

const linkPrefix = "-> "

// Folder writes files into a new temporary folder.
func Folder(t testing.TB, files Files) string {
	t.Helper()
	dir := t.TempDir()
	Write(t, dir, files)
	return dir
}

// Write adds files to dir, replacing those that exist.
func Write(t testing.TB, dir string, files Files) {
	t.Helper()
	for name, content := range files {
		disk := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(disk), 0o755))
		must(t, os.RemoveAll(disk))
		if target, isLink := strings.CutPrefix(content, linkPrefix); isLink {
			if err := os.Symlink(filepath.FromSlash(target), disk); err != nil {
				testenv.Skip(t, "cannot make symbolic links: %v", err)
			}
			continue
		}
		must(t, os.WriteFile(disk, []byte(content), os.FileMode(mode(content))))
	}
}

func mode(content string) int64 {
	if strings.HasPrefix(content, "#!") {
		return 0o755
	}
	return 0o644
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Repository is a git work tree on the branch main.
type Repository struct {
	t   testing.TB
	Dir string
}

// NewRepository makes an empty repository, passing options to git init.
func NewRepository(t testing.TB, options ...string) Repository {
	t.Helper()
	testenv.Program(t, "git")
	repo := Repository{t: t, Dir: t.TempDir()}
	repo.Git(append([]string{"init", "--quiet", "--initial-branch=main"}, options...)...)
	return repo
}

// URL is the repository's file URL.
func (r Repository) URL() string {
	return "file:///" + strings.TrimPrefix(filepath.ToSlash(r.Dir), "/")
}

// Commit writes files, commits all changes, and returns the hash.
func (r Repository) Commit(files Files) string {
	r.t.Helper()
	Write(r.t, r.Dir, files)
	r.Git("add", "--all")
	for name, content := range files {
		if strings.HasPrefix(content, "#!") {
			r.Git("update-index", "--chmod=+x", name) // Windows has no mode for git to see.
		}
	}
	r.Git("commit", "--quiet", "--allow-empty", "--message=Change")
	return r.Git("rev-parse", "HEAD")
}

// Git runs a command without the user's configuration, and returns its output.
func (r Repository) Git(args ...string) string {
	r.t.Helper()
	return r.GitWithInput("", args...)
}

// GitWithInput is Git for a command that reads stdin.
func (r Repository) GitWithInput(input string, args ...string) string {
	r.t.Helper()
	settings := []string{"-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "maintenance.auto=false"}
	command := exec.CommandContext(r.t.Context(), "git", append(settings, args...)...)
	command.Dir, command.Stdin = r.Dir, strings.NewReader(input)
	command.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	output, err := command.CombinedOutput()
	if err != nil {
		r.t.Fatalf("git %v: %v\n%s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}
