package source

import (
	"context"
	"errors"
	"path"
	"path/filepath"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
)

// walker lists parts of a folder, following the links that stay inside it.
type walker struct {
	ctx  context.Context
	root folder
	// label is what diagnostics call the root.
	label string
	// passed remembers the names that links lead through.
	passed map[string]entry
	// files and folders count every visit: a few links can name the same folder a billion times.
	files, folders int
}

func newWalker(ctx context.Context, root folder, label string) *walker {
	return &walker{ctx: ctx, root: root, label: label, passed: map[string]entry{}}
}

func (w *walker) stat(name string) (entry, error) {
	if hiddenName(path.Base(name)) {
		return entry{kind: kindHidden}, nil
	}
	return w.root.stat(name)
}

// visit is one entry that is being added to a tree.
type visit struct {
	// shown is its path in the tree, and actual its path in the folder.
	shown, actual string
	// above holds the real paths of the directories being listed.
	above []string
}

// link leads from the entry's folder in the tree to its real path. It is empty if no link was followed.
func (v visit) link() string {
	if len(v.above) == 0 || path.Join(v.above[0], v.shown) == v.actual {
		return ""
	}
	relative, _ := filepath.Rel(path.Dir(path.Join(v.above[0], v.shown)), v.actual) // Both start from the root.
	return filepath.ToSlash(relative)
}

// tree lists the directory at the real path dir.
func (w *walker) tree(dir, label string) (*Tree, error) {
	tree := &Tree{Label: label}
	err := w.addDir(tree, visit{actual: dir})
	tree.sort()
	return tree, err
}

func (w *walker) addDir(tree *Tree, at visit) error {
	if err := w.ctx.Err(); err != nil {
		return err
	}
	names, err := w.root.names(at.actual)
	if err != nil && at.shown == "" {
		return unreadable(tree.Name(""), err)
	} else if err != nil {
		tree.reject(at.shown, unreadable(tree.Name(at.shown), err))
		return nil
	}
	above := append(slices.Clip(at.above), at.actual)
	for _, name := range names {
		if err := w.add(tree, visit{path.Join(at.shown, name), path.Join(at.actual, name), above}); err != nil {
			return err
		}
	}
	return nil
}

// add fails only when the whole walk must stop.
func (w *walker) add(tree *Tree, at visit) error {
	found, err := w.stat(at.actual)
	if found.kind == kindLink {
		target := found.target
		at.actual, found, err = w.resolve(path.Dir(at.actual), target)
		if err == nil && slices.ContainsFunc(at.above, func(dir string) bool { return within(at.actual, dir) }) {
			err = errLoops
		}
		if err != nil {
			tree.reject(at.shown, badLink(tree.Name(at.shown), target, err))
			return w.count(&w.files)
		}
	}
	switch {
	case err != nil:
		tree.reject(at.shown, unreadable(tree.Name(at.shown), err))
	case found.kind == kindDir:
		if err := w.count(&w.folders); err != nil {
			return err
		}
		return w.addDir(tree, at)
	case found.kind == kindHidden:
		return nil
	default:
		tree.addLeaf(at.shown, at.link(), found)
	}
	return w.count(&w.files)
}

// within reports whether name is dir or lies below it.
func within(dir, name string) bool {
	return dir == "." || name == dir || (len(name) > len(dir) && name[len(dir)] == '/' && name[:len(dir)] == dir)
}

func (w *walker) count(visits *int) error {
	if *visits++; *visits > limit.Files {
		return tooManyFiles(w.label)
	}
	return nil
}

func (t *Tree) addLeaf(name, link string, found entry) {
	at := diag.Pos{File: t.Name(name)}
	switch found.kind {
	case kindSubmodule:
		t.reject(name, diag.Warnf(diag.SourceSubmodule, at, "this is a git submodule, and its files are not fetched").
			WithHint("add it to payload.exclude, or build from a full checkout with --source"))
	case kindSpecial:
		t.reject(name, diag.Errorf(diag.SourceSpecialFile, at, "this is a pipe, socket or device, not a file").
			WithHint("add it to payload.exclude"))
	default:
		t.Files = append(t.Files, fileset.File{
			Path: name, Executable: found.executable, Size: found.size, Disk: found.disk, Data: found.data, Link: link,
		})
	}
}

func (t *Tree) reject(name string, problem diag.Diagnostic) {
	t.BadLinks = append(t.BadLinks, BadLink{Path: name, Problem: problem})
}

func badLink(name, target string, err error) diag.Diagnostic {
	known := []error{errDangles, errLoops, errLeaves, errHidden}
	if !slices.ContainsFunc(known, func(reason error) bool { return errors.Is(err, reason) }) {
		return unreadable(name, err)
	}
	return diag.Errorf(diag.SourceLink, diag.Pos{File: name}, "the symbolic link to %q %v", target, err).
		WithHint("point it at a file inside the source, or add it to payload.exclude")
}

func unreadable(name string, err error) diag.Diagnostic {
	return diag.Errorf(diag.SourceUnreadable, diag.Pos{File: name}, "%v", err).WithHint("make it readable, or exclude it")
}

func tooManyFiles(label string) diag.Diagnostic {
	return diag.Errorf(diag.LimitFiles, diag.Pos{File: label}, "the source has more than %d files or folders", limit.Files).
		WithHint("name the plugin's own folder in source.dir, and give a larger repository as a checkout, with --source")
}
