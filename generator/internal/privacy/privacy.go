// Package privacy decides which files of a source are its owner's and not the plugin's, and so stay out of the package.
package privacy

import (
	"maps"
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// Reason says why a file stays out. It completes "left out, as".
type Reason string

const (
	// Credentials stay out unless the spec names that exact file.
	Credentials Reason = "they hold credentials or personal settings"
	// Litter does too. Compiled Python holds the path of its source, and a file manager's index the names of private files.
	Litter Reason = "they are this machine's caches"
	// Ignored files stay out unless the plugin needs them or the spec names them.
	Ignored Reason = "git ignores them"
	// NoComponent is for all other files of a source host's home or of a project, with the same exceptions.
	NoComponent Reason = "they belong to the project or the host's home, and no skill, command, agent, hook or server needs them"
)

// Withheld maps the paths of the plugin that stay out, bad links included, to the reason.
type Withheld map[string]Reason

// Screen decides which files to withhold. The inventory must come from the whole source, private files included.
func Screen(port *spec.Spec, src *source.Source, inventory *dialect.Inventory) Withheld {
	withheld := Withheld{}
	for name := range src.Ignored {
		withheld[name] = Ignored
	}
	own := ownFolderOf(port, src, inventory)
	if own != plugin {
		for _, name := range namesIn(src.Plugin) {
			withheld[name] = NoComponent
		}
	}
	if len(withheld) > 0 {
		withheld.release(port, src, inventory, own)
	}
	for _, file := range src.Plugin.Files {
		if reason := ReasonAnywhere(file); reason != "" && !namesVeryFile(port, file.Path) {
			withheld[file.Path] = reason
		}
	}
	return withheld
}

// ReasonAnywhere says why a file stays out of any folder, or is "".
func ReasonAnywhere(file fileset.File) Reason {
	switch {
	case IsCredential(file):
		return Credentials
	case fileset.IsLitter(file.Path):
		return Litter
	}
	return ""
}

func namesIn(tree *source.Tree) []string {
	var names []string
	for _, file := range tree.Files {
		names = append(names, file.Path)
	}
	for _, link := range tree.BadLinks {
		names = append(names, link.Path)
	}
	return names
}

// release removes from w the plugin's documents, the files that the spec names, and those that the plugin needs.
func (w Withheld) release(port *spec.Spec, src *source.Source, inventory *dialect.Inventory, own folderKind) {
	// If git ignores every document, they are generated, or the project does not commit a folder such as .claude.
	ignoresAll := !slices.ContainsFunc(inventory.Documents, func(d dialect.Document) bool { return !src.Ignored[d.Path] })
	for _, document := range inventory.Documents {
		names := []string{document.Path}
		if own != plugin && document.Dir != "" && strings.EqualFold(path.Base(document.Path), "SKILL.md") {
			names = namesIn(&source.Tree{Files: src.Plugin.Files.Under(document.Dir)})
		}
		for _, name := range names {
			if w[name] = Ignored; !src.Ignored[name] || ignoresAll && (name == document.Path || own != plugin && src.Ignored[document.Path]) {
				delete(w, name)
			}
		}
	}
	for _, name := range namedBySpec(port, src.Plugin, w) {
		delete(w, name)
	}
	documents := slices.DeleteFunc(slices.Clone(inventory.Documents), func(d dialect.Document) bool { return w[d.Path] != "" })
	for name := range needed(port, src.Plugin, inventory, documents, own) {
		delete(w, name)
	}
}

// Hides reports whether the inventory uses a withheld file. Discovery must then run again, on Discoverable.
func (w Withheld) Hides(inventory *dialect.Inventory) bool {
	return slices.ContainsFunc(inventory.Documents, func(d dialect.Document) bool { return w[d.Path] != "" }) ||
		slices.ContainsFunc(inventory.Skipped, func(s dialect.Skipped) bool { return w[s.Path] != "" && !isSettings(s.Path) })
}

// Discoverable is Public plus the settings files, whose hooks and servers count even where the file itself is withheld.
func (w Withheld) Discoverable(src *source.Source) *source.Source {
	documents := maps.Clone(w)
	maps.DeleteFunc(documents, func(name string, _ Reason) bool { return isSettings(name) })
	return documents.Public(src)
}

func isSettings(name string) bool {
	return path.Ext(name) == ".json" || path.Base(name) == "config.toml"
}

// Public returns the source as if the withheld files did not exist. Their names are private too.
func (w Withheld) Public(src *source.Source) *source.Source {
	if len(w) == 0 {
		return src
	}
	public, tree := *src, &source.Tree{Label: src.Plugin.Label}
	for _, file := range src.Plugin.Files {
		if w[file.Path] == "" {
			tree.Files = append(tree.Files, file)
		}
	}
	for _, link := range src.Plugin.BadLinks {
		if w[link.Path] == "" {
			tree.BadLinks = append(tree.BadLinks, link)
		}
	}
	public.Plugin = tree
	return &public
}
