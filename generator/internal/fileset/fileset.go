// Package fileset describes files without holding large ones in memory.
package fileset

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"syscall"
)

// File is a regular file, in memory or on disk.
type File struct {
	// Path is relative, with forward slashes.
	Path       string
	Executable bool
	Size       int64
	// Disk is where the content lies. When it is empty, the content is Data.
	Disk string
	Data []byte
	// Link is set if upstream reaches the file through a symbolic link. It leads from the file's folder to the real file.
	Link string
}

// LinkTarget gives the path that Link leads to, or "".
func (f File) LinkTarget() string {
	if f.Link == "" {
		return ""
	}
	return path.Join(path.Dir(f.Path), f.Link)
}

// Bytes returns a file held in memory.
func Bytes(path string, data []byte) File {
	return File{Path: path, Size: int64(len(data)), Data: data}
}

// Text returns a file held in memory.
func Text(path, text string) File { return Bytes(path, []byte(text)) }

// JSON returns a file holding value as indented JSON.
func JSON(path string, value any) (File, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return Bytes(path, out.Bytes()), err
}

// Open returns the file's content.
func (f File) Open() (io.ReadCloser, error) {
	if f.Disk == "" {
		return io.NopCloser(bytes.NewReader(f.Data)), nil
	}
	// The flag means nothing for a regular file, but spares Go four system calls to set it and clear it again.
	return os.OpenFile(f.Disk, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}

// Read returns the whole content. Check Size first where the file may be large.
func (f File) Read() ([]byte, error) {
	if f.Disk == "" {
		return f.Data, nil
	}
	return os.ReadFile(f.Disk)
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Lend is Read for a caller that keeps no part of the content, and so saves making a buffer for each file.
func (f File) Lend(use func(content []byte)) error {
	content, err := f.Open()
	if err != nil {
		return err
	}
	defer content.Close()
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	buffer.Grow(int(f.Size) + bytes.MinRead)
	if _, err = buffer.ReadFrom(content); err == nil {
		use(buffer.Bytes())
	}
	return err
}

// Set is a list of files in order of path.
type Set []File

// Sorted orders files in place and returns them as a set.
func Sorted(files []File) Set {
	slices.SortStableFunc(files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return files
}

func (s Set) search(path string) (int, bool) {
	return slices.BinarySearchFunc(s, path, func(f File, path string) int { return strings.Compare(f.Path, path) })
}

// Find returns the file at path.
func (s Set) Find(path string) (File, bool) {
	if i, ok := s.search(path); ok {
		return s[i], true
	}
	return File{}, false
}

// Under returns the files below dir, with their paths unchanged. The root is "" or ".".
func (s Set) Under(dir string) Set {
	if dir == "" || dir == "." {
		return s
	}
	first, _ := s.search(dir + "/")
	end, _ := s.search(dir + "0") // "0" is the byte after "/".
	return s[first:end]
}

// IsLitter reports whether a file is one that appears when a folder is merely browsed, or its scripts are run.
func IsLitter(name string) bool {
	dir, base := path.Split(name)
	return base == ".DS_Store" || base == "Thumbs.db" || (path.Base(dir) == "__pycache__" && path.Ext(base) == ".pyc")
}
