package dialect

import (
	"cmp"
	"path"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/sourcehost"
)

// Entry is one of the plugins that a source offers.
type Entry struct {
	Name, Description string
	// Dialect is the marketplace's. It is empty for a plugin that no marketplace lists.
	Dialect string
	// Dir is the plugin's folder from the root of its source.
	Dir string
	// Git, NPM or Archive is set when that source is not the marketplace's own. Ref is a commit, branch or tag.
	Git, Ref        string
	NPM, Registry   string
	Archive, SHA256 string
	// Problem says why the entry leads nowhere.
	Problem string
	At      diag.Pos

	fields value
	owner  string
	// atRoot reports that the plugin's folder is the marketplace's.
	atRoot bool
}

// Local reports whether the plugin is in the marketplace's own source.
func (e Entry) Local() bool { return !e.Remote() && e.Problem == "" }

// Remote reports whether the plugin has a source of its own.
func (e Entry) Remote() bool { return e.Git != "" || e.NPM != "" || e.Archive != "" }

// Standalone reports that the entry is the plugin's whole manifest.
func (e Entry) Standalone() bool { return e.fields.get("strict").text() == "false" }

// Paths returns the places that the entry gives for "skills", "commands" or "agents".
func (e Entry) Paths(key string) []string { return e.fields.get(key).texts() }

// entriesAround lists the entries of every marketplace in the plugin's folder or above it.
func entriesAround(src *source.Source) ([]Entry, diag.List) {
	entries, problems := readMarketplaces(src, src.Plugin, "", src.Dir)
	for dir := src.Dir; dir != "" && src.Outer != nil; {
		dir = folderOf(dir)
		more, moreProblems := readMarketplaces(src, src.Outer, dir, dir)
		entries = append(entries, more...)
		problems.Add(moreProblems...)
	}
	return entries, problems
}

// readMarketplaces reads those in the tree's folder dir, which is base from the source's root.
func readMarketplaces(src *source.Source, tree *source.Tree, dir, base string) ([]Entry, diag.List) {
	var entries []Entry
	var problems diag.List
	for _, host := range sourcehost.All() {
		name := path.Join(dir, host.Layout.Marketplace)
		if host.Layout.Marketplace == "" || !has(tree.Files, name) {
			continue
		}
		market, unreadable := readJSON(tree, name)
		problems.Add(unreadable...)
		pluginRoot, owner := market.get("metadata").get("pluginRoot").text(), personName(market.get("owner"))
		for _, fields := range market.get("plugins").items() {
			entry := Entry{
				Name: fields.get("name").text(), Description: fields.get("description").text(),
				Dialect: host.Name, At: fields.at(), fields: fields, owner: owner,
			}
			entry.locate(src, fields.get("source"), base, pluginRoot)
			entry.atRoot = entry.Local() && entry.Dir == base
			entries = append(entries, entry)
		}
	}
	return entries, problems
}

func (e *Entry) locate(src *source.Source, from value, base, pluginRoot string) {
	kind, url, dir := from.get("source").text(), from.get("url").text(), from.get("path").text()
	switch {
	case from.isString() && isRemote(from.text()):
		e.Git, dir, base = from.text(), "", ""
	case from.isString():
		dir = underPluginRoot(src, base, pluginRoot, from.text())
	case kind == "command":
		e.Problem = "its source is a command, and gen runs none of upstream's code"
	case kind == "archive" && url != "":
		e.Archive, e.SHA256, base = url, from.get("sha256").text(), ""
	case kind == "npm":
		e.NPM, e.Registry, base = from.get("package").text(), from.get("registry").text(), ""
		if version := from.get("version").text(); version != "" {
			e.NPM += "@" + version
		}
	case url == "." || strings.HasPrefix(url, "./"):
		dir = path.Join(url, dir)
	case url != "" || from.get("repo").exists():
		e.Git, e.Ref, base = cmp.Or(url, from.get("repo").text()), cmp.Or(from.get("sha").text(), from.get("ref").text()), ""
	case dir == "":
		e.Problem = "its source is neither a folder, a git repository, an npm package nor an archive"
	}
	var ok bool
	if e.Dir, ok = inside(base, dir); !ok {
		e.Problem = "its folder is outside the repository"
	}
}

func isRemote(address string) bool {
	return strings.Contains(address, "://") || strings.HasPrefix(address, "git@")
}

// underPluginRoot applies a marketplace's pluginRoot, unless the author has already spelled it out. A path that starts
// with ./ does without it, unless only the other reading, which some source hosts have, leads to a folder.
func underPluginRoot(src *source.Source, base, pluginRoot, dir string) string {
	exists := func(dir string) bool {
		name := path.Join(".", base, dir)
		if src.Dir == "" {
			return name == "." || len(src.Plugin.Files.Under(name)) > 0
		}
		below, isBelow := strings.CutPrefix(name, src.Dir+"/")
		return name == src.Dir || isBelow && len(src.Plugin.Files.Under(below)) > 0
	}
	prefixed := path.Join(pluginRoot, dir)
	isSpelledOut := strings.HasPrefix(path.Clean(dir)+"/", path.Clean(pluginRoot)+"/")
	if pluginRoot == "" || isSpelledOut || strings.HasPrefix(dir, "./") && (exists(dir) || !exists(prefixed)) {
		return dir
	}
	return prefixed
}
