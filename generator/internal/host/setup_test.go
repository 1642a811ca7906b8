package host_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

func blamesTheMachine(t *testing.T, err error, words string) {
	t.Helper()
	problems := diag.From(err)
	if len(problems) != 1 || !problems[0].Environment || problems[0].Hint == "" {
		t.Fatalf("want one fault of the environment, with a mend; got %v", err)
	}
	contains(t, problems[0].Message, words)
}

func TestMissingPrograms(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("GEN_CACHE", t.TempDir())
	t.Setenv("CHROMIUM", "absent-browser")
	_, err := host.Setup(t.Context(), hosttest.Default(), nil)
	blamesTheMachine(t, err, "there is no Node on PATH")
	_, err = host.Local(t.Context())
	blamesTheMachine(t, err, "there is no dsh on PATH")
	_, err = new(host.Host).Browser(t.Context(), nil)
	blamesTheMachine(t, err, "absent-browser")
}

func TestReleaseThatCannotBeInstalled(t *testing.T) {
	hosttest.Host(t)
	registry := httptest.NewServer(http.NotFoundHandler())
	defer registry.Close()
	t.Setenv("pnpm_config_registry", registry.URL)
	t.Setenv("PIP_NO_INDEX", "1")
	const version = "0.1.0-rc.999"
	_, err := host.Setup(t.Context(), version, nil)
	blamesTheMachine(t, err, "not run: DSH "+version+" cannot be installed")
	contains(t, err.Error(), registry.URL)
	contains(t, err.Error(), "deepseek-harness-runtime-bin==0.1.0rc999")
	cache, _ := host.CacheDir()
	if left, _ := filepath.Glob(filepath.Join(cache, "host", "dsh-"+version+"-*", "*")); len(left) > 0 {
		t.Errorf("the failed install left %v", left)
	}
}

func TestWheelWithOtherBytesIsRefused(t *testing.T) {
	t.Setenv("PATH", hosttest.Host(t).Tools.String()+string(os.PathListSeparator)+os.Getenv("PATH"))
	mirror := t.TempDir()
	if err := os.WriteFile(filepath.Join(mirror, "deepseek_harness_runtime_bin-0.2.1rc2-py3-none-any.whl"), []byte("swapped"), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GEN_CACHE", t.TempDir())
	t.Setenv("PIP_NO_INDEX", "1")
	t.Setenv("PIP_FIND_LINKS", mirror)
	_, err := host.Setup(t.Context(), "0.2.1-rc.2", nil)
	blamesTheMachine(t, err, "DO NOT MATCH THE HASHES")
}

func TestEachTestedReleaseIsPinned(t *testing.T) {
	for _, release := range dsh.Tested() {
		if pins, _ := os.ReadDir(filepath.Join("release", release)); len(pins) == 0 {
			t.Errorf("release/%s holds no lockfile or requirements with digests", release)
		}
	}
}

func TestLocalIsTheDSHOnPath(t *testing.T) {
	hosttest.UseAsLocal(t)
	local, err := host.Local(t.Context())
	if err != nil || local.Version != hosttest.Default() {
		t.Fatalf("got %+v, %v", local, err)
	}
}

func TestGistKeepsOnlyMessages(t *testing.T) {
	const output = `file:///app/boot.js:12
		throw new Error(text, { cause });
		      ^

Error: tree failed to load: kaboom
    at boot (file:///app/boot.js:12:9) {
  [cause]: TypeError: kaboom
      ... 2 lines matching cause stack trace ...
}

Node.js v24.0.0
`
	if got := host.Gist(output); got != "Error: tree failed to load: kaboom" {
		t.Errorf("got %q", got)
	}
}
