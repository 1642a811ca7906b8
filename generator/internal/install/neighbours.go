package install

import (
	"context"
	"path/filepath"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/pack"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/verify"
)

// Neighbours returns those of the profile's plugins that can run in a throwaway home. The notes name the others.
func (t *Turn) Neighbours(ctx context.Context, plugins []Plugin) (neighbours []verify.Neighbour, notes diag.List) {
	for _, plugin := range plugins {
		if plugin.Off {
			continue
		}
		// A generated package for another release may load and then fail every turn.
		if fit := plugin.FitFor(t.Host.Version); fit != Current && (fit != Outdated || plugin.Port != nil) {
			notes.Add(diag.Notef(diag.InstallOutdated, diag.Pos{}, "the profile's %s does not suit DSH %s, so the checks ran without it", plugin.Name, t.Host.Version).
				WithHint("run gen sync, or gen remove %s", plugin.Name))
			continue
		}
		tarball, err := t.TarballOf(ctx, plugin)
		if err != nil {
			notes.Add(diag.Notef(diag.InstallOutdated, diag.Pos{}, "the profile's %s cannot be copied, so the checks ran without it: %v", plugin.Name, err).
				WithHint("install it again, or run gen remove %s", plugin.Name))
			continue
		}
		neighbours = append(neighbours, verify.Neighbour{Name: plugin.Name, Tarball: tarball, SharesStderr: plugin.Port != nil && plugin.Port.SharesStderr()})
	}
	return neighbours, notes
}

// TarballOf returns a tarball of an installed plugin. One that gen did not install is packed from its installed files, since what it
// came from may have changed or gone.
func (t *Turn) TarballOf(ctx context.Context, p Plugin) (string, error) {
	if p.Tarball != "" {
		return p.Tarball, nil
	}
	tree, err := source.Dir(p.Dir)
	if err != nil {
		return "", err
	}
	written, problems := pack.Write(ctx, pack.Request{Out: filepath.Join(t.Work, "packed", filepath.FromSlash(p.Name)), Tarball: "plugin.tgz", Files: tree.Files})
	if problems.Failed() {
		return "", problems
	}
	return written.Tarball, nil
}
