package setup

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/spec"
)

// plugins gives those that are on in a place. A project gets only those that the user does not have everywhere.
func (r *reader) plugins(p place) (items []Item) {
	states, damaged := r.switches(p)
	all := r.installedFor(p)
	for _, plugin := range all {
		id := p.identity(plugin.id)
		wanted, reason := r.choose(p, states, plugin)
		switch {
		case damaged && !p.project:
			r.leaveOut(id, plugin.id, "a damaged file says whether it is enabled")
		case reason != "":
			r.leaveOut(id, plugin.id, reason)
		case wanted && !isDir(plugin.dir):
			r.missing(p, plugin.id, diag.Pos{File: plugin.dir}, "its folder is gone")
		case wanted:
			items = append(items, r.plugin(p, plugin, r.stateOf(p, states, plugin) == on)...)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(states)) {
		isMeant := func(plugin installed) bool { return r.stateOf(p, map[string]state{id: on}, plugin) == on }
		if states[id] == on && !slices.ContainsFunc(all, isMeant) {
			settings := r.layers(p, p.places().Settings)
			i := slices.IndexFunc(settings, func(file *settingsFile) bool { return asTable(file.get(p.host.Home.Plugins.Switches))[id] != nil })
			r.missing(p, id, diag.Pos{File: settings[max(i, 0)].name}, "it is not installed")
		}
	}
	return items
}

// choose gives no reason for a plugin that has nothing to do with the place.
func (r *reader) choose(p place, states map[string]state, plugin installed) (wanted bool, reason string) {
	given := r.stateOf(p, states, plugin)
	if p.project {
		userStates, _ := r.switches(p.user())
		everywhere, _ := r.choose(p.user(), userStates, plugin)
		if everywhere && given == off {
			r.problems.Add(diag.Warnf(diag.ImportPartial, diag.Pos{File: p.dir}, "this project turns %s off, but in DSH your port of it acts everywhere", plugin.id).
				WithHint("install that port in a profile that you do not use here, or give its spec a project"))
		}
		return !everywhere && (given == on || given == unset && plugin.loose && plugin.project != ""), ""
	}
	switch {
	case given == off:
		return false, "it is disabled"
	case given == on:
		return true, ""
	case plugin.project != "":
		return false, "it belongs to a project: gen import " + withTilde(plugin.project)
	case plugin.loose, p.host.Home.Plugins.SwitchesHidden:
		return true, ""
	}
	return false, "it is not enabled"
}

func (r *reader) missing(p place, id string, at diag.Pos, reason string) {
	r.leaveOut(p.identity(id), id, reason)
	r.problems.Add(diag.Warnf(diag.ImportMissing, at, "%s is enabled, but %s", id, reason).
		WithHint("install it again in %s and run gen import again, or port it with gen init", p.host.Home.Title))
}

// plugin returns one item, or none if its folder cannot be read.
func (r *reader) plugin(p place, plugin installed, isSwitchedOn bool) []Item {
	store := p.host.Home.Plugins
	item := Item{
		Identity: p.identity(plugin.id), Name: plugin.name(), Version: plugin.version, Folder: plugin.dir, Dialect: p.host.Name,
		Fallback: plugin.name() + "-" + cmp.Or(plugin.marketplace(), p.host.Name),
	}
	if p.project {
		item.Fallback = plugin.name() + "-" + filepath.Base(p.parent())
	}
	if hasOtherManifest(p.host, plugin.dir) {
		item.Dialect = ""
	}
	files, ok := r.publicFiles(plugin.dir, item.Dialect)
	if !ok {
		r.leaveOut(item.Identity, plugin.id, "its folder cannot be read")
		return nil
	}
	item.Files = slices.DeleteFunc(files, func(file fileset.File) bool {
		top, _, _ := strings.Cut(file.Path, "/")
		return slices.Contains(store.Bookkeeping, top)
	})
	r.addEntry(p, plugin, &item)
	item.Disabled = r.disabledIn(p, plugin)
	r.dropDisabledHooks(&item)
	for _, name := range item.Disabled.serverSettings().keys() {
		if server := asTable(item.Disabled.serverSettings()[name]); server["enabled_tools"] != nil || server["disabled_tools"] != nil {
			item.Review = append(item.Review, "limit the tools of "+name+" again, under permissions")
		}
	}
	if store.SwitchesHidden && !plugin.loose && !isSwitchedOn {
		item.Review = append(item.Review, "delete it if it is off in "+p.host.Home.Title)
	}
	if r.layers(p.user(), p.host.Home.User.Settings).merged(store.Values)[plugin.id] != nil {
		item.Review = append(item.Review, "enter its settings again")
	}
	env, _ := r.variables(p)
	item.Env = usedBy(item.Files, env)
	return []Item{item}
}

// addEntry adds the plugin's entry in its marketplace, which may be all the manifest that it has.
func (r *reader) addEntry(p place, plugin installed, item *Item) {
	folder, name := p.host.Home.Plugins.Marketplaces, p.host.Layout.Marketplace
	if folder == "" || plugin.loose {
		return
	}
	isEntry := func(entry any) bool { return asTable(entry).text("name") == plugin.name() }
	var market table
	var entry table
	// The plugin's own copy is as old as the plugin, and so comes first.
	for _, root := range []string{plugin.dir, p.user().path(path.Join(folder, plugin.marketplace()))} {
		market = r.settings(p, filepath.Join(root, name)).table
		if entries := asList(market["plugins"]); slices.ContainsFunc(entries, isEntry) {
			entry = maps.Clone(asTable(entries[slices.IndexFunc(entries, isEntry)]))
			break
		}
	}
	_, hasManifest := item.Files.Find(p.host.Layout.Manifest)
	if entry == nil && hasManifest {
		return
	}
	if entry == nil {
		entry = table{"name": plugin.name()}
	}
	// A list of skills replaces the usual folder only for a plugin at its marketplace's root, which this one is about
	// to become.
	wasRoot := path.Clean(entry.text("source")) == "." && entry.text("source") != ""
	if entry["skills"] != nil && !wasRoot && entry["strict"] != false && len(item.Files.Under("skills")) > 0 {
		entry["skills"] = append(slices.Clone(asList(entry["skills"])), "./skills")
	}
	entry["source"] = "./"
	delete(entry, "version")                                                                                              // The marketplace may have moved on.
	file, _ := fileset.JSON(name, table{"name": plugin.marketplace(), "owner": market["owner"], "plugins": []any{entry}}) // It was JSON.
	item.Files, item.Entry = withFile(item.Files, file), plugin.name()
}

// usedBy picks the user's variables that a plugin's code or settings name, as its hooks and servers got them all.
func usedBy(files fileset.Set, env spec.Env) (used spec.Env) {
	if len(env.Set)+len(env.Pass) == 0 {
		return used
	}
	var code []byte
	for _, file := range files {
		if path.Ext(file.Path) != ".md" && file.Size <= limit.DocumentBytes {
			data, _ := file.Read() // Copying reports a file that cannot be read.
			code = append(code, data...)
		}
	}
	isUnused := func(name string) bool { return !bytes.Contains(code, []byte(name)) }
	used.Set = slices.DeleteFunc(slices.Clone(env.Set), func(entry spec.Entry[string]) bool { return isUnused(entry.Key) })
	used.Pass = slices.DeleteFunc(slices.Clone(env.Pass), isUnused)
	return used
}
