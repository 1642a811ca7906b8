package host

import (
	"context"
	"path/filepath"

	"dshgen/generator/internal/dsh"
)

const npmLockfile = "pnpm-lock.yaml"

// fromNPM uses pnpm because npm's resolver does not finish on DSH's peer graph.
func (i installation) fromNPM(ctx context.Context) error {
	files, lockfile := i.pins, "--frozen-lockfile"
	if len(files) == 0 {
		lockfile = "--no-frozen-lockfile"
		files = pins{
			"package.json": mustJSON(Args{"private": true, "dependencies": Args{dsh.Package: i.version}}),
			// DSH's ranges float to Cordis releases that it cannot boot with, so resolve them as on its release day.
			"pnpm-workspace.yaml": []byte("resolutionMode: time-based\n"),
		}
	}
	for name, content := range files {
		if err := writeFile(filepath.Join(i.dir, name), content); err != nil {
			return err
		}
	}
	pnpm := i.tools.invocation("pnpm", "install", lockfile, "--ignore-scripts", "--reporter=append-only", "--loglevel=error",
		"--fetch-retries=1", "--fetch-retry-mintimeout=1000")
	pnpm.dir = i.dir
	_, err := run(ctx, pnpm)
	return err
}
