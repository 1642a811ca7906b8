package source

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

// gitRemote is a repository, and the commit wanted from it.
type gitRemote struct {
	// written is the URL as the user gave it, and address what git is given.
	written, address string
	commit           string
	urlAt, commitAt  diag.Pos
}

func newGitRemote(port *spec.Spec) gitRemote {
	pin := port.Source
	return gitRemote{
		written: pin.Git, address: gitAddress(port.Folder.Dir, pin.Git), commit: pin.Commit,
		urlAt: port.ValueAt("source", "git"), commitAt: port.ValueAt("source", "commit"),
	}
}

// gitAddress makes a relative folder absolute, because git runs elsewhere.
func gitAddress(from, written string) string {
	if isRelativeRepository(filepath.ToSlash(written)) {
		if absolute, err := filepath.Abs(filepath.Join(from, written)); err == nil {
			return absolute
		}
	}
	return written
}

func (g gitRemote) key() string { return "git\x00" + g.address + "\x00" + g.commit }

func (g gitRemote) label() string {
	return strings.TrimSuffix(path.Base(filepath.ToSlash(g.written)), ".git") + "@" + g.commit[:7]
}

// publicURL leaves out the user of an HTTP URL, which is often a token.
func (g gitRemote) publicURL() string {
	if parsed, err := url.Parse(g.written); err == nil && parsed.User != nil && strings.HasPrefix(parsed.Scheme, "http") {
		parsed.User = nil
		return parsed.String()
	}
	return g.written
}

func (g gitRemote) origin(*snapshot) Origin {
	origin := Origin{Kind: "git", Git: g.publicURL(), Commit: g.commit, Pinned: true}
	if filepath.IsAbs(g.address) || strings.HasPrefix(g.address, "/") || strings.HasPrefix(g.address, "file:") {
		origin.Git = "" // The path of a folder on the builder's machine must not be in the package.
	}
	return origin
}

func (g gitRemote) fetch(ctx context.Context, into cacheEntry, progress func(string)) (*snapshot, error) {
	repo := repository(filepath.Join(into.scratch(), "git"))
	create := []string{"init", "--quiet", "--bare", "--template="}
	if len(g.commit) == sha256IDLength {
		create = append(create, "--object-format=sha256")
	}
	if _, err := g.run(ctx, into.scratch(), nil, append(create, string(repo))...); err != nil {
		return nil, err
	}
	if err := g.download(ctx, repo, progress); err != nil {
		return nil, g.explain(err)
	}
	if !repo.hasCommit(ctx, g.commit) {
		return nil, g.noSuchCommit()
	}
	fetched, err := repo.snapshot(ctx, g.commit, g.label())
	if err != nil {
		return nil, err
	}
	return fetched, repo.readBlobs(ctx, fetched, kindFile, func(it *item, content io.Reader) error {
		_, err := into.store(content, it.Size, len(it.Blob))
		return err
	})
}

// download asks for the one commit, and for everything from a server that will not give it alone.
func (g gitRemote) download(ctx context.Context, repo repository, progress func(string)) error {
	fetch := []string{"--git-dir=" + string(repo), "fetch", "--progress", "--no-tags", "--no-recurse-submodules"}
	_, err := g.run(ctx, string(repo), progress, slices.Concat(fetch, []string{"--depth=1", "--", g.address, g.commit})...)
	if said(err, "unadvertised object", "does not support shallow") {
		everything := []string{"--", g.address, "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"}
		_, err = g.run(ctx, string(repo), progress, slices.Concat(fetch, everything)...)
	}
	return err
}

func (g gitRemote) noSuchCommit() error {
	return diag.Errorf(diag.SourceCommit, g.commitAt, "%s has no commit %s", g.publicURL(), g.commit).
		WithHint("check the hash and that it was pushed, or move the pin with `gen update`")
}

// explain decides from git's message whether the input or the environment is at fault. Git's exit code is the same for
// both.
func (g gitRemote) explain(err error) error {
	switch {
	case said(err, "not our ref", "couldn't find remote ref", "no such remote ref", "mismatched algorithms"):
		return g.noSuchCommit()
	case said(err, "does not appear to be a git repository", "repository not found", "' not found", "repository not exported"):
		return diag.Errorf(diag.SourceMissing, g.urlAt, "there is no git repository at %s", g.publicURL()).
			WithHint("check the URL; a private repository needs your git credentials")
	case said(err, "could not read Username", "could not read Password", "Authentication failed", "Permission denied ("):
		return diag.Environmentf(diag.SourceCredentials, "%s is private, or does not exist: %v", g.publicURL(), err).
			WithHint("check the URL and that `git ls-remote` reads it without asking, or pass --source DIR")
	}
	return unreachable(g.publicURL(), err)
}

