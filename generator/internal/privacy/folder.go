package privacy

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/sourcehost"
	"dshgen/generator/internal/spec"
)

// folderKind says whose folder a source is.
type folderKind uint8

const (
	// A plugin's folder is meant to be distributed.
	plugin folderKind = iota
	// A home is a source host's own folder, such as ~/.claude or a project's .claude.
	home
	// A project is any other folder that contains such a home.
	project
)

// homeSigns are files that only a source host writes. They identify a copy of its home under another name.
var homeSigns = []string{".credentials.json", "history.jsonl", "oauth_creds.json", "installation_id"}

// hostFolders are the names of source hosts' own folders. The last are shared, or those of programs that gen does not
// describe.
func hostFolders() []string {
	return append(sourcehost.Gather(func(h *sourcehost.Host) []string { return []string{h.Layout.Project} }), ".agents", ".github", ".opencode")
}

func inHostFolder(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	return slices.Contains(hostFolders(), top)
}

func ownFolderOf(port *spec.Spec, src *source.Source, inventory *dialect.Inventory) folderKind {
	has := func(name string) bool {
		_, ok := src.Plugin.Files.Find(name)
		return ok
	}
	hasManifest := slices.ContainsFunc(sourcehost.All(), func(h *sourcehost.Host) bool {
		return has(h.Layout.Manifest) && (h.Layout.Schema == "" || h.Name == inventory.Dialect) || has(h.Layout.Marketplace) && inventory.Plugin.Name != ""
	})
	hasHostFolder := slices.ContainsFunc(sourcehost.All(), func(h *sourcehost.Host) bool {
		return h.Layout.Project != "" && len(src.Plugin.Files.Under(h.Layout.Project)) > 0
	})
	isOutside := func(d dialect.Document) bool { return d.Kind != dialect.Instruction && !inHostFolder(d.Path) }
	switch {
	case port.Source == nil, port.Source.Plugin != "", hasManifest:
		return plugin
	case slices.ContainsFunc(homeSigns, has),
		slices.Contains(hostFolders(), path.Base(path.Join(filepath.ToSlash(src.Local), src.Dir))):
		return home
	case slices.ContainsFunc(inventory.Documents, isOutside):
		return plugin
	case slices.ContainsFunc(inventory.Documents, func(d dialect.Document) bool { return inHostFolder(d.Path) }),
		hasHostFolder && len(inventory.Servers) > 0 && len(inventory.Hooks) == 0:
		return project
	}
	return plugin
}
