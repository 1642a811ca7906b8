package install

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/otiai10/copy"
)

// shelf stores the tarball of one package in one profile. pnpm reads it again for later changes to the profile, so it
// lies in DSH's home and not in a cache.
type shelf struct {
	dir string
}

var shelved = regexp.MustCompile(`^[0-9a-f]{16}\.tgz(\.part)?$`)

// keep names the copy by its content, because pnpm does not read a tarball again from a path that it has already
// installed.
func (s shelf) keep(pkg Package) (path string, isNew bool, err error) {
	path = filepath.Join(s.dir, fmt.Sprintf("%.16s.tgz", pkg.SHA256))
	_, err = os.Stat(path)
	isNew = err != nil
	if err := copy.Copy(pkg.Tarball, path+".part", copy.Options{Sync: true}); err != nil {
		return "", false, err
	}
	return path, isNew, os.Rename(path+".part", path)
}

func (s shelf) dropAllBut(kept string) {
	entries, _ := os.ReadDir(s.dir)
	for _, entry := range entries {
		if path := filepath.Join(s.dir, entry.Name()); path != kept && shelved.MatchString(entry.Name()) {
			_ = os.Remove(path) // At worst it stays until the next install.
		}
	}
}

// sameFiles checks that every file of a tarball is in dir with the same bytes.
func sameFiles(tarball, dir string) error {
	file, err := os.Open(tarball)
	if err != nil {
		return err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if _, name, _ := strings.Cut(header.Name, "/"); header.Typeflag == tar.TypeReg {
			if err := sameContent(archive, filepath.Join(dir, filepath.FromSlash(name))); err != nil {
				return err
			}
		}
	}
}

func sameContent(want io.Reader, path string) error {
	got, err := os.Open(path)
	if err != nil {
		return err
	}
	defer got.Close()
	wantSum, gotSum := sha256.New(), sha256.New()
	_, wantErr := io.Copy(wantSum, want)
	_, gotErr := io.Copy(gotSum, got)
	if err := errors.Join(wantErr, gotErr); err != nil {
		return err
	}
	if !bytes.Equal(wantSum.Sum(nil), gotSum.Sum(nil)) {
		return fmt.Errorf("%s differs", path)
	}
	return nil
}
