// Package source brings an upstream plugin onto the disk and lists its files.
package source

import (
	"path"
	"path/filepath"
	"strings"

	"dshgen/generator/internal/charset"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
)

// Tree is a folder of a source. Symbolic links in it are resolved to the files they name.
type Tree struct {
	Files fileset.Set
	// BadLinks dangle, loop or leave the source. Each is an error only if the port would ship it.
	BadLinks []BadLink
	// Label prefixes the tree's files in diagnostics.
	Label string
}

// BadLink is a symbolic link that cannot be shipped, or a submodule, device or unreadable folder.
type BadLink struct {
	Path    string
	Problem diag.Diagnostic
}

// Source is an opened upstream.
type Source struct {
	// Plugin is the folder that the spec's source.dir names.
	Plugin *Tree
	// Outer holds the licences, notices and marketplace manifests of the folders above Plugin,
	// with paths relative to the source's root. It is empty when Plugin is the root.
	Outer *Tree
	// Dir is Plugin's path from the source's root; "" is the root.
	Dir string
	// Local is the root on disk when the user may edit it, and empty for a fetched or built-in source.
	Local string
	// Ignored holds the paths in Plugin that git ignores.
	Ignored map[string]bool
	Origin  Origin
}

// Origin says what was really used. It holds nothing that differs between machines.
type Origin struct {
	// Kind is "git", "npm", "archive", "path", "none", or "override" for a folder given in place of the spec's source
	// that is not known to hold the pinned commit.
	Kind string `json:"kind"`
	Git  string `json:"git,omitempty"`
	// Commit is set only when the files are known to be that commit's.
	Commit    string `json:"commit,omitempty"`
	NPM       string `json:"npm,omitempty"`
	Integrity string `json:"integrity,omitempty"`
	Archive   string `json:"archive,omitempty"`
	SHA256    string `json:"sha256,omitempty"`
	Dir       string `json:"dir,omitempty"`
	// Pinned reports that the files were checked to be the ones that the spec names.
	Pinned bool `json:"pinned"`
}

// Name is what diagnostics call the file at a path in the tree.
func (t *Tree) Name(file string) string { return path.Join(filepath.ToSlash(t.Label), file) }

// Sub returns the part of the tree below dir, with paths relative to it. The root is "" or ".".
func (t *Tree) Sub(dir string) *Tree {
	if dir = path.Clean(dir); dir == "." {
		return t
	}
	sub := &Tree{Label: t.Name(dir)}
	for _, file := range t.Files.Under(dir) {
		file.Path = file.Path[len(dir)+1:]
		sub.Files = append(sub.Files, file)
	}
	for _, link := range t.BadLinks {
		if below, ok := strings.CutPrefix(link.Path, dir+"/"); ok {
			sub.reject(below, link.Problem)
		}
	}
	return sub
}

func (t *Tree) sort() { t.Files = fileset.Sorted(t.Files) }

// Text returns a text file of the tree as UTF-8 with LF line ends. Its errors are diagnostics.
func (t *Tree) Text(name string) (string, error) {
	at := diag.Pos{File: t.Name(name)}
	file, ok := t.Files.Find(name)
	if !ok {
		return "", diag.Errorf(diag.SourceFileMissing, at, "the source has no such file").WithHint("check the path and its case")
	}
	if file.Size > limit.DocumentBytes {
		return "", diag.Errorf(diag.LimitDocument, at, "the file has %d bytes, and the limit is %d", file.Size, limit.DocumentBytes).
			WithHint("exclude it, or split it")
	}
	var text string
	var notText error
	if err := file.Lend(func(data []byte) { text, notText = charset.Decode(at.File, data) }); err != nil {
		return "", diag.Errorf(diag.SourceUnreadable, at, "%v", err).WithHint("make the file readable, or exclude it")
	}
	return text, notText
}
