// Package release lists built tarballs for publishing, packs gen for npm, and publishes both.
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
	// Licences are those of the code in the binaries.
	Licences Asset `json:"licences,omitzero"`
	// NPM is gen itself, packed for npm.
	NPM []SelfPackage `json:"npm,omitempty"`
	// Market is the index for DSH's plugin market.
	Market Asset `json:"market,omitzero"`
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
	return Index{Packages: packages, Binaries: binaries}.write(ctx, out)
}

func (i Index) write(ctx context.Context, out string) error {
	i.Format, i.Generator = indexFormat, writer
	i.Packages, i.Binaries = append([]Package{}, i.Packages...), slices.Clone(i.Binaries)
	slices.SortFunc(i.Packages, func(a, b Package) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Target, b.Target))
	})
	slices.SortFunc(i.Binaries, compareAssets)
	file, err := fileset.JSON(IndexFile, i)
	if err != nil {
		return err
	}
	// The index goes first, as it is what marks the checksums as gen's.
	return pack.Replace(ctx, out, func() error { return claim(out) }, file, fileset.Text(SumsFile, i.sums()))
}

func compareAssets(a, b Asset) int { return cmp.Compare(a.File, b.File) }

// assets are all the files that the index lists, by name.
func (i Index) assets() []Asset {
	assets := slices.Clone(i.Binaries)
	for _, p := range i.Packages {
		assets = append(assets, p.Asset)
	}
	for _, p := range i.NPM {
		assets = append(assets, p.Asset)
	}
	for _, optional := range []Asset{i.Licences, i.Market} {
		if optional.File != "" {
			assets = append(assets, optional)
		}
	}
	slices.SortFunc(assets, compareAssets)
	return assets
}

// sums is in the format of sha256sum.
func (i Index) sums() string {
	var text strings.Builder
	for _, asset := range i.assets() {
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
		if err := refuseForeign(filepath.Join(out, name)); err != nil {
			return err
		}
	}
	return nil
}

// refuseForeign fails if anything is at a path that gen has not written.
func refuseForeign(path string) error {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return diag.Errorf(diag.OutputForeign, diag.Pos{File: path}, "gen did not write this, and will not replace it").
		WithHint("move it away, or choose another folder with --out")
}

// withdraw removes the indexes and the checksums, so that nothing in out is offered for publishing.
func withdraw(out string) error {
	if err := claim(out); err != nil {
		return err
	}
	names := []string{SumsFile, IndexFile}
	if claimMarket(out) == nil {
		names = append(names, MarketFile)
	}
	for _, name := range names {
		if err := os.Remove(filepath.Join(out, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
