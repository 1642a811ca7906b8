package install

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/otiai10/copy"

	"dshgen/generator/internal/host"
)

// pluginFiles are the entries of a profile's folder that decide its plugins. The manifest is put back first,
// so that it never names a package that is gone.
var pluginFiles = []string{"package.json", "pnpm-lock.yaml", "node_modules"}

// snapshot is a copy of a profile's plugins. pnpm could not be trusted to install them again:
// the tarball that one of them came from may have been deleted since.
type snapshot struct {
	profile, dir string
	plugins      host.Plugins
}

func (t *Target) snapshot() (taken snapshot, err error) {
	// Inside the profile's folder, so that putting it back is a rename, which needs no free space.
	taken = snapshot{profile: t.Folder, dir: filepath.Join(t.Folder, ".gen-before")}
	if taken.plugins, err = t.Plugins(); err != nil {
		return taken, fmt.Errorf("its package.json cannot be read: %w", err)
	}
	if err := taken.discard(); err != nil {
		return taken, err
	}
	for _, name := range pluginFiles {
		from := filepath.Join(t.Folder, name)
		if _, err := os.Lstat(from); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err := copy.Copy(from, filepath.Join(taken.dir, name)); err != nil {
			return taken, errors.Join(err, taken.discard())
		}
	}
	return taken, nil
}

func (s snapshot) restore() error {
	for _, name := range pluginFiles {
		path := filepath.Join(s.profile, name)
		if err := os.RemoveAll(path); err != nil {
			return err
		}
		if err := os.Rename(filepath.Join(s.dir, name), path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return s.discard()
}

func (s snapshot) discard() error { return os.RemoveAll(s.dir) }
