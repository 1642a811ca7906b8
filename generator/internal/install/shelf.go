package install

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/otiai10/copy"

	"dshgen/generator/internal/verify"
)

// shelvesFolder is where gen keeps its own files in DSH's home.
const shelvesFolder = "gen-packages"

// shelf stores one package of one profile: its tarball, its record and its recipe, each named by the tarball's digest.
// pnpm reads the tarball again for later changes to the profile, so it lies in DSH's home and not in a cache.
type shelf struct {
	dir string
}

const (
	tarballEnding = ".tgz"
	recordEnding  = ".json"
	recipeEnding  = ".recipe"
	partEnding    = ".part"
)

var shelved = regexp.MustCompile(`^([0-9a-f]{16})\.(?:tgz|json|recipe)(?:\.part)?$`)

// recordFormat is the version of Record that this release writes, and the last that it reads.
const recordFormat = 1

// Record is what gen notes about an install. One by gen's first release has none.
type Record struct {
	Format int `json:"format"`
	// Spec is the absolute path that the spec had. It is empty for a built-in port and for a tarball.
	Spec      string            `json:"spec,omitempty"`
	Footprint *verify.Footprint `json:"perRequest,omitempty"`
}

func (t *Target) shelf(name string) shelf {
	return shelf{dir: filepath.Join(t.home, shelvesFolder, t.Name, filepath.FromSlash(name))}
}

// stem is the path of a package's files, less their ending. pnpm does not read a tarball again from a path that it has
// already installed, so the name must change with the content.
func (s shelf) stem(pkg Package) string {
	return filepath.Join(s.dir, fmt.Sprintf("%.16s", pkg.SHA256))
}

// stemOf returns the stem of the tarball that a profile's manifest names, or "" if that is not on the shelf.
func (s shelf) stemOf(specifier string) string {
	name := filepath.Base(filepath.FromSlash(specifier))
	if !strings.HasPrefix(specifier, "file:") || !shelved.MatchString(name) {
		return ""
	}
	return filepath.Join(s.dir, strings.TrimSuffix(name, tarballEnding))
}

func (s shelf) keep(pkg Package) error {
	stem := s.stem(pkg)
	if err := copy.Copy(pkg.Tarball, stem+tarballEnding+partEnding, copy.Options{Sync: true, OnSymlink: followLink}); err != nil {
		return err
	}
	if err := os.Rename(stem+tarballEnding+partEnding, stem+tarballEnding); err != nil {
		return err
	}
	if pkg.Recipe != "" {
		if err := replaceFolder(pkg.Recipe, stem+recipeEnding); err != nil {
			return err
		}
	}
	pkg.Record.Format = recordFormat
	data, err := json.MarshalIndent(pkg.Record, "", "  ")
	if err != nil {
		return err
	}
	return replaceFile(stem+recordEnding, data, 0o644)
}

func followLink(string) copy.SymlinkAction { return copy.Deep }

// record is zero if there is none that this release can read.
func (shelf) record(stem string) Record {
	var record Record
	if data, err := os.ReadFile(stem + recordEnding); err != nil || json.Unmarshal(data, &record) != nil || record.Format > recordFormat {
		return Record{}
	}
	return record
}

// dropAllBut removes the files of every other build. At worst one stays until the next install.
func (s shelf) dropAllBut(stem string) {
	entries, _ := os.ReadDir(s.dir)
	for _, entry := range entries {
		match := shelved.FindStringSubmatch(entry.Name())
		if match != nil && (filepath.Join(s.dir, match[1]) != stem || strings.HasSuffix(entry.Name(), partEnding)) {
			_ = os.RemoveAll(filepath.Join(s.dir, entry.Name()))
		}
	}
	_ = os.Remove(s.dir) // Only an empty folder goes.
}

// replaceFile writes a file whole or not at all.
func replaceFile(name string, data []byte, mode fs.FileMode) error {
	if err := os.WriteFile(name+partEnding, data, mode); err != nil {
		return errors.Join(err, os.RemoveAll(name+partEnding))
	}
	return os.Rename(name+partEnding, name)
}
