package source_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/spec"
)

func TestArchive(t *testing.T) {
	t.Setenv("GEN_CACHE", t.TempDir())
	pinned := func(address, digest string) spec.Source { return spec.Source{Archive: address, SHA256: digest} }
	content := files{"SKILL.md": "A", "bin/run": "#!/bin/sh"}
	address, digest := sourcetest.ServeZip(t, content)
	wantFiles(t, open(t, request(pinned(address, digest))).Plugin, content)

	other := strings.Repeat("0", 64)
	refused(t, request(pinned(address, other)), "source-integrity")
	refused(t, request(pinned(address+".gone", other)), "source-missing")
	refused(t, request(pinned(address, "")), "source-invalid")
	refused(t, request(pinned(strings.Replace(address, "http://", "ftp://", 1), digest)), "source-invalid")
	refused(t, request(pinned(strings.Replace(address, "http://", "http://me:secret@", 1), digest)), "source-invalid")
	refused(t, request(pinned(sourcetest.ServeZip(t, files{"../escape": "x"}))), "source-path")
	refused(t, request(pinned(sourcetest.Serve(t, []byte("<html>")))), "source-archive")

	var huge bytes.Buffer
	archive := zip.NewWriter(&huge)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "big", UncompressedSize64: 3 << 30}); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	refused(t, request(pinned(sourcetest.Serve(t, huge.Bytes()))), "limit-source")
}
