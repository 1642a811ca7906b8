package host

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
)

const (
	pnpmVersion = "11.29.1"
	// condaNode is the major version to install, which every DSH line supports.
	condaNode = "24"
)

// oldestNode is the range of Node versions that the oldest DSH line runs on.
func oldestNode() string { return dsh.Lines()[0].Node }

// Toolchain holds the folders to put before PATH to run Node and pnpm.
type Toolchain []string

// Tools sets up a Node that DSH supports, and pnpm.
func Tools(ctx context.Context, progress Progress) (Toolchain, error) {
	return toolsFor(ctx, oldestNode(), progress)
}

func toolsFor(ctx context.Context, nodeRange string, progress Progress) (Toolchain, error) {
	tools, err := findNode(ctx, nodeRange, progress)
	if err != nil {
		return nil, err
	}
	pnpm, err := tools.npmPackage(ctx, "pnpm", pnpmVersion, progress)
	if err != nil {
		return nil, err
	}
	return append(Toolchain{binDir(pnpm)}, tools...), nil
}

// findNode adds no folder for the Node on PATH, so that the order of the user's PATH stands.
func findNode(ctx context.Context, wanted string, progress Progress) (Toolchain, error) {
	supported, err := semver.NewConstraint(wanted)
	if err != nil {
		return nil, err
	}
	found := "there is no Node on PATH"
	if out, err := exec.CommandContext(ctx, "node", "--version").Output(); err == nil {
		text := strings.TrimSpace(string(out))
		if version, err := semver.NewVersion(text); err == nil && supported.Check(version) {
			return nil, nil
		}
		found = "the Node on PATH is " + text
	}
	dir, err := cached(ctx, "node-"+condaNode, func(dir string) error {
		problem := diag.Environmentf(diag.HostNode, "DSH needs Node %s, and %s", wanted, found).
			WithHint("install Node %s, or micromamba, with which gen installs it in its cache", condaNode)
		if _, err := exec.LookPath("micromamba"); err != nil {
			return problem
		}
		progress.Say("installing Node " + condaNode + " from conda-forge (first use only)")
		_, err := run(ctx, invocation{env: os.Environ(), argv: []string{
			"micromamba", "create", "--yes", "--quiet", "--prefix", dir,
			"--override-channels", "--channel", "conda-forge", "nodejs=" + condaNode,
		}})
		if err != nil {
			problem.Message += "; installing one failed: " + err.Error()
			return problem.WithHint("install Node %s, or check the network", condaNode)
		}
		return nil
	})
	if runtime.GOOS != "windows" {
		dir = filepath.Join(dir, "bin")
	}
	return Toolchain{dir}, err
}

// npmPackage installs a package that has no dependencies, and returns the folder that holds its node_modules.
func (t Toolchain) npmPackage(ctx context.Context, name, version string, progress Progress) (string, error) {
	return cached(ctx, name+"-"+version, func(dir string) error {
		progress.Say("installing " + name + " " + version + " (first use only)")
		if err := t.npmInstall(ctx, dir, name+"@"+version); err != nil {
			return diag.Environmentf(diag.HostInstall, "%s %s cannot be installed: %v", name, version, err).
				WithHint("check the network and npm's registry settings")
		}
		return nil
	})
}

func (t Toolchain) npmInstall(ctx context.Context, dir, release string) error {
	call := t.invocation("npm", "install", "--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund", "--package-lock",
		"--fetch-retries=0", "--loglevel=error", release)
	call.dir = dir
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	_, err := run(ctx, call)
	return err
}

// invocation runs one of the toolchain's programs in the user's environment.
func (t Toolchain) invocation(program string, args ...string) invocation {
	env := os.Environ()
	if len(t) > 0 {
		env = append(env, "PATH="+t.String()+string(os.PathListSeparator)+os.Getenv("PATH"))
	}
	return invocation{argv: append([]string{t.find(program)}, args...), env: env}
}

func (t Toolchain) find(program string) string {
	for _, dir := range t {
		if path, err := exec.LookPath(filepath.Join(dir, program)); err == nil {
			return path
		}
	}
	return program
}

// String joins the folders as PATH does.
func (t Toolchain) String() string { return strings.Join(t, string(os.PathListSeparator)) }

func binDir(project string) string { return filepath.Join(project, "node_modules", ".bin") }
