// Package featuretest makes inputs for the tests of features.
package featuretest

import (
	"testing"
	"testing/fstest"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/spec"
)

// Input reads a spec whose lines follow "spec: 1", for a release.
func Input(t *testing.T, lines, version string, files fstest.MapFS) *feature.Input {
	t.Helper()
	files[spec.FileName] = &fstest.MapFile{Data: []byte("spec: 1\n" + lines)}
	s, problems := spec.Read(spec.Folder{FS: files}, spec.FileName)
	if s == nil {
		t.Fatal(problems)
	}
	target, _ := dsh.Resolve(version, s.At("dsh"))
	return &feature.Input{Spec: s, Target: target, Inventory: &dialect.Inventory{}, Adapted: &adapt.Result{}}
}
