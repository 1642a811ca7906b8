// Package payload chooses the upstream files that a package ships, and records where they came from.
package payload

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/privacy"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// Select returns the files to ship, with paths relative to the plugin.
// Past a limit it returns none, so that no later stage reads them.
func Select(port *spec.Spec, src *source.Source, withheld privacy.Withheld) (fileset.Set, diag.List) {
	include, exclude := newGlobs(port.Payload.Include), newGlobs(port.Payload.Exclude)
	var files fileset.Set
	private := leftOut{}
	for _, file := range src.Plugin.Files {
		included, excluded := include.match(file.Path), exclude.match(file.Path)
		switch reason := withheld[file.Path]; {
		case !included && len(include) > 0, excluded:
		case reason != "":
			private[reason] = append(private[reason], file.Path)
		default:
			files = append(files, file)
		}
	}
	var problems diag.List
	for _, link := range src.Plugin.BadLinks {
		included, excluded := include.reach(link.Path), exclude.match(link.Path)
		if (included || len(include) == 0) && !excluded && withheld[link.Path] == "" {
			problems.Add(link.Problem)
		}
	}
	// A --source folder may hold another version, for which the globs were not written.
	if src.Origin.Kind != "override" {
		problems.Add(include.idle(port, "include")...)
		problems.Add(exclude.idle(port, "exclude")...)
	}
	for _, entry := range port.Payload.Add {
		added, found := add(port, entry, files, private)
		files = fileset.Sorted(append(files, added...))
		problems.Add(found...)
	}
	problems.Add(private.notes(port, files)...)
	if excess := checkSize(port, files); excess != nil {
		return nil, append(problems, excess...)
	}
	return files, problems
}

// add lists one entry of payload.add under its paths in the payload.
func add(port *spec.Spec, entry spec.Entry[string], taken fileset.Set, private leftOut) ([]fileset.File, diag.List) {
	to, from := path.Clean(entry.Key), path.Clean(entry.Value)
	if path.IsAbs(to) || to == ".." || strings.HasPrefix(to, "../") {
		return nil, diag.List{diag.Errorf(diag.PayloadAdd, entry.At, "%q is not inside the payload", entry.Key).
			WithHint("give a relative path without ..")}
	}
	tree, err := source.Beside(port.Folder, from)
	if err != nil {
		return nil, diag.From(err)
	}
	var problems diag.List
	for _, link := range tree.BadLinks {
		problems.Add(link.Problem.WithHint("replace it with the file itself, or remove it"))
	}
	if len(tree.Files)+len(problems) == 0 {
		problems.Add(diag.Errorf(diag.PayloadAdd, port.ValueAt("payload", "add", entry.Key), "there is no file at %s", tree.Name(from)).
			WithHint("name a file or folder beside the spec"))
	}
	var files []fileset.File
	for _, file := range tree.Files {
		if reason := privacy.ReasonAnywhere(file); file.Path != from && reason != "" {
			private[reason] = append(private[reason], tree.Name(file.Path))
			continue
		}
		if from != "." {
			file.Path = strings.TrimPrefix(file.Path, from)
		}
		file.Path = path.Join(to, file.Path)
		if _, clash := taken.Find(file.Path); clash {
			problems.Add(diag.Errorf(diag.PayloadAdd, entry.At, "the payload already has %s", file.Path).
				WithHint("to replace upstream's file, list it in payload.exclude too"))
			continue
		}
		files = append(files, file)
	}
	return files, problems
}

func checkSize(port *spec.Spec, files fileset.Set) diag.List {
	var total int64
	for _, file := range files {
		total += file.Size
	}
	switch {
	case len(files) > limit.Files:
		return diag.List{diag.Errorf(diag.LimitFiles, port.At("payload"), "the payload has %d files, and the limit is %d", len(files), limit.Files).
			WithHint("narrow payload.include or payload.add")}
	case total > limit.PayloadBytes:
		largest := slices.MaxFunc(files, func(a, b fileset.File) int { return cmp.Compare(a.Size, b.Size) })
		return diag.List{diag.Errorf(diag.LimitPayload, port.At("payload"), "the payload has %d bytes, and the limit is %d", total, limit.PayloadBytes).
			WithHint("leave files out with payload.exclude; the largest is %s, with %d bytes", largest.Path, largest.Size)}
	}
	return nil
}
