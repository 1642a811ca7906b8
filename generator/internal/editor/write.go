package editor

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces Folder in dir. It adds ProjectFile only if there is none, and reports whether it did.
func (s Support) Write(dir string) (addedProject bool, err error) {
	// RemoveAll takes a link away without following it, so nothing outside the spec's folder is touched.
	if err := os.RemoveAll(filepath.Join(dir, Folder)); err != nil {
		return false, err
	}
	for _, file := range s.Files {
		name := filepath.Join(dir, filepath.FromSlash(file.Path))
		if file.Path == ProjectFile {
			if _, err := os.Lstat(name); !errors.Is(err, fs.ErrNotExist) {
				continue
			}
			addedProject = true
		}
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return false, err
		}
		if err := os.WriteFile(name, file.Data, 0o644); err != nil {
			return false, err
		}
	}
	return addedProject, nil
}
