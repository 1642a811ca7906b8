package source

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"

	"dshgen/generator/internal/output"
)

type kind string

const (
	kindFile      kind = "file"
	kindDir       kind = "dir"
	kindLink      kind = "link"
	kindSubmodule kind = "submodule"
	kindSpecial   kind = "special"
	// kindHidden is never listed, and no link may lead into it.
	kindHidden kind = "hidden"
)

// entry is one name in a folder, with links not yet followed.
type entry struct {
	kind       kind
	executable bool
	size       int64
	// target is a link's text, with forward slashes.
	target string
	disk   string
	data   []byte
}

// folder is a source's root. Paths have forward slashes and pass through no link; the root is ".".
// Links are followed by the walker alone, so that every kind of source treats them alike.
type folder interface {
	// names lists a directory in order.
	names(dir string) ([]string, error)
	stat(name string) (entry, error)
}

func hiddenName(name string) bool {
	return name == ".git" || name == "node_modules" || output.IsScratch(name)
}

var shebang = []byte("#!")

// diskFolder is a folder of this machine.
type diskFolder struct {
	root string
	skip []string
}

func newDiskFolder(root string, skip []string) (*diskFolder, error) {
	resolved, err := realPath(root)
	if err != nil {
		return nil, err
	}
	disk := &diskFolder{root: resolved}
	for _, dir := range skip {
		// A folder that does not exist yet has nothing to list.
		if resolved, err := realPath(dir); err == nil {
			disk.skip = append(disk.skip, resolved)
		}
	}
	return disk, nil
}

func realPath(name string) (string, error) {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

func (d *diskFolder) names(dir string) ([]string, error) {
	file, err := os.Open(filepath.Join(d.root, dir))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	names, err := file.Readdirnames(0)
	slices.Sort(names)
	return names, err
}

func (d *diskFolder) stat(name string) (entry, error) {
	disk := filepath.Join(d.root, name)
	info, err := os.Lstat(disk)
	switch {
	case err != nil:
		return entry{}, err
	case info.Mode()&fs.ModeSymlink != 0:
		return d.link(disk)
	case slices.Contains(d.skip, disk), output.IsBuilt(disk, info):
		return entry{kind: kindHidden}, nil
	case info.IsDir():
		return entry{kind: kindDir}, nil
	case !info.Mode().IsRegular():
		return entry{kind: kindSpecial}, nil
	}
	return entry{kind: kindFile, executable: isExecutable(disk, info), size: info.Size(), disk: disk}, nil
}

// link reads a link. An absolute target becomes relative, and is then judged like any other.
func (d *diskFolder) link(disk string) (entry, error) {
	target, err := os.Readlink(disk)
	if err != nil {
		return entry{}, err
	}
	if filepath.IsAbs(target) {
		if parent, err := filepath.EvalSymlinks(filepath.Dir(target)); err == nil {
			inside := filepath.Join(parent, filepath.Base(target))
			if fromRoot, err := filepath.Rel(d.root, inside); err == nil && filepath.IsLocal(fromRoot) {
				target, _ = filepath.Rel(filepath.Dir(disk), inside)
			}
		}
	}
	return entry{kind: kindLink, target: filepath.ToSlash(target)}, nil
}

// isExecutable reads the first line on Windows, which has no executable bit.
func isExecutable(disk string, info fs.FileInfo) bool {
	if runtime.GOOS != "windows" {
		return info.Mode()&0o111 != 0
	}
	file, err := os.Open(disk)
	if err != nil {
		return false
	}
	defer file.Close()
	head := make([]byte, len(shebang))
	_, err = io.ReadFull(file, head)
	return err == nil && bytes.Equal(head, shebang)
}

// embeddedFolder is part of a built-in port. Embedding keeps neither links nor modes.
type embeddedFolder struct {
	files fs.FS
	root  string
}

func (e embeddedFolder) names(dir string) ([]string, error) {
	entries, err := fs.ReadDir(e.files, path.Join(e.root, dir))
	names := make([]string, len(entries))
	for i, found := range entries {
		names[i] = found.Name()
	}
	return names, err
}

func (e embeddedFolder) stat(name string) (entry, error) {
	name = path.Join(e.root, name)
	info, err := fs.Stat(e.files, name)
	if err != nil {
		return entry{}, err
	}
	if info.IsDir() {
		return entry{kind: kindDir}, nil
	}
	data, err := fs.ReadFile(e.files, name)
	return entry{kind: kindFile, executable: bytes.HasPrefix(data, shebang), size: int64(len(data)), data: data}, err
}
