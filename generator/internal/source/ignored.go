package source

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
)

// findIgnored fills in Ignored for a source on disk. Each file is judged by the repository that it lies in.
func (s *Source) findIgnored(ctx context.Context) diag.List {
	if s.Local == "" || s.Origin.Pinned {
		return nil
	}
	plugin, err := realPath(filepath.Join(s.Local, s.Dir))
	if err != nil {
		return diag.From(err)
	}
	// A copy of upstream may hold files that were committed against its .gitignore, and only the repository would know.
	readsLooseRules := s.Origin.Kind == "path" && slices.ContainsFunc(s.Plugin.Files, func(file fileset.File) bool {
		return path.Base(file.Path) == ".gitignore"
	})
	trees := workTrees{}
	byTree := map[string][]fileset.File{}
	for _, file := range s.files(plugin) {
		tree := trees.around(filepath.Dir(file.Disk))
		byTree[tree] = append(byTree[tree], file)
	}
	s.Ignored = map[string]bool{}
	for tree, files := range byTree {
		var ignored []string
		var err error
		if tree != "" {
			ignored, err = ignoredAmong(ctx, tree, files)
		}
		if said(err, "not a git repository") {
			tree, err = "", nil
		}
		// A repository that ignores the whole plugin, as under vendor/ or in a home folder, says nothing about its files.
		isWhole := tree == trees.around(plugin) && len(ignored) == len(files)
		if isWhole {
			ignored = nil
		}
		if readsLooseRules && (tree == "" || isWhole || err != nil) {
			ignored, err = ignoredWithoutRepository(ctx, plugin, files)
		}
		if err != nil && ctx.Err() == nil {
			return diag.List{diag.Warnf(diag.SourceIgnoreUnknown, diag.Pos{File: s.Plugin.Label}, "git cannot say which files it ignores, so they may ship: %v", err).
				WithHint("make `git status` work in that folder, or choose the files with payload.include")}
		}
		for _, name := range ignored {
			s.Ignored[name] = true
		}
	}
	return nil
}

// files lists the plugin's files, and its bad links as if they were files.
func (s *Source) files(plugin string) []fileset.File {
	files := slices.Clone(s.Plugin.Files)
	for _, link := range s.Plugin.BadLinks {
		files = append(files, fileset.File{Path: link.Path, Disk: filepath.Join(plugin, link.Path)})
	}
	return files
}

// workTrees remembers the git work tree that each folder lies in.
type workTrees map[string]string

// around returns the root of the work tree, or "".
func (w workTrees) around(dir string) string {
	root, known := w[dir]
	if known {
		return root
	}
	if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
		root = dir
	} else if parent := filepath.Dir(dir); parent != dir {
		root = w.around(parent)
	}
	w[dir] = root
	return root
}

// ignoredAmong returns the paths of those files that git ignores in a work tree.
func ignoredAmong(ctx context.Context, tree string, files []fileset.File, options ...string) ([]string, error) {
	// A repository's own settings could name a program as its file monitor, and a build runs none of upstream's code.
	listed, err := runLocalGit(ctx, tree, slices.Concat(options, []string{
		"-c", "core.fsmonitor=false", "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory",
	})...)
	entries := map[string]bool{}
	for name := range strings.SplitSeq(listed, "\x00") {
		entries[filepath.Join(tree, name)] = name != ""
	}
	var ignored []string
	for _, file := range files {
		for name := file.Disk; len(name) > len(tree); name = filepath.Dir(name) {
			if entries[name] {
				ignored = append(ignored, file.Path)
				break
			}
		}
	}
	return ignored, err
}

// ignoredWithoutRepository applies the folder's .gitignore files, with an empty repository in place of its own.
func ignoredWithoutRepository(ctx context.Context, dir string, files []fileset.File) ([]string, error) {
	empty, err := os.MkdirTemp("", "gen-git-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(empty)
	if _, err := runLocalGit(ctx, empty, "init", "--quiet", "--bare", "--template="); err != nil {
		return nil, err
	}
	return ignoredAmong(ctx, dir, files, "--git-dir="+empty, "--work-tree="+dir)
}

func runLocalGit(ctx context.Context, dir string, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "git", args...)
	command.Dir, command.Env = dir, gitEnvironment("none")
	output, err := command.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		err = runError{cause: err, stderr: string(failed.Stderr)}
	}
	return string(output), err
}
