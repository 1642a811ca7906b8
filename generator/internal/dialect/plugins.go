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
	"dshgen/generator/internal/sourcehost"
)

// Plugins lists what the source's plugin folder offers: the plugins in its marketplaces, then those
// that only have a manifest. The folder itself is an entry without a name if it has no manifest,
// and either holds no plugin or holds skills outside its plugins.
func Plugins(src *source.Source) ([]Entry, diag.List) {
	listed, problems := readMarketplaces(src, src.Plugin, "", src.Dir)
	entries := withUnlisted(oncePerPlugin(listed), src)
	folders := localFolders(entries)
	isLoose := func(skill string) bool { return skill[0] != '.' && enclosing(path.Join(src.Dir, skill), folders) == "" }
	if len(entries) == 0 || len(listed) == 0 && !folders[src.Dir] && slices.ContainsFunc(scanSkills(src.Plugin.Files), isLoose) {
		entries = append(entries, Entry{Dir: src.Dir})
	}
	return entries, problems
}

// oncePerPlugin keeps the preferred entry of a plugin that is listed for several source hosts.
func oncePerPlugin(all []Entry) []Entry {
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
	return entries
}

func localFolders(entries []Entry) map[string]bool {
	folders := map[string]bool{}
	for _, entry := range entries {
		if entry.Local() {
			folders[entry.Dir] = true
		}
	}
	return folders
}

// withUnlisted adds the folders that have a manifest and lie inside no other plugin.
func withUnlisted(entries []Entry, src *source.Source) []Entry {
	taken := localFolders(entries)
	for _, found := range manifestFolders(src.Plugin.Files) {
		dir := path.Join(src.Dir, found.dir)
		if taken[dir] || taken[src.Dir] || enclosing(dir, taken) != "" {
			continue
		}
		fields, _ := readJSON(src.Plugin, found.file) // Reading the plugin reports what is wrong with it.
		entry := Entry{Name: fields.get("name").text(), Description: fields.get("description").text(), Dir: dir, At: fields.at()}
		if found.dir != "" {
			entry.Name = cmp.Or(entry.Name, path.Base(dir))
		}
		switch i := slices.Index(entryNames(entries), entry.Name); {
		case i < 0:
			entries, taken[dir] = append(entries, entry), true
		case !entries[i].Local():
			entries[i], taken[dir] = entry, true // The marketplace names its own repository by its URL.
		}
	}
	return entries
}

type manifestFolder struct{ dir, file string }

// manifestFolders come outermost first.
func manifestFolders(files fileset.Set) []manifestFolder {
	var found []manifestFolder
	for _, host := range sourcehost.All() {
		for _, file := range files {
			dir, ok := strings.CutSuffix("/"+file.Path, "/"+host.Layout.Manifest)
			if ok && !strayFolder.MatchString(dir+"/") && isManifest(files, file.Path, host.Layout) {
				found = append(found, manifestFolder{dir: strings.TrimPrefix(dir, "/"), file: file.Path})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b manifestFolder) int { return cmp.Compare(a.dir, b.dir) })
	return found
}

// HasMarketplace reports whether a folder holds a marketplace.
func HasMarketplace(folder fs.FS) bool {
	return slices.ContainsFunc(sourcehost.Marketplaces(), func(name string) bool {
		_, err := fs.Stat(folder, name)
		return err == nil
	})
}

// EntryName is what a marketplace above the plugin's folder calls it, or "".
func EntryName(src *source.Source) string {
	entries, _ := entriesAround(src) // Reading the plugin reports what is wrong with them.
	if i := slices.IndexFunc(entries, func(entry Entry) bool { return entry.Local() && entry.Dir == src.Dir }); i >= 0 {
		return entries[i].Name
	}
	return ""
}
