package manifest

import (
	"archive/tar"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"dshgen/generator/internal/limit"
)

// contents is a plugin's files, by their slash paths inside the package.
type contents interface {
	has(name string) bool
	// read returns at most limit.DocumentBytes of a file.
	read(name string) ([]byte, error)
}

// folder is an unpacked plugin. Its root keeps a path in a manifest from leading outside.
type folder struct{ root *os.Root }

func (f folder) has(name string) bool {
	info, err := f.root.Stat(filepath.FromSlash(name))
	return err == nil && info.Mode().IsRegular()
}

func (f folder) read(name string) ([]byte, error) {
	if !f.has(name) {
		return nil, fs.ErrNotExist
	}
	file, err := f.root.Open(filepath.FromSlash(name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit.DocumentBytes))
}

// tarball is a packed plugin. A check reads three or four files, so each read unpacks the stream anew
// and nothing but the names is held.
type tarball struct {
	path  string
	names map[string]bool
}

func openTarball(path string) (tarball, error) {
	t := tarball{path: path, names: map[string]bool{}}
	return t, EachFile(t.path, func(name string, _ io.Reader) error {
		t.names[name] = true
		return nil
	})
}

func (t tarball) has(name string) bool { return t.names[name] }

func (t tarball) read(wanted string) ([]byte, error) {
	if !t.has(wanted) {
		return nil, fs.ErrNotExist
	}
	var data []byte
	err := EachFile(t.path, func(name string, content io.Reader) (err error) {
		if name == wanted { // Of two entries with one name, the later is installed.
			data, err = io.ReadAll(io.LimitReader(content, limit.DocumentBytes))
		}
		return err
	})
	return data, err
}

// EachFile visits a tarball's regular files, which are all that an install keeps, by their paths inside the package.
func EachFile(tarball string, visit func(name string, content io.Reader) error) error {
	file, err := os.Open(tarball)
	if err != nil {
		return err
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return err
	}

	// A package holds its payload and, at most, as much again in adapted documents.
	const mostFiles, mostBytes = 2 * limit.Files, 2 * limit.PayloadBytes
	archive := tar.NewReader(unzipped)
	for files, size := 0, int64(0); ; files++ {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if files >= mostFiles || header.Size > mostBytes-size {
			return fmt.Errorf("it holds more than %d files or %d GiB", mostFiles, mostBytes>>30)
		}
		size += header.Size
		if _, name, nested := strings.Cut(path.Clean(header.Name), "/"); nested && header.Typeflag == tar.TypeReg {
			if err := visit(name, archive); err != nil {
				return err
			}
		}
	}
}
