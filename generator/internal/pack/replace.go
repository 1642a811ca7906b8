package pack

import (
	"context"
	"os"
	"path/filepath"

	"dshgen/generator/internal/fileset"
)

// Replace renames files with plain names into an output folder, in order, while no other build changes it.
// claim runs first, and may refuse to have what is there replaced.
func Replace(ctx context.Context, out string, claim func() error, files ...fileset.File) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	return locked(ctx, out, func() error {
		if err := claim(); err != nil {
			return err
		}
		stage, err := newStaging(out)
		if err != nil {
			return err
		}
		defer stage.remove()
		if err := writeFolder(ctx, stage.folder(), files); err != nil {
			return err
		}
		for _, file := range files {
			if err := os.Rename(filepath.Join(stage.folder(), file.Path), filepath.Join(out, file.Path)); err != nil {
				return err
			}
		}
		return nil
	})
}
