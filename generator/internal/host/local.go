package host

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
)

// Local returns the DSH on PATH, which may have come from npm or from the wheel.
func Local(ctx context.Context) (*Host, error) {
	local, err := identifyLocal(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := exec.LookPath("pnpm"); err != nil {
		return nil, diag.Environmentf(diag.HostLocal, "DSH adds plugins with pnpm, and there is no pnpm on PATH").
			WithHint("install it: npm install --global pnpm")
	}
	return local, nil
}

// LocalVersion asks the DSH on PATH for its version.
func LocalVersion(ctx context.Context) (string, error) {
	local, err := identifyLocal(ctx)
	if err != nil {
		return "", err
	}
	return local.Version, nil
}

var versionPattern = regexp.MustCompile(`(?m)^(?:dsh )?v?(\d+\.\d+\.\d+(?:-[0-9A-Za-z.-]+)?)`)

func identifyLocal(ctx context.Context) (*Host, error) {
	path, err := exec.LookPath("dsh")
	if err != nil {
		return nil, diag.Environmentf(diag.HostLocal, "there is no dsh on PATH").WithHint("install DSH, and put its dsh program on PATH")
	}
	call := Toolchain{}.invocation(path, "--version")
	call.env = slices.DeleteFunc(call.env, withheld)
	out, err := run(ctx, call)
	// Only the wheel's command refuses to run without DSH_HOME, which is how the two kinds are told apart.
	singleFile := err != nil && strings.Contains(out.Stderr, "DSH_HOME")
	if singleFile {
		out, err = runInEmptyHome(ctx, call)
	}
	if err != nil {
		return nil, diag.Environmentf(diag.HostLocal, "%s does not run: %v", path, err).
			WithHint("check that the Node on PATH is one that DSH supports (%s)", oldestNode())
	}
	match := versionPattern.FindStringSubmatch(out.Stdout)
	if match == nil {
		return nil, diag.Environmentf(diag.HostLocal, "`%s --version` printed no version: %q", path, out.Stdout).
			WithHint("check that this dsh is DeepSeek Harness")
	}
	return &Host{Version: match[1], SingleFile: singleFile}, nil
}

func runInEmptyHome(ctx context.Context, call invocation) (Output, error) {
	home, err := os.MkdirTemp("", "dshgen-")
	if err != nil {
		return Output{}, err
	}
	call.env = append(slices.DeleteFunc(call.env, withheld), "DSH_HOME="+home, "DSH_TELEMETRY_DISABLED=1")
	out, err := run(ctx, call)
	return out, errors.Join(err, os.RemoveAll(home))
}
