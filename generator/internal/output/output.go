// Package output recognises what gen itself writes, so that a build neither reads it as a source
// nor replaces what is someone else's.
package output

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const (
	// MarkerName is the record that gen leaves in each folder it writes. It is not in the tarball.
	MarkerName = ".gen-output.json"
	// TarballComment, in the gzip header, distinguishes gen's tarballs from anyone else's.
	TarballComment = "packed by dshgen"
	// StagingPrefix starts the name of a folder that a build is still writing.
	StagingPrefix = ".gen-staging-"
	// LockName is the file that a build locks while it writes.
	LockName = ".gen.lock"
)

// IsScratch reports whether a file name is one that gen uses while it writes.
func IsScratch(name string) bool { return name == LockName || strings.HasPrefix(name, StagingPrefix) }

// IsBuilt reports whether gen wrote the folder or tarball at name, which info describes.
func IsBuilt(name string, info fs.FileInfo) bool {
	if info.IsDir() {
		_, err := os.Lstat(filepath.Join(name, MarkerName))
		return err == nil
	}
	return info.Mode().IsRegular() && strings.HasSuffix(name, ".tgz") && hasComment(name)
}

func hasComment(tarball string) bool {
	file, err := os.Open(tarball)
	if err != nil {
		return false
	}
	defer file.Close()
	const fixedHeaderBytes = 10
	head := make([]byte, fixedHeaderBytes+len(TarballComment))
	_, err = io.ReadFull(file, head)
	return err == nil && string(head[fixedHeaderBytes:]) == TarballComment
}
