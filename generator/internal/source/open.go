package source

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

// Request says which source to open.
type Request struct {
	Spec *spec.Spec
	// Override is a folder that stands in for the root of the spec's source.
	Override string
	// Skip holds folders that are never listed, such as the output folder.
	Skip []string
	// Progress, if set, hears what a fetch is doing, one line at a time.
	Progress func(string)
}

// Open lists the source of a spec, fetching it if it is not in the cache.
// A spec with no source gives empty trees. The source is nil if the list holds an error.
func Open(ctx context.Context, request Request) (*Source, diag.List) {
	if request.Spec.Source == nil {
		return &Source{Plugin: &Tree{}, Outer: &Tree{}, Origin: Origin{Kind: "none"}}, nil
	}
	problems := Validate(request.Spec)
	if problems.Failed() {
		return nil, problems
	}
	opened, err := request.open(ctx)
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, diag.List{diag.Environmentf(diag.Interrupted, "stopped while reading the source")}
	case err != nil:
		return nil, diag.From(err)
	case opened.Origin.Kind == "npm" && !opened.Origin.Pinned:
		problems.Add(diag.Notef(diag.SourceUnpinned, request.Spec.ValueAt("source", "npm"), "nothing pins the content of this package").
			WithHint("add `integrity: %s`", opened.Origin.Integrity))
	}
	return opened, append(problems, opened.findIgnored(ctx)...)
}

func (r Request) open(ctx context.Context) (*Source, error) {
	switch {
	case r.Override != "":
		return r.openOverride(ctx)
	case r.Spec.Source.Path != "":
		return r.openPath(ctx)
	case r.Spec.Source.Git != "":
		return r.openFetched(ctx, newGitRemote(r.Spec))
	case r.Spec.Source.Archive != "":
		return r.openFetched(ctx, newArchiveRemote(r.Spec))
	default:
		return r.openFetched(ctx, newNPMRemote(r.Spec))
	}
}

func (r Request) openOverride(ctx context.Context) (*Source, error) {
	root, err := openDisk(r.Override, r.Skip)
	if err != nil {
		return nil, diag.Errorf(diag.SourceMissing, diag.Pos{}, "cannot use %s as the source: %v", r.Override, err).
			WithHint("give --source the root folder of the upstream repository")
	}
	opened, err := r.list(newWalker(ctx, root, r.Override), Origin{Kind: "override"})
	if err != nil {
		return nil, err
	}
	opened.Local = root.root
	if origin, ok := r.checkedOrigin(ctx, opened); ok {
		opened.Origin = origin
	}
	return opened, nil
}

func (r Request) openPath(ctx context.Context) (*Source, error) {
	root, label, err := besideSpec(r.Spec.Folder, r.Spec.Source.Path, r.Skip)
	if err != nil {
		return nil, diag.Errorf(diag.SourceMissing, r.Spec.ValueAt("source", "path"), "cannot use %s as the source: %v", label, err).
			WithHint("name a folder, relative to the spec")
	}
	opened, err := r.list(newWalker(ctx, root, label), Origin{Kind: "path"})
	if disk, ok := root.(*diskFolder); ok && err == nil {
		opened.Local = disk.root
	}
	return opened, err
}

// list reads the plugin's folder, and what matters in the folders above it.
func (r Request) list(walk *walker, origin Origin) (*Source, error) {
	dir := path.Clean(r.Spec.Source.Dir)
	actual, found, err := walk.resolve(".", dir)
	if err != nil || found.kind != kindDir {
		return nil, r.missingDir(walk, dir, err)
	}
	plugin, err := walk.tree(actual, path.Join(filepath.ToSlash(walk.label), dir))
	if err != nil {
		return nil, err
	}
	if dir != "." {
		origin.Dir = dir
	}
	return &Source{Plugin: plugin, Outer: walk.outer(dir), Dir: origin.Dir, Origin: origin}, nil
}

func (r Request) missingDir(walk *walker, dir string, cause error) error {
	at := r.Spec.ValueAt("source", "dir")
	if cause != nil && !errors.Is(cause, errDangles) {
		return diag.Errorf(diag.SourceDir, at, "the path %q in %s: %v", dir, walk.label, cause).WithHint("name a folder inside the source")
	}
	problem := diag.Errorf(diag.SourceDir, at, "%s has no folder %q", walk.label, dir)
	if parent, _, err := walk.resolve(".", path.Dir(dir)); err == nil {
		names, _ := walk.root.names(parent)
		if near := diag.Closest(path.Base(dir), names); near != "" && near != path.Base(dir) {
			return problem.WithHint("did you mean %q?", path.Join(path.Dir(dir), near))
		}
	}
	if r.Override != "" {
		return problem.WithHint("give --source the root of the repository, not the plugin's folder inside it")
	}
	return problem.WithHint("name the plugin's folder, from the root of the source")
}

// Dir lists a folder on disk. Its errors are diagnostics.
func Dir(dir string) (*Tree, error) {
	root, err := openDisk(dir, nil)
	if err != nil {
		return nil, diag.Errorf(diag.SourceMissing, diag.Pos{}, "cannot read %s: %v", dir, err).WithHint("name a folder")
	}
	return newWalker(context.Background(), root, dir).tree(".", dir)
}

// Beside lists the file or folder at a path in the spec's own folder. Paths in the tree start with that path.
// The tree is empty if nothing is there.
func Beside(home spec.Folder, name string) (*Tree, error) {
	root, label, err := besideSpec(home, ".", nil)
	if err != nil {
		return nil, unreadable(label, err)
	}
	walk, tree := newWalker(context.Background(), root, label), &Tree{Label: label}
	name = path.Clean(name)
	actual, _, err := walk.resolve(".", name)
	switch {
	case errors.Is(err, errDangles):
		return tree, nil
	case err != nil:
		return nil, diag.Errorf(diag.SourceLink, diag.Pos{File: tree.Name(name)}, "the path %v", err).
			WithHint("put the file itself beside the spec")
	}
	err = walk.add(tree, visit{shown: name, actual: actual})
	tree.sort()
	return tree, err
}

// besideSpec opens a folder named from the spec's own, and says what diagnostics call it.
func besideSpec(home spec.Folder, dir string, skip []string) (folder, string, error) {
	label := dir
	if !filepath.IsAbs(dir) {
		label = path.Join(filepath.ToSlash(cmp.Or(home.Label, home.Dir)), dir)
	}
	if home.Dir == "" && home.FS != nil {
		root := embeddedFolder{files: home.FS, root: path.Clean(dir)}
		_, err := root.names(".")
		return root, label, err
	}
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(home.Dir, dir)
	}
	root, err := openDisk(dir, skip)
	return root, label, err
}

func openDisk(dir string, skip []string) (*diskFolder, error) {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("there is no such folder")
	case err != nil:
		return nil, err
	case !info.IsDir():
		return nil, errors.New("it is a file, not a folder")
	}
	return newDiskFolder(dir, skip)
}
