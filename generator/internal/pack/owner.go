package pack

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/output"
)

// marker lists what gen wrote, and so what it may replace.
type marker struct {
	Format  int      `json:"format"`
	Target  string   `json:"target,omitempty"`
	Tarball string   `json:"tarball,omitempty"`
	Files   []string `json:"files"`
}

func foreign(name, message string) diag.Diagnostic {
	return diag.Errorf(diag.OutputForeign, diag.Pos{File: name}, "%s", message).
		WithHint("move it away, or choose another folder with --out")
}

// claimTarball fails if something that gen did not write is at name.
func claimTarball(name string) error {
	info, err := os.Lstat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.IsDir() || !output.IsBuilt(name, info):
		return foreign(name, "gen did not write this, and will not replace it")
	}
	return nil
}

// claimFolder fails if replacing dir would lose anything that gen did not write.
// It returns the record of the last build, which is empty if there was none.
func claimFolder(dir string) (marker, error) {
	info, err := os.Lstat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return marker{}, nil
	case err != nil:
		return marker{}, err
	case !info.IsDir():
		return marker{}, foreign(dir, "gen did not write this, and will not replace it")
	}
	var last marker
	data, err := os.ReadFile(filepath.Join(dir, output.MarkerName))
	if err == nil && json.Unmarshal(data, &last) == nil {
		return last, findStranger(dir, last)
	}
	if entries, err := os.ReadDir(dir); err != nil || len(entries) == 0 {
		return marker{}, err
	}
	return marker{}, foreign(dir, "gen did not write this folder, and will not replace it")
}

// findStranger returns an error for the first file in dir that the last build did not write.
func findStranger(dir string, last marker) error {
	written := map[string]bool{output.MarkerName: true}
	for _, name := range last.Files {
		written[name] = true
	}
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, found fs.DirEntry, err error) error {
		if err != nil || found.IsDir() || written[name] || fileset.IsLitter(name) {
			return err
		}
		return foreign(filepath.Join(dir, name), "gen did not write this file, and a new build would delete it")
	})
}
