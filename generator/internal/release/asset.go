package release

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// describe hashes a file of the output folder.
func describe(out, name string) (Asset, error) {
	file, err := os.Open(filepath.Join(out, name))
	if err != nil {
		return Asset{}, err
	}
	defer file.Close()
	digest := sha256.New()
	size, err := io.Copy(digest, file)
	return Asset{File: name, SHA256: hex.EncodeToString(digest.Sum(nil)), Size: size}, err
}

// locate returns the absolute path of an asset, after checking that it is the file that the index describes.
func (a Asset) locate(out string) (string, error) {
	found, err := describe(out, a.File)
	if err != nil {
		return "", err
	}
	if found != a {
		return "", fmt.Errorf("%s has changed since %s was written; make the release again", a.File, IndexFile)
	}
	return filepath.Abs(filepath.Join(out, a.File))
}
