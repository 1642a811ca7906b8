package release_test

import (
	"bytes"
	"debug/buildinfo"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/release"
	"dshgen/generator/internal/testenv"
)

// sourcesOfGen lists the repository's files that are compiled into gen or embedded in it, by slash path.
func sourcesOfGen(t *testing.T, root string) []string {
	t.Helper()
	files := []string{"go.mod", "go.sum"}
	listed := json.NewDecoder(strings.NewReader(command(t, root, nil, "go", "list", "-deps", "-json=ImportPath,GoFiles,EmbedFiles", "./cmd/gen")))
	for listed.More() {
		var pkg struct {
			ImportPath          string
			GoFiles, EmbedFiles []string
		}
		check(t, listed.Decode(&pkg))
		if dir, ours := strings.CutPrefix(pkg.ImportPath, "dshgen/"); ours {
			for _, file := range slices.Concat(pkg.GoFiles, pkg.EmbedFiles) {
				files = append(files, dir+"/"+file)
			}
		}
	}
	return files
}

// Compiling a real clone would prove the same, but takes a minute, as the build cache goes by folder.
func TestACloneGivesTheSameGenAndMayBeDeleted(t *testing.T) {
	git, root, empty := testenv.Program(t, "git"), testenv.Root(t, "."), t.TempDir()
	env := append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull)
	command(t, empty, env, git, "init", "--quiet", "--bare")
	cloned := strings.Split(command(t, root, env, git, "--git-dir", empty, "--work-tree", root, "ls-files", "-z", "--others", "--exclude-standard"), "\x00")

	sources := sourcesOfGen(t, root)
	if !slices.Contains(sources, "specs/example/port.yaml") {
		t.Fatalf("the embedded files are not among %v", sources)
	}
	for _, file := range sources {
		if !slices.Contains(cloned, file) {
			t.Errorf("gen holds %s, which git ignores", file)
		}
		text, err := os.ReadFile(filepath.Join(root, file))
		check(t, err)
		if strings.HasSuffix(file, ".go") && bytes.Contains(text, []byte("runtime.Caller")) {
			t.Errorf("%s can learn where it was compiled, and so depend on the clone", file)
		}
	}
}

func TestGenBuildsTheExampleWithNoCheckoutNoNodeAndNoNetwork(t *testing.T) {
	proxy := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		t.Errorf("the build asked for %s", request.RequestURI)
	}))
	defer proxy.Close()
	elsewhere := t.TempDir()
	bare := []string{"PATH=" + t.TempDir(), "HOME=" + t.TempDir(), "HTTP_PROXY=" + proxy.URL, "HTTPS_PROXY=" + proxy.URL}
	command(t, elsewhere, bare, builtGen(t), "build", "example")

	port, err := generator.Load(testenv.Root(t, "specs/example"))
	check(t, err)
	here, err := generator.Build(t.Context(), port, generator.Options{Out: t.TempDir(), DSH: "own"})
	check(t, err)
	want, err := os.ReadFile(here.Packages[0].Tarball)
	check(t, err)
	got, err := os.ReadFile(filepath.Join(elsewhere, "out", filepath.Base(here.Packages[0].Tarball)))
	check(t, err)
	if !bytes.Equal(want, got) {
		t.Error("its tarball differs from the one built in the checkout")
	}
}

func TestTheLicencesCoverEachLibraryInGen(t *testing.T) {
	text, err := release.Licences(t.Context(), []string{builtGen(t)})
	check(t, err)
	built, err := buildinfo.ReadFile(builtGen(t))
	check(t, err)
	wanted := []string{"==== Go: LICENSE ====", "==== dshgen: LICENSE ====", "Apache License"}
	for _, library := range built.Deps {
		wanted = append(wanted, "==== "+library.Path+" "+library.Version+": ")
	}
	if bytes.Contains(text, []byte(": ../")) {
		t.Error("a heading has a path of this machine")
	}
	for _, part := range wanted {
		if !bytes.Contains(text, []byte(part)) {
			t.Errorf("they lack %q", part)
		}
	}
}
