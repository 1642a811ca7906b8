package sourcetest

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"testing"
)

// ServeZip serves the files as a zip archive on loopback, and returns its URL and SHA-256.
func ServeZip(t testing.TB, files Files) (address, digest string) {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range files {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		header.SetMode(fs.FileMode(mode(content)))
		member, err := archive.CreateHeader(header)
		must(t, err)
		_, err = member.Write([]byte(content))
		must(t, err)
	}
	must(t, archive.Close())
	return Serve(t, out.Bytes())
}

// Serve serves bytes as kit.zip on loopback, and returns its URL and SHA-256.
func Serve(t testing.TB, content []byte) (address, digest string) {
	t.Helper()
	routes := http.NewServeMux()
	routes.HandleFunc("/kit.zip", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(content) })
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return server.URL + "/kit.zip", fmt.Sprintf("%x", sha256.Sum256(content))
}
