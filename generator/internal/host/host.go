// Package host installs DSH and drives it: in a throwaway home, against a scripted model on loopback.
package host

import (
	"context"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
)

// Locked is the release whose whole dependency tree is pinned by a committed lockfile.
const Locked = "0.1.0-rc.8"

//go:embed release
var releases embed.FS

// Host is an installed DSH.
type Host struct {
	Version string
	// Tools are the folders to put before PATH to run this DSH. The user's own needs none.
	Tools Toolchain
}

// Setup returns a DSH release from the user's cache, and installs it there on first use.
func Setup(ctx context.Context, version string, progress Progress) (*Host, error) {
	target, problems := dsh.Resolve(version, diag.Pos{})
	if problems.Failed() {
		return nil, problems
	}
	tools, err := toolsFor(ctx, target.Line.Node, progress)
	if err != nil {
		return nil, err
	}
	files, err := project(version)
	if err != nil {
		return nil, err
	}
	dir, err := cached(ctx, "dsh-"+version+"-"+digest(files), func(dir string) error {
		progress.Say("installing DSH " + version + " (first use only; about 300 MB)")
		if err := install(ctx, tools, dir, files); err != nil {
			return diag.Environmentf(diag.HostInstall, "not run: DSH %s cannot be installed: %v", version, err).
				WithHint("check the network and that your registry has this release, or use the dsh on PATH with --dsh local")
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return &Host{Version: version, Tools: append(Toolchain{binDir(dir)}, tools...)}, nil
}

// project returns the files of a pnpm project that depends on one DSH release.
func project(version string) (map[string][]byte, error) {
	files := map[string][]byte{}
	entries, err := fs.ReadDir(releases, "release/"+version)
	if err != nil {
		// DSH's ranges float to Cordis releases that it cannot boot with, so resolve them as on its release day.
		files["pnpm-workspace.yaml"] = []byte("resolutionMode: time-based\n")
		files["package.json"], err = json.Marshal(map[string]any{
			"private": true, "dependencies": map[string]string{dsh.Package: version},
		})
		return files, err
	}
	for _, entry := range entries {
		if files[entry.Name()], err = releases.ReadFile("release/" + version + "/" + entry.Name()); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func digest(files map[string][]byte) string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sum.Write(files[name])
	}
	return fmt.Sprintf("%.4x", sum.Sum(nil))
}

// install uses pnpm because npm's resolver does not finish on DSH's peer graph.
func install(ctx context.Context, tools Toolchain, dir string, files map[string][]byte) error {
	for name, content := range files {
		if err := writeFile(filepath.Join(dir, name), content); err != nil {
			return err
		}
	}
	lockfile := "--no-frozen-lockfile"
	if files["pnpm-lock.yaml"] != nil {
		lockfile = "--frozen-lockfile"
	}
	pnpm := tools.invocation("pnpm", "install", lockfile, "--ignore-scripts", "--reporter=append-only", "--loglevel=error",
		"--fetch-retries=1", "--fetch-retry-mintimeout=1000")
	pnpm.dir = dir
	_, err := run(ctx, pnpm)
	return err
}

// Local returns the DSH on PATH.
func Local(ctx context.Context) (*Host, error) {
	version, err := LocalVersion(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := exec.LookPath("pnpm"); err != nil {
		return nil, diag.Environmentf(diag.HostLocal, "DSH adds plugins with pnpm, and there is no pnpm on PATH").
			WithHint("install it: npm install --global pnpm")
	}
	return &Host{Version: version}, nil
}

var versionPattern = regexp.MustCompile(`(?m)^(?:dsh )?v?(\d+\.\d+\.\d+(?:-[0-9A-Za-z.-]+)?)`)

// LocalVersion asks the DSH on PATH for its version.
func LocalVersion(ctx context.Context) (string, error) {
	path, err := exec.LookPath("dsh")
	if err != nil {
		return "", diag.Environmentf(diag.HostLocal, "there is no dsh on PATH").WithHint("install DSH, and put its dsh program on PATH")
	}
	out, err := run(ctx, Toolchain{}.invocation(path, "--version"))
	if err != nil {
		return "", diag.Environmentf(diag.HostLocal, "%s does not run: %v", path, err).
			WithHint("check that the Node on PATH is one that DSH supports (%s)", oldestNode())
	}
	match := versionPattern.FindStringSubmatch(out.Stdout)
	if match == nil {
		return "", diag.Environmentf(diag.HostLocal, "`%s --version` printed no version: %q", path, out.Stdout).
			WithHint("check that this dsh is DeepSeek Harness")
	}
	return match[1], nil
}

// Run runs dsh in the user's own environment, and so on the user's own home.
func (h *Host) Run(ctx context.Context, args ...string) (Output, error) {
	return run(ctx, h.Tools.invocation("dsh", args...))
}

func writeFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}
