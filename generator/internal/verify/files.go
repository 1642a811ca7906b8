package verify

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"

	"dshgen/generator/internal/payload"
)

const provenanceFile = "PROVENANCE.json"

// shippedFile is a file as PROVENANCE.json lists it.
type shippedFile struct{ Path, Mode, SHA256 string }

func (t *trial) hasPayload() bool {
	return t.promises != nil && slices.ContainsFunc([]string{payload.Dir, provenanceFile}, func(name string) bool {
		_, err := os.Lstat(filepath.Join(t.root, name))
		return err == nil
	})
}

// files checks the installed payload against PROVENANCE.json, before any of its code has run.
func (t *trial) files(_ context.Context, check *Check) error {
	var provenance struct{ Files []shippedFile }
	text, err := t.read(provenanceFile)
	if err == nil {
		err = json.Unmarshal([]byte(text), &provenance)
	}
	if err != nil {
		return fmt.Errorf("%s cannot be read: %w", provenanceFile, err)
	}
	root, err := os.OpenRoot(t.root)
	if err != nil {
		return err
	}
	defer root.Close()
	unlisted := map[string]bool{}
	// A payload that cannot be walked shows as missing files.
	_ = fs.WalkDir(root.FS(), payload.Dir, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			unlisted[name] = true
		}
		return nil
	})
	for _, file := range provenance.Files {
		name := path.Join(payload.Dir, file.Path)
		delete(unlisted, name)
		if err := file.compare(root.FS(), name); err != nil {
			check.fail("%s %v", name, err)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(unlisted)) {
		check.fail("%s is in the package, but not in %s", name, provenanceFile)
	}
	check.pass("%s as %s lists", count(len(provenance.Files), "file"), provenanceFile)
	return nil
}

// compare returns an error that completes a sentence which begins with the file.
func (want shippedFile) compare(files fs.FS, name string) error {
	file, err := files.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("is in %s, but not in the package", provenanceFile)
	} else if err != nil {
		return fmt.Errorf("cannot be read: %w", err)
	}
	defer file.Close()
	sum := sha256.New()
	_, readErr := io.Copy(sum, file)
	info, statErr := file.Stat()
	switch err := errors.Join(readErr, statErr); {
	case err != nil:
		return fmt.Errorf("cannot be read: %w", err)
	case hex.EncodeToString(sum.Sum(nil)) != want.SHA256:
		return errors.New("has changed since the build")
	case want.Mode == "755" && info.Mode()&0o100 == 0 && runtime.GOOS != "windows":
		return errors.New("is no longer executable")
	}
	return nil
}
