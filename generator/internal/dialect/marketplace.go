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
