package scaffold

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// upstream is a source that has been pinned and opened.
type upstream struct {
	// pin has an absolute path, if it has one.
	pin    spec.Source
	opened *source.Source
	// name is what the place itself is called, and shown how messages refer to it.
	name, shown string
}

func open(ctx context.Context, where address, progress func(string)) (upstream, diag.List) {
	from, err := pin(ctx, where)
	if err != nil {
		return upstream{}, diag.From(err)
	}
	var problems diag.List
	from.opened, problems = from.open(ctx, from.pin.Dir, progress)
	if from.opened != nil && from.pin.Path != "" && from.pin.Dir == "" && len(from.opened.Plugin.BadLinks) > 0 {
		// Its links may lead elsewhere in its repository.
		if root, dir := above(from.pin.Path, isRepository); dir != "" {
			from.pin.Path, from.pin.Dir = root, dir
			from.opened, problems = from.open(ctx, dir, progress)
		}
	}
	if from.opened != nil && from.pin.Archive != "" && from.pin.Dir == "" {
		if from.pin.Dir = wrappingFolder(from.opened.Plugin); from.pin.Dir != "" {
			from.opened, problems = from.open(ctx, from.pin.Dir, progress)
		}
	}
	return from, problems
}

// wrappingFolder is the one folder that holds all of an archive, unless that is itself a part of a plugin.
func wrappingFolder(archive *source.Tree) string {
	if len(archive.Files) == 0 {
		return ""
	}
	top, _, _ := strings.Cut(archive.Files[0].Path, "/")
	isPart := strings.HasPrefix(top, ".") || slices.Contains([]string{"skills", "commands", "agents", "hooks", "rules"}, top)
	if isPart || len(archive.Files.Under(top)) < len(archive.Files) {
		return ""
	}
	return top
}

// pinArchive keeps a digest that the marketplace gives, so that opening the archive checks it.
func pinArchive(ctx context.Context, where address) (from upstream, err error) {
	if where.sha256 == "" {
		where.sha256, err = source.ResolveArchive(ctx, where.archive)
	}
	shown, _, _ := strings.Cut(where.archive, "?")
	return upstream{
		pin:  spec.Source{Archive: where.archive, SHA256: strings.ToLower(where.sha256), Dir: where.dir},
		name: distinctName(strings.TrimSuffix(shown, path.Ext(shown))), shown: shown,
	}, err
}

func (u upstream) open(ctx context.Context, dir string, progress func(string)) (*source.Source, diag.List) {
	pin := u.pin
	pin.Dir = dir
	if pin.Path != "" {
		pin.Path = relativePath(".", pin.Path) // So that diagnostics name files as the user would.
	}
	return source.Open(ctx, source.Request{Spec: &spec.Spec{Source: &pin, Folder: spec.Folder{Dir: "."}}, Progress: progress})
}

func pin(ctx context.Context, where address) (upstream, error) {
	switch {
	case where.npm != "":
		resolved, err := source.ResolveNPM(ctx, where.npm, where.registry)
		name, followed := source.SplitNPM(where.npm)
		if !source.IsRange(followed) {
			followed = ""
		}
		return upstream{
			pin:  spec.Source{NPM: resolved.NPM, Integrity: resolved.Integrity, Ref: followed, Registry: where.registry, Dir: where.dir},
			name: distinctName(strings.TrimPrefix(name, "@")), shown: resolved.NPM,
		}, err
	case where.archive != "":
		return pinArchive(ctx, where)
	case where.git != "":
		return pinGit(ctx, where)
	}
	folder, err := realPath(where.folder)
	root, dir := above(folder, func(dir string) bool { return dialect.HasMarketplace(os.DirFS(dir)) })
	return upstream{pin: spec.Source{Path: root, Dir: dir}, name: distinctName(filepath.ToSlash(folder)), shown: where.folder}, err
}

func pinGit(ctx context.Context, where address) (upstream, error) {
	if where.refAndDir != "" {
		where.ref, where.dir, _ = strings.Cut(where.refAndDir, "/")
	}
	resolved, err := source.ResolveGit(ctx, where.git, where.ref)
	// A branch may have slashes in its name.
	for longer := where; where.refAndDir != "" && longer.dir != "" && isMissingRef(err); {
		step, rest, _ := strings.Cut(longer.dir, "/")
		longer.ref, longer.dir = longer.ref+"/"+step, rest
		if found, again := source.ResolveGit(ctx, where.git, longer.ref); !isMissingRef(again) {
			where, resolved, err = longer, found, again
		}
	}
	if where.ref == resolved.Commit || where.ref == "HEAD" {
		where.ref = ""
	}
	place := strings.NewReplacer(":", "/", `\`, "/").Replace(strings.TrimSuffix(strings.TrimSuffix(where.git, ".git"), "/"))
	return upstream{
		pin:  spec.Source{Git: where.git, Commit: resolved.Commit, Ref: where.ref, Dir: where.dir},
		name: distinctName(path.Join(place, where.dir)), shown: where.git,
	}, err
}

func isMissingRef(err error) bool {
	return slices.ContainsFunc(diag.From(err), diag.SourceRef.Matches)
}

// distinctName returns the last element of a path or URL, with the one before it if the last is generic.
func distinctName(place string) string {
	name := path.Base(place)
	if slices.Contains([]string{"skills", "agent-skills", "plugin", "plugins", "agents", "commands", "cli", "core"}, strings.ToLower(name)) {
		return dialect.Slug(path.Base(path.Dir(place)) + "-" + name)
	}
	return name
}

// portName is the first of names that makes a port's name, with room left for a number.
func portName(names ...string) string {
	const longest = 44
	for _, name := range names {
		if short := spec.ShortName(dialect.Slug(name)); short != "" {
			return strings.TrimRight(short[:min(len(short), longest)], "-")
		}
	}
	return "plugin"
}

// above returns the nearest folder, from folder itself to three levels up, that is a root, with
// folder's path from there. It never leaves a repository, and falls back on folder.
func above(folder string, isRoot func(string) bool) (root, dir string) {
	root = folder
	for range 4 {
		if isRoot(root) {
			return root, dir
		}
		if isRepository(root) || root == filepath.Dir(root) {
			break
		}
		root, dir = filepath.Dir(root), path.Join(filepath.Base(root), dir)
	}
	return folder, ""
}

func isRepository(dir string) bool { return exists(filepath.Join(dir, ".git")) }

// realPath resolves the links in a path whose end need not exist yet.
func realPath(name string) (string, error) {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	if resolved, err := filepath.EvalSymlinks(absolute); err == nil || absolute == filepath.Dir(absolute) {
		return resolved, err
	}
	parent, err := realPath(filepath.Dir(absolute))
	return filepath.Join(parent, filepath.Base(absolute)), err
}

// relativePath names target, a real path, from the folder base. It stays absolute where the two have
// only the root in common, or where a link in base would make .. ambiguous.
func relativePath(base, target string) string {
	absolute, _ := filepath.Abs(base)
	resolved, err := realPath(base)
	if err != nil || resolved != absolute && !within(resolved, target) {
		return filepath.ToSlash(target)
	}
	relative, err := filepath.Rel(resolved, target)
	if err != nil || topFolder(resolved) != topFolder(target) {
		return filepath.ToSlash(target)
	}
	return filepath.ToSlash(relative)
}

func within(dir, name string) bool {
	relative, err := filepath.Rel(dir, name)
	return err == nil && filepath.IsLocal(relative)
}

func topFolder(name string) string {
	for parent := filepath.Dir(name); parent != filepath.Dir(parent); parent = filepath.Dir(name) {
		name = parent
	}
	return name
}
