package scaffold

import (
	"context"
	"path"
	"path/filepath"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/setup"
)

// inUse narrows what a source host's own folder offers to the user's own skills, the enabled plugins, and the one that is
// asked for by name. The rest are old copies in a cache, and marketplaces full of plugins that the user never chose.
func inUse(ctx context.Context, folder string, from upstream, offered []dialect.Entry, asked string) (entries []dialect.Entry) {
	found, _ := setup.Read(ctx, folder, func(string) {}) // gen import, to which a note points, reports the problems.
	absolute, _ := filepath.Abs(folder)
	for _, item := range found.Items {
		if item.Folder == "" || !within(absolute, item.Folder) {
			continue
		}
		below, _ := filepath.Rel(absolute, item.Folder) // within has shown that it exists.
		entry := dialect.Entry{Name: item.Name, Dir: path.Join(from.opened.Dir, filepath.ToSlash(below))}
		if i := slices.IndexFunc(offered, func(other dialect.Entry) bool { return other.Name == item.Name }); i >= 0 {
			entry.Description = offered[i].Description
		}
		entries = append(entries, entry)
	}
	for _, entry := range offered {
		isEnabled := slices.ContainsFunc(entries, func(other dialect.Entry) bool { return other.Name == entry.Name })
		if entry.Name == "" || entry.Name == asked && !isEnabled {
			entries = append(entries, entry)
		}
	}
	return entries
}

// pointToImport adds a word about gen import to what gen init says of a source host's own folder.
func pointToImport(typed string, severity diag.Severity) diag.Diagnostic {
	pointer := diag.Notef(diag.InitHome, diag.Pos{}, "%s is a source host's own folder, so only the plugins that are enabled in it are offered", typed).
		WithHint("gen import %s also carries your own commands and settings, and keeps two plugins from wanting one name", typed)
	pointer.Severity = severity
	return pointer
}
