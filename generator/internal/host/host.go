// Package host installs DSH and drives it: in a throwaway home, against a scripted model on loopback.
package host

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
)

// Host is an installed DSH.
type Host struct {
	Version string
	// Tools are the folders to put before PATH to run this DSH. The user's own needs none.
	Tools Toolchain
	// SingleFile marks the command that pip installs from DSH's wheel. Its web app does not start.
	SingleFile bool
}

// Run runs dsh in the user's own environment, and so on the user's own home.
func (h *Host) Run(ctx context.Context, args ...string) (Output, error) {
	return run(ctx, h.Tools.invocation("dsh", args...))
}

// HasProgram reports whether this DSH finds a program on its PATH.
func (h *Host) HasProgram(name string) bool {
	_, err := exec.LookPath(h.Tools.find(name))
	return err == nil
}

func writeFile(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}
