package release_test

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dshgen/generator"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/release"
	"dshgen/generator/internal/testenv"
)

func command(t *testing.T, dir string, env []string, argv ...string) {
	t.Helper()
	run := exec.CommandContext(t.Context(), argv[0], argv[1:]...)
	run.Dir, run.Env = dir, env
	if output, err := run.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", strings.Join(argv, " "), err, output)
	}
}

// installFromClone commits the working tree to a new repository, installs gen from a clone of it,
// and removes the clone. So the binary holds nothing that git ignores.
func installFromClone(t *testing.T) string {
	t.Helper()
	git, root := testenv.Program(t, "git"), testenv.Root(t, ".")
	origin, clone, bin := t.TempDir(), t.TempDir(), t.TempDir()
	env := append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GOBIN="+bin, "GOPROXY=off")
	inOrigin := []string{git, "--git-dir", origin, "--work-tree", root, "-c", "user.name=test", "-c", "user.email=test@example.invalid"}

	command(t, origin, env, git, "init", "--quiet", "--bare")
	command(t, root, env, append(inOrigin, "add", "--all")...)
	command(t, root, env, append(inOrigin, "commit", "--quiet", "--message", "Snapshot")...)
	command(t, clone, env, git, "clone", "--quiet", "file:///"+strings.TrimPrefix(filepath.ToSlash(origin), "/"), ".")
	command(t, clone, env, "go", "install", "./cmd/gen")
	check(t, os.RemoveAll(clone))

	gen, err := exec.LookPath(filepath.Join(bin, "gen"))
	check(t, err)
	return gen
}

func TestInstalledBinary(t *testing.T) {
	gen := installFromClone(t)
	t.Run("builds the example with no checkout, no Node and no network", func(t *testing.T) { buildsAlone(t, gen) })
	t.Run("makes a release", func(t *testing.T) { makesRelease(t, gen) })
}

func buildsAlone(t *testing.T, gen string) {
	proxy := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		t.Errorf("the build asked for %s", request.RequestURI)
	}))
	defer proxy.Close()
	elsewhere := t.TempDir()
	bare := []string{"PATH=" + t.TempDir(), "HOME=" + t.TempDir(), "HTTP_PROXY=" + proxy.URL, "HTTPS_PROXY=" + proxy.URL}
	command(t, elsewhere, bare, gen, "build", "example")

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

func makesRelease(t *testing.T, gen string) {
	hosttest.Host(t)
	dir := t.TempDir()
	spec := func(name string) string {
		return "spec: 1\ndsh: auto\npackage: {name: dsh-" + name + ", license: MIT}\nhost: {entry: host.ts}\n"
	}
	writeFiles(t, filepath.Join(dir, "specs"), map[string]string{
		"sound/port.yaml": spec("sound"), "sound/host.ts": "export function apply() {}\n",
		"throws/port.yaml": spec("throws"), "throws/host.ts": "export function apply() { throw new Error('broken') }\n",
		"unbuildable/port.yaml": spec("unbuildable"),
	})
	plan := release.Plan{Out: filepath.Join(dir, "out"), Gen: func(ctx context.Context, args ...string) (int, error) {
		run := exec.CommandContext(ctx, gen, args...)
		run.Dir, run.Stdout, run.Stderr = dir, t.Output(), t.Output()
		err := run.Run()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			return exit.ExitCode(), nil
		}
		return 0, err
	}}

	outcome, err := release.Assemble(t.Context(), plan)
	check(t, err)
	want := release.Outcome{BuildFailed: true, Verified: []string{"dsh-sound-0.1.0.tgz"}, Rejected: []string{"dsh-throws-0.1.0.tgz"}}
	if diff := cmp.Diff(want, outcome); diff != "" {
		t.Error(diff)
	}
	index, err := release.Read(plan.Out)
	check(t, err)
	listed := []release.Package{{
		Port: "sound", Name: "dsh-sound", Version: "0.1.0", Target: dsh.NewestTested(), Auto: true, DistTag: "latest",
		License: "MIT", Verified: true,
	}}
	if diff := cmp.Diff(listed, index.Packages, cmpopts.IgnoreTypes(release.Asset{})); diff != "" {
		t.Error(diff)
	}
	// This checks each digest in the index against its file.
	_, err = release.Attachments(plan.Out)
	check(t, err)
}
