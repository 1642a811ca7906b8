package install

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/promise"
)

// ReadTarball returns a packed plugin's digest and size, and what it promises if gen built it.
func ReadTarball(tarball string) (sum string, size int64, port *Port, err error) {
	file, err := os.Open(tarball)
	if err != nil {
		return "", 0, nil, err
	}
	defer file.Close()
	digest := sha256.New()
	if size, err = io.Copy(digest, file); err != nil {
		return "", 0, nil, err
	}
	err = manifest.EachFile(tarball, func(name string, content io.Reader) error {
		if name != promise.File {
			return nil
		}
		data, err := io.ReadAll(io.LimitReader(content, limit.PayloadBytes))
		port = ReadPort(data)
		return err
	})
	return hex.EncodeToString(digest.Sum(nil)), size, port, err
}

// sameFiles checks that every file of a tarball is in dir with the same bytes.
func sameFiles(tarball, dir string) error {
	return manifest.EachFile(tarball, func(name string, content io.Reader) error {
		return sameContent(content, filepath.Join(dir, filepath.FromSlash(name)))
	})
}

func sameContent(want io.Reader, name string) error {
	got, err := os.Open(name)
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
		return fmt.Errorf("%s differs", name)
	}
	return nil
}
