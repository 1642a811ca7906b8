package generator

import (
	"context"
	"path/filepath"

	"dshgen/generator/internal/release"
)

// WriteIndex lists the tarballs that Build wrote with these options, in index.json and SHA256SUMS beside them.
// The index marks none as verified.
func WriteIndex(ctx context.Context, results []*Result, options Options) error {
	var packages []release.Package
	for _, result := range results {
		for _, pkg := range result.Packages {
			packages = append(packages, release.Package{
				Port: result.Port, Name: pkg.Name, Version: pkg.Version, Target: pkg.DSH, Auto: pkg.Auto, DistTag: pkg.DistTag,
				Asset:  release.Asset{File: filepath.Base(pkg.Tarball), SHA256: pkg.SHA256, Size: pkg.Size},
				Commit: pkg.Commit, License: pkg.License, NonCommercial: pkg.NonCommercial, Private: pkg.Private,
			})
		}
	}
	if len(packages) == 0 {
		return nil // Nothing was replaced, so an earlier index still holds.
	}
	return release.Write(ctx, options.out(), packages, nil)
}
