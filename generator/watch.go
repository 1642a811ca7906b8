package generator

import (
	"context"
	"path/filepath"

	"dshgen/generator/internal/watch"
)

// Watch builds the port that ref names, and again after each change to its spec, its own files or a local
// source, until ctx ends. Each outcome goes to report; a failed build does not end the watch.
func Watch(ctx context.Context, ref string, options Options, report func(*Result)) error {
	// The folders stay watched after a build that could not even read the spec.
	var folders []string
	for _, candidate := range []string{filepath.Join(localSpecs, ref), ref} {
		if file := specFile(candidate); file != "" {
			folders = []string{filepath.Dir(file)}
		}
	}
	return watch.Run(ctx, watch.Request{
		Skip: options.out(),
		Folders: func() []string {
			if port, err := Load(ref); err == nil {
				folders = port.localFolders(options)
			}
			return folders
		},
		Work: func() {
			port, err := Load(ref)
			if err != nil {
				report(&Result{Port: ref, Packages: []Package{}, Diagnostics: DiagnosticsOf(err)})
				return
			}
			if result, _ := Build(ctx, port, options); ctx.Err() == nil {
				report(result)
			}
		},
	})
}

// localFolders lists the folders whose files the author can change.
func (p *Port) localFolders(options Options) []string {
	var folders []string
	if dir := p.spec.Folder.Dir; dir != "" {
		folders = append(folders, dir)
	}
	switch source, override := p.spec.Source, options.override(p); {
	case override != "":
		folders = append(folders, override)
	case source != nil && filepath.IsAbs(source.Path):
		folders = append(folders, source.Path)
	case source != nil && source.Path != "" && p.path != "":
		folders = append(folders, filepath.Join(p.spec.Folder.Dir, source.Path))
	}
	return folders
}
