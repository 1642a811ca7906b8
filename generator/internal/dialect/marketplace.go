package dialect

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/source"
)

// Entry is one of the plugins that a source offers.
type Entry struct {
	Name, Description string
	// Dialect is the marketplace's. It is empty for a plugin that no marketplace lists.
	Dialect string
	// Dir is the plugin's folder from the root of its source.
	Dir string
	// Git or NPM is set when that source is not the marketplace's own. Ref is a commit, branch or tag.
	Git, Ref, NPM string
	// Problem says why the entry leads nowhere.
	Problem string
	At      diag.Pos

	fields value
	owner  string
}

// Local reports whether the plugin is in the marketplace's own source.
func (e Entry) Local() bool { return e.Git == "" && e.NPM == "" && e.Problem == "" }

// Standalone reports that the entry is the plugin's whole manifest.
func (e Entry) Standalone() bool { return e.fields.get("strict").text() == "false" }

// Paths returns the places that the entry gives for "skills", "commands" or "agents".
func (e Entry) Paths(key string) []string { return e.fields.get(key).texts() }

// Plugins lists the plugins that the source's plugin folder offers: those in its marketplaces, then
// those that only have a manifest. A plugin that is listed for several hosts comes once.
func Plugins(src *source.Source) ([]Entry, diag.List) {
	all, problems := readMarketplaces(src.Plugin, "", src.Dir)
	var entries []Entry
	for _, entry := range all {
		listed := slices.ContainsFunc(entries, func(other Entry) bool {
			sameFolder := other.Local() && entry.Local() && other.Dir == entry.Dir
			return other.Dialect != entry.Dialect && (other.Name == entry.Name || sameFolder)
		})
		if !listed {
			entries = append(entries, entry)
		}
	}
	return withUnlisted(entries, src), problems
}

// withUnlisted adds the folders that have a manifest and lie inside no other plugin.
func withUnlisted(entries []Entry, src *source.Source) []Entry {
	taken := map[string]bool{}
	for _, entry := range entries {
		if entry.Local() {
			taken[entry.Dir] = true
		}
	}
	for _, found := range manifestFolders(src.Plugin.Files) {
		dir := path.Join(src.Dir, found.dir)
		if taken[dir] || taken[src.Dir] || enclosing(dir, taken) != "" {
			continue
		}
		fields, _ := readJSON(src.Plugin, found.file) // Reading the plugin reports what is wrong with it.
		name := cmp.Or(fields.get("name").text(), path.Base(dir))
		if found.dir == "" && len(entries) > 0 || slices.Contains(entryNames(entries), name) {
			continue
		}
		taken[dir] = true
		entries = append(entries, Entry{Name: name, Description: fields.get("description").text(), Dir: dir, At: fields.at()})
	}
	return entries
}

type manifestFolder struct{ dir, file string }

// manifestFolders come outermost first.
func manifestFolders(files fileset.Set) []manifestFolder {
	var found []manifestFolder
	for _, l := range layouts() {
		for _, file := range files {
			dir, ok := strings.CutSuffix("/"+file.Path, "/"+l.manifest)
			if ok && !strayFolder.MatchString(dir+"/") {
				found = append(found, manifestFolder{dir: strings.TrimPrefix(dir, "/"), file: file.Path})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b manifestFolder) int { return cmp.Compare(a.dir, b.dir) })
	return found
}

// HasMarketplace reports whether a folder holds a marketplace.
func HasMarketplace(folder fs.FS) bool {
	return slices.ContainsFunc(layouts(), func(l layout) bool {
		_, err := fs.Stat(folder, l.marketplace)
		return err == nil
	})
}

// entriesAround lists the entries of every marketplace in the plugin's folder or above it.
func entriesAround(src *source.Source) ([]Entry, diag.List) {
	entries, problems := readMarketplaces(src.Plugin, "", src.Dir)
	for dir := src.Dir; dir != "" && src.Outer != nil; {
		dir = folderOf(dir)
		more, moreProblems := readMarketplaces(src.Outer, dir, dir)
		entries = append(entries, more...)
		problems.Add(moreProblems...)
	}
	return entries, problems
}

// readMarketplaces reads those in the tree's folder dir, which is base from the source's root.
func readMarketplaces(tree *source.Tree, dir, base string) ([]Entry, diag.List) {
	var entries []Entry
	var problems diag.List
	for _, l := range layouts() {
		name := path.Join(dir, l.marketplace)
		if l.marketplace == "" || !has(tree.Files, name) {
			continue
		}
		market, unreadable := readJSON(tree, name)
		problems.Add(unreadable...)
		pluginRoot, owner := market.get("metadata").get("pluginRoot").text(), personName(market.get("owner"))
		for _, fields := range market.get("plugins").items() {
			entry := Entry{
				Name: fields.get("name").text(), Description: fields.get("description").text(),
				Dialect: l.dialect, At: fields.at(), fields: fields, owner: owner,
			}
			entry.locate(fields.get("source"), base, pluginRoot)
			entries = append(entries, entry)
		}
	}
	return entries, problems
}

func (e *Entry) locate(from value, base, pluginRoot string) {
	kind, url, dir := from.get("source").text(), from.get("url").text(), from.get("path").text()
	switch {
	case from.isString() && isRemote(from.text()):
		e.Git, dir, base = from.text(), "", ""
	case from.isString():
		dir = underPluginRoot(pluginRoot, from.text())
	case kind == "npm":
		e.NPM, base = from.get("package").text(), ""
		if version := from.get("version").text(); version != "" {
			e.NPM += "@" + version
		}
	case url == "." || strings.HasPrefix(url, "./"):
		dir = path.Join(url, dir)
	case url != "" || from.get("repo").exists():
		e.Git, e.Ref, base = cmp.Or(url, from.get("repo").text()), cmp.Or(from.get("sha").text(), from.get("ref").text()), ""
	case dir == "":
		e.Problem = "its source is neither a folder, a git repository nor an npm package"
	}
	var ok bool
	if e.Dir, ok = inside(base, dir); !ok {
		e.Problem = "its folder is outside the repository"
	}
}

func isRemote(address string) bool {
	return strings.Contains(address, "://") || strings.HasPrefix(address, "git@")
}

// underPluginRoot applies a marketplace's pluginRoot, unless the author has already spelled it out.
func underPluginRoot(pluginRoot, dir string) string {
	if pluginRoot == "" || strings.HasPrefix(path.Clean(dir)+"/", path.Clean(pluginRoot)+"/") {
		return dir
	}
	return path.Join(pluginRoot, dir)
}

// EntryName is what a marketplace above the plugin's folder calls it, or "".
func EntryName(src *source.Source) string {
	entries, _ := entriesAround(src) // Reading the plugin reports what is wrong with them.
	if i := slices.IndexFunc(entries, func(entry Entry) bool { return entry.Local() && entry.Dir == src.Dir }); i >= 0 {
		return entries[i].Name
	}
	return ""
}
