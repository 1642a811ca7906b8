package sourcetest

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"dshgen/generator/internal/testenv"
)

// Registry serves the versions of one npm package on loopback.
type Registry struct {
	*httptest.Server
	t    testing.TB
	name string

	lock     sync.Mutex
	latest   string
	versions map[string]any
	tarballs map[string][]byte
}

// NewRegistry starts a registry for the package name, and points the real npm at it for the rest of the test.
func NewRegistry(t testing.TB, name string) *Registry {
	t.Helper()
	testenv.Program(t, "npm")
	registry := &Registry{t: t, name: name, versions: map[string]any{}, tarballs: map[string][]byte{}}
	registry.Server = httptest.NewServer(http.HandlerFunc(registry.serve))
	t.Cleanup(registry.Close)
	home := t.TempDir()
	settings := map[string]string{
		"registry": registry.URL, "noproxy": "127.0.0.1", "cache": home, "userconfig": filepath.Join(home, "npmrc"),
	}
	for key, value := range settings {
		t.Setenv("npm_config_"+key, value)
		t.Setenv("NPM_CONFIG_"+strings.ToUpper(key), value)
	}
	// On a busy machine npm itself can take long to start.
	t.Setenv("GEN_FETCH_TIMEOUT", "2m")
	return registry
}

// Publish adds a version as the latest, and returns its integrity.
func (r *Registry) Publish(version string, files Files) string {
	r.t.Helper()
	all := Files{"package.json": fmt.Sprintf(`{"name":%q,"version":%q}`, r.name, version)}
	maps.Copy(all, files)
	tarball := r.pack(all)
	sum := sha512.Sum512(tarball)
	integrity := "sha512-" + base64.StdEncoding.EncodeToString(sum[:])

	r.lock.Lock()
	defer r.lock.Unlock()
	address := "/tarballs/" + version + ".tgz"
	r.latest, r.tarballs[address] = version, tarball
	r.versions[version] = map[string]any{
		"name": r.name, "version": version, "dist": map[string]string{"tarball": r.URL + address, "integrity": integrity},
	}
	return integrity
}

func (r *Registry) pack(files Files) []byte {
	var out bytes.Buffer
	zipper := gzip.NewWriter(&out)
	archive := tar.NewWriter(zipper)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		content := files[name]
		must(r.t, archive.WriteHeader(&tar.Header{Name: "package/" + name, Mode: mode(content), Size: int64(len(content))}))
		_, err := archive.Write([]byte(content))
		must(r.t, err)
	}
	must(r.t, archive.Close())
	must(r.t, zipper.Close())
	return out.Bytes()
}

func (r *Registry) serve(w http.ResponseWriter, request *http.Request) {
	r.lock.Lock()
	defer r.lock.Unlock()
	w.Header().Set("Cache-Control", "no-store")
	switch tarball, ok := r.tarballs[request.URL.Path]; {
	case ok:
		_, _ = w.Write(tarball)
	case request.URL.Path == "/"+r.name:
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(map[string]any{
			"name": r.name, "dist-tags": map[string]string{"latest": r.latest}, "versions": r.versions,
		})
	default:
		http.NotFound(w, request)
	}
}