// run keeps the user's credentials, proxies and URL rewrites, but runs no hook and leaves no daemon.
func (g gitRemote) run(ctx context.Context, dir string, progress func(string), args ...string) (string, error) {
	settings := []string{"-c", "core.hooksPath=" + os.DevNull, "-c", "gc.auto=0", "-c", "maintenance.auto=false"}
	return program{
		name: "git", args: append(settings, args...), dir: dir, env: gitEnvironment("file:git:http:https:ssh"),
		local:    args[0] == "init" || isLocalRepository(g.address) || strings.HasPrefix(g.address, "file:"),
		isAnswer: func(line string) bool { return line != "" }, progress: progress,
	}.run(ctx)
}

// gitEnvironment drops what ties git to another repository, as it is when gen runs from a git hook.
func gitEnvironment(protocols string) []string {
	tied := []string{
		"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_NAMESPACE", "GIT_PREFIX", "GIT_DEFAULT_HASH",
		"GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_QUARANTINE_PATH", "GIT_SHALLOW_FILE", "GIT_GRAFT_FILE",
	}
	env := slices.DeleteFunc(os.Environ(), func(pair string) bool {
		name, _, _ := strings.Cut(pair, "=")
		return slices.Contains(tied, name)
	})
	return append(env, "LC_ALL=C", "GIT_TERMINAL_PROMPT=0", "GIT_NO_REPLACE_OBJECTS=1", "GIT_ALLOW_PROTOCOL="+narrowed(protocols))
}

// narrowed drops the protocols that the user's own GIT_ALLOW_PROTOCOL forbids.
func narrowed(protocols string) string {
	users, restricted := os.LookupEnv("GIT_ALLOW_PROTOCOL")
	return strings.Join(slices.DeleteFunc(strings.Split(protocols, ":"), func(protocol string) bool {
		return restricted && !slices.Contains(strings.Split(users, ":"), protocol)
	}), ":")
}

// resolve finds the commit that a name stands for, preferring a tag to a branch as git does.
func (g gitRemote) resolve(ctx context.Context, ref string, refAt diag.Pos) (Pin, error) {
	if err := checkURL(g.written); err != nil {
		return Pin{}, diag.Errorf(diag.SourceInvalid, g.urlAt, "%v", err).WithHint(urlHint)
	}
	if ref = cmp.Or(ref, "HEAD"); fullHash.MatchString(ref) {
		return Pin{Commit: ref}, nil
	}
	missing := diag.Errorf(diag.SourceRef, refAt, "%s has no branch or tag %q", g.publicURL(), ref).
		WithHint("name a branch, a tag, or a commit by its full hash")
	if !refName.MatchString(ref) {
		return Pin{}, missing
	}
	listing, err := g.run(ctx, "", nil, "ls-remote", "--", g.address, ref, ref+"^{}")
	if err != nil {
		return Pin{}, g.explain(err)
	}
	commits := map[string]string{}
	for line := range strings.Lines(listing) {
		var commit, name string
		if _, err := fmt.Sscan(line, &commit, &name); err == nil && fullHash.MatchString(commit) {
			commits[name] = commit
		}
	}
	for _, name := range []string{ref, "refs/tags/" + ref, "refs/heads/" + ref} {
		if commit := cmp.Or(commits[name+"^{}"], commits[name]); commit != "" {
			return Pin{Commit: commit}, nil
		}
	}
	return Pin{}, missing
}

// checkedOrigin gives the pin's origin to an override that is a checkout with exactly the pinned files.
// It compares content: HEAD and git's own status would miss ignored files and filters.
func (r Request) checkedOrigin(ctx context.Context, override *Source) (Origin, bool) {
	repo := repository(filepath.Join(override.Local, ".git"))
	if _, err := os.Stat(string(repo)); err != nil || r.Spec.Source.Git == "" {
		return Origin{}, false
	}
	pinned := newGitRemote(r.Spec)
	if !repo.hasCommit(ctx, pinned.commit) {
		return Origin{}, false
	}
	committed, err := repo.snapshot(ctx, pinned.commit, pinned.label())
	if err != nil {
		return Origin{}, false
	}
	want, err := r.list(newWalker(ctx, committed.folder(""), pinned.label()), pinned.origin(committed))
	if err != nil {
		return Origin{}, false
	}
	return want.Origin, sameFiles(override, want)
}
