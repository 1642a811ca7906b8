package source

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
)

// mostFetchedBytes bounds a whole repository or archive once unpacked, of which the payload is a part.
const mostFetchedBytes int64 = 2 * limit.PayloadBytes

// snapshot lists a fetched source. Contents are stored by digest, so no upstream name or link
// ever reaches the disk, and names that this system cannot hold do no harm.
type snapshot struct {
	Items []item
	// Integrity is the npm tarball's.
	Integrity string
	bytes     int64
}

type item struct {
	Path       string
	Kind       kind
	Executable bool
	Size       int64
	// Blob is the git object id of the content, for npm's files too.
	Blob   string
	Target string
}

// add refuses an item that would take the snapshot out of its root or past a limit.
func (s *snapshot) add(label string, next item) error {
	s.bytes += next.Size
	s.Items = append(s.Items, next)
	switch {
	case !fs.ValidPath(strings.ToValidUTF8(next.Path, "?")) || next.Path == ".":
		return diag.Errorf(diag.SourcePath, diag.Pos{File: label}, "the path %q leaves the source", next.Path).
			WithHint("do not use this version of the source")
	case len(s.Items) > limit.Files:
		return tooManyFiles(label)
	case next.Size > mostFetchedBytes || s.bytes > mostFetchedBytes:
		return diag.Errorf(diag.LimitSource, diag.Pos{File: label}, "the source unpacks to more than %d bytes", mostFetchedBytes).
			WithHint("give it as a folder, with --source")
	}
	return nil
}

// snapshotFolder shows a snapshot as a folder.
type snapshotFolder struct {
	entries  map[string]entry
	children map[string][]string
}

func (s *snapshot) folder(blobs string) snapshotFolder {
	shown := snapshotFolder{entries: map[string]entry{".": {kind: kindDir}}, children: map[string][]string{}}
	for _, it := range s.Items {
		shown.put(it.Path, entry{
			kind: it.Kind, executable: it.Executable, size: it.Size, target: it.Target, disk: filepath.Join(blobs, it.Blob),
		})
	}
	return shown
}

// put lets the later of two entries win, as unpacking an archive would.
func (f snapshotFolder) put(name string, found entry) {
	if _, known := f.entries[name]; !known {
		parent := path.Dir(name)
		f.put(parent, entry{kind: kindDir})
		f.children[parent] = append(f.children[parent], path.Base(name))
	}
	f.entries[name] = found
}

func (f snapshotFolder) names(dir string) ([]string, error) {
	return slices.Sorted(slices.Values(f.children[dir])), nil
}

func (f snapshotFolder) stat(name string) (entry, error) {
	if found, ok := f.entries[name]; ok {
		return found, nil
	}
	return entry{}, fs.ErrNotExist
}

// sha256IDLength is the length of an object id in a repository that uses SHA-256.
const sha256IDLength = 2 * sha256.Size

// blobHash starts the hash that git gives to content of this size, where ids have this length.
func blobHash(idLength int, size int64) hash.Hash {
	sum := sha256.New()
	if idLength != sha256IDLength {
		sum = sha1.New()
	}
	fmt.Fprintf(sum, "blob %d\x00", size)
	return sum
}

// sameFiles reports whether got has the paths, modes and bytes of want, which was listed from a snapshot.
func sameFiles(got, want *Source) bool {
	buffer := make([]byte, 64<<10)
	same := func(file, wanted fileset.File) bool {
		return file.Path == wanted.Path && file.Executable == wanted.Executable && isBlob(file, filepath.Base(wanted.Disk), buffer)
	}
	return slices.EqualFunc(got.Plugin.Files, want.Plugin.Files, same) && slices.EqualFunc(got.Outer.Files, want.Outer.Files, same)
}

func isBlob(file fileset.File, id string, buffer []byte) bool {
	content, err := file.Open()
	if err != nil {
		return false
	}
	defer content.Close()
	sum := blobHash(len(id), file.Size)
	_, err = io.CopyBuffer(sum, io.LimitReader(content, file.Size+1), buffer)
	return err == nil && hex.EncodeToString(sum.Sum(nil)) == id
}
