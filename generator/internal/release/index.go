// Package release lists built tarballs for publishing, and publishes them.
package release

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/pack"
)

// The files that describe an output folder.
const (
	IndexFile = "index.json"
	SumsFile  = "SHA256SUMS"
)

const (
	indexFormat = 1
	// writer is the value by which gen recognises its own index.json, as that file name is common.
	writer = "dshgen"
)

// Index lists what a release holds.
type Index struct {
	Format    int       `json:"format"`
	Generator string    `json:"generator"`
	Packages  []Package `json:"packages"`
	// Binaries are builds of gen itself.
	Binaries []Asset `json:"binaries,omitempty"`
}

// Asset is a file directly in the output folder.
type Asset struct {
	File   string `json:"file"`
	SHA256 string `json:"sha256"`
	Size   int64  `json:"size"`
}

// Package is one port, built for one DSH release.
type Package struct {
	Port    string `json:"port"`
	Name    string `json:"name"`
	Version string `json:"version"`
	// Target is the DSH release.
	Target string `json:"target"`
	// Auto is set for a port with "dsh: auto". Its newest verified build is tagged latest.
	Auto    bool   `json:"auto,omitempty"`
	DistTag string `json:"distTag"`
	Asset
	// Commit is upstream's, where the files were checked to be that commit's.
	Commit        string `json:"commit,omitempty"`
	License       string `json:"license"`
	NonCommercial bool   `json:"nonCommercial"`
	Private       bool   `json:"private"`
	// Verified reports that this exact tarball passed `gen verify` in its target.
	Verified bool `json:"verified"`
}

// Write puts the index and the checksums in the output folder. Their order does not depend on the input's.
func Write(ctx context.Context, out string, packages []Package, binaries []Asset) error {
	index := Index{Format: indexFormat, Generator: writer, Packages: append([]Package{}, packages...), Binaries: slices.Clone(binaries)}
	slices.SortFunc(index.Packages, func(a, b Package) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Target, b.Target))
	})
	slices.SortFunc(index.Binaries, compareAssets)
	file, err := fileset.JSON(IndexFile, index)
	if err != nil {
		return err
	}
	// The index goes first, as it is what marks the checksums as gen's.
	return pack.Replace(ctx, out, func() error { return claim(out) }, file, fileset.Text(SumsFile, index.sums()))
}

func compareAssets(a, b Asset) int { return cmp.Compare(a.File, b.File) }

// sums is in the format of sha256sum.
func (i Index) sums() string {
	assets := slices.Clone(i.Binaries)
	for _, p := range i.Packages {
		assets = append(assets, p.Asset)
	}
	slices.SortFunc(assets, compareAssets)
	var text strings.Builder
	for _, asset := range assets {
		fmt.Fprintf(&text, "%s  %s\n", asset.SHA256, asset.File)
	}
	return text.String()
}

// Read returns the index of an output folder.
func Read(out string) (Index, error) {
	var index Index
	path := filepath.Join(out, IndexFile)
	data, err := os.ReadFile(path)
	if err != nil {
		return index, err
	}
	if json.Unmarshal(data, &index) != nil || index.Generator != writer || index.Format != indexFormat {
		return index, fmt.Errorf("%s is not an index that this gen wrote", path)
	}
	return index, nil
}

// claim fails if gen did not write the index or the checksums in out.
func claim(out string) error {
	if _, err := Read(out); err == nil {
		return nil
	}
	for _, name := range []string{IndexFile, SumsFile} {
		path := filepath.Join(out, name)
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			return diag.Errorf(diag.OutputForeign, diag.Pos{File: path}, "gen did not write this, and will not replace it").
				WithHint("move it away, or choose another folder with --out")
		}
	}
	return nil
}

// withdraw removes the index and the checksums, so that nothing in out is offered for publishing.
func withdraw(out string) error {
	if err := claim(out); err != nil {
		return err
	}
	for _, name := range []string{SumsFile, IndexFile} {
		if err := os.Remove(filepath.Join(out, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
