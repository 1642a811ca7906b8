package install

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"dshgen/generator/internal/host"
)

const (
	manifestFile = "package.json"
	lockFile     = "pnpm-lock.yaml"
)

// snapshot is what decides a profile's plugins. A file that does not exist is nil.
type snapshot struct {
	manifest, lock []byte
	plugins        host.Plugins
}

func (t *Target) snapshot() (taken snapshot, err error) {
	if taken.plugins, err = t.Plugins(); err != nil {
		return taken, fmt.Errorf("its %s cannot be read: %w", manifestFile, err)
	}
	if taken.manifest, err = t.read(manifestFile); err != nil {
		return taken, err
	}
	taken.lock, err = t.read(lockFile)
	return taken, err
}

func (t *Target) read(name string) ([]byte, error) {
	data, err := os.ReadFile(filepath.Join(t.Folder, name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

func (t *Target) write(name string, data []byte) error {
	path := filepath.Join(t.Folder, name)
	if data == nil {
		return os.RemoveAll(path)
	}
	return os.WriteFile(path, data, 0o644)
}

// restore puts back the manifest and the lockfile, and has pnpm make the installed files agree with them.
func (t *Target) restore(ctx context.Context, before snapshot, name string) error {
	now, _ := t.snapshot() // What cannot be read differs, and is restored.
	if bytes.Equal(now.manifest, before.manifest) && bytes.Equal(now.lock, before.lock) {
		return nil
	}
	if err := errors.Join(t.write(manifestFile, before.manifest), t.write(lockFile, before.lock)); err != nil {
		return err
	}
	if err := t.plugin(ctx, "install", "--no-frozen-lockfile", "--prefer-offline"); err != nil {
		return err
	}
	if before.plugins.Installed[name] == "" {
		return os.RemoveAll(t.PackageDir(name))
	}
	return nil
}
