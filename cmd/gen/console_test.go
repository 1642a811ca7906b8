package main

import (
	"strings"
	"syscall"
	"testing"
)

// fullDisk refuses one write and takes the rest, as a disk does when another program frees space.
type fullDisk struct {
	refused bool
	later   int
}

func (d *fullDisk) Write(data []byte) (int, error) {
	if !d.refused {
		d.refused = true
		return 0, syscall.ENOSPC
	}
	d.later += len(data)
	return len(data), nil
}

func TestALostResultIsAFailure(t *testing.T) {
	for line, want := range map[string]exitCode{
		"schema": exitEnvironment, "list": exitEnvironment, "list --json": exitEnvironment, "explain": exitEnvironment,
		"version": exitEnvironment, "--version": exitEnvironment, "--help": exitEnvironment, "help build": exitEnvironment,
		"completion bash": exitEnvironment, "diff example": exitEnvironment, "check example --json": exitEnvironment,
		"check nosuch --json": exitInput,
	} {
		var stdout fullDisk
		var stderr strings.Builder
		code := run(t.Context(), strings.Fields(line), &stdout, &stderr)
		if code != int(want) || strings.Count(stderr.String(), "error[output-stdout]") != 1 || stdout.later > 0 {
			t.Errorf("gen %s: exit %d, %d bytes after the gap, and:\n%s", line, code, stdout.later, stderr.String())
		}
	}
}
