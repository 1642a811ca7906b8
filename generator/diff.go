package generator

import (
	"context"
	"path"
	"path/filepath"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/pipeline"
)

// Diff returns a unified diff of upstream's text against the adapted text, each hunk headed by its rules.
// file is a path in the plugin or a document's name; if it is empty, the diff covers every file.
func Diff(ctx context.Context, port *Port, file string, options Options) (string, error) {
	targets, problems := options.targets(ctx, port)
	src, found := options.open(ctx, port)
	if problems.Add(found...); problems.Failed() {
		return "", failure(problems)
	}
	read, problems := pipeline.Read(pipeline.Request{Spec: port.spec, Source: src, Target: targets[0]})
	if problems.Failed() {
		return "", failure(problems)
	}
	if file == "" {
		return read.Secrets.Keys.Redact(read.Adapted.Diff("")), nil
	}
	file, err := upstreamPath(read, path.Clean(filepath.ToSlash(file)))
	if err != nil {
		return "", err
	}
	return read.Secrets.Keys.Redact(read.Adapted.Diff(file)), nil
}

func upstreamPath(read *pipeline.Reading, name string) (string, error) {
	if _, ok := read.Source.Plugin.Files.Find(name); ok {
		return name, nil
	}
	var known []string
	for _, document := range read.Inventory.Documents {
		if document.Name == name {
			return document.Path, nil
		}
		known = append(known, document.Name, document.Path)
	}
	return "", diag.Errorf(diag.DiffFile, diag.Pos{}, "the plugin has no file or document %q", name).WithHint("%s", diag.Suggest(name, known))
}
