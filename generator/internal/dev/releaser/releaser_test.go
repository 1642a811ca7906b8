package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator/internal/release"
)

func TestNPMVersion(t *testing.T) {
	for tag, want := range map[string]string{"v1.2.3": "1.2.3", "v2.0": "2.0.0", "v1.2.3-rc.1": "1.2.3-rc.1", "v1.2.3+dirty": "1.2.3-dirty", "vnext": ""} {
		if got, err := npmVersion(tag, ""); got != want || (err != nil) != (want == "") {
			t.Errorf("%s gave %q, %v", tag, got, err)
		}
	}
}

func TestOutputsOfferNoPrivatePackage(t *testing.T) {
	out := t.TempDir()
	const emptySHA256 = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
	packages := []release.Package{{Asset: release.Asset{File: "open.tgz", SHA256: emptySHA256}}, {Asset: release.Asset{File: "closed.tgz"}, Private: true}}
	if err := os.WriteFile(filepath.Join(out, "open.tgz"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if err := release.Write(t.Context(), out, packages, nil); err != nil {
		t.Fatal(err)
	}
	var printed strings.Builder
	if err := writeOutputs(&printed, out); err != nil {
		t.Fatal(err)
	}
	text := filepath.ToSlash(strings.ReplaceAll(printed.String(), out, "OUT"))
	if !strings.HasPrefix(text, "out=OUT\nmarket=\npackages=[{") || !strings.HasSuffix(text, "}]\nfiles<<END\nOUT/index.json\nOUT/SHA256SUMS\nOUT/open.tgz\nEND\n") {
		t.Errorf("outputs:\n%s", text)
	}
}
