package hosttest

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// Plugin returns the files of the smallest hand-written plugin, whose index.js is code.
func Plugin(name, code string) map[string]string {
	return map[string]string{
		"package.json": fmt.Sprintf(`{"name": %q, "version": "1.0.0", "type": "module", "main": "index.js",
			"dsh": {"bundle": {"patch": "./cordis.patch.yml"}}}`, name),
		"cordis.patch.yml": fmt.Sprintf("- insert: [{id: %q, name: %q}]\n", name, name),
		"index.js":         code,
	}
}

// Tarball packs files, given by slash path, as an npm package.
func Tarball(t testing.TB, files map[string]string) string {
	t.Helper()
	var data bytes.Buffer
	zipped := gzip.NewWriter(&data)
	archive := tar.NewWriter(zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(t, archive.WriteHeader(&tar.Header{Name: "package/" + name, Mode: 0o644, Size: int64(len(files[name]))}))
		_, err := archive.Write([]byte(files[name]))
		must(t, err)
	}
	must(t, archive.Close())
	must(t, zipped.Close())
	path := filepath.Join(t.TempDir(), "plugin.tgz")
	must(t, os.WriteFile(path, data.Bytes(), 0o644))
	return path
}
