package setup

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/sourcehost"
)

// installed is a plugin that a source host has on disk, or believes that it has.
type installed struct {
	// id is name@marketplace, or the bare name of a loose plugin.
	id, dir, version string
	// project is the folder that it was installed for, if not for the user.
	project string
	loose   bool
}

func (i installed) name() string {
	name, _, _ := strings.Cut(i.id, "@")
	return name
}

func (i installed) marketplace() string {
	_, marketplace, _ := strings.Cut(i.id, "@")
	return marketplace
}

// installedFor lists the plugins that a place could turn on.
func (r *reader) installedFor(p place) []installed {
	user, store := p.user(), p.host.Home.Plugins
	var found []installed
	if store.Registry != "" && exists(user.path(store.Registry)) && !r.settings(user, user.path(store.Registry)).damaged {
		found = r.registered(p)
	} else if store.Cache != "" {
		found = cached(user)
	}
	found = append(found, r.loose(user)...)
	if p.project {
		for _, own := range r.loose(p) {
			own.project = p.parent()
			found = append(found, own)
		}
	}
	return found
}

// registered reads the registry. In its first format a plugin has one record, and later a list: one for each scope.
func (r *reader) registered(p place) (found []installed) {
	user := p.user()
	registry := asTable(r.settings(user, user.path(p.host.Home.Plugins.Registry)).get("plugins"))
	for _, id := range registry.keys() {
		var records []installed
		for _, item := range asList(registry[id]) {
			record := asTable(item)
			one := installed{id: id, dir: relocate(user, record.text("installPath")), version: record.text("version")}
			if scope := record.text("scope"); scope == "project" || scope == "local" {
				one.project = record.text("projectPath")
			}
			records = append(records, one)
		}
		own := slices.IndexFunc(records, func(one installed) bool { return p.project && sameFile(one.project, p.parent()) })
		if own < 0 {
			own = max(slices.IndexFunc(records, func(one installed) bool { return one.project == "" }), 0)
		}
		if own < len(records) {
			found = append(found, records[own])
		}
	}
	return found
}

// relocate finds a recorded folder in a home that has been copied or moved, from another system too.
func relocate(user place, recorded string) string {
	store := user.host.Home.Plugins
	for _, folder := range []string{store.Cache, store.Marketplaces} {
		if _, below, ok := strings.Cut("/"+strings.ReplaceAll(recorded, `\`, "/"), "/"+folder+"/"); ok {
			if here := user.path(folder + "/" + below); isDir(here) || !isDir(recorded) {
				return here
			}
		}
	}
	return expandTilde(recorded)
}

func cached(user place) (found []installed) {
	cache := user.path(user.host.Home.Plugins.Cache)
	for _, marketplace := range subfolders(cache) {
		for _, name := range subfolders(filepath.Join(cache, marketplace)) {
			dir := filepath.Join(cache, marketplace, name)
			if version := currentVersion(user, dir); version != "" {
				found = append(found, installed{id: name + "@" + marketplace, dir: filepath.Join(dir, version), version: version})
			}
		}
	}
	return found
}

// currentVersion picks among the folders that a cache has for one plugin. They may be named by commits.
func currentVersion(user place, dir string) string {
	store := user.host.Home.Plugins
	holds := func(version, marker string) bool { return marker != "" && exists(filepath.Join(dir, version, marker)) }
	versions := slices.DeleteFunc(subfolders(dir), func(version string) bool { return holds(version, store.Stale) })
	if whole := slices.DeleteFunc(slices.Clone(versions), func(version string) bool { return !holds(version, store.Complete) }); len(whole) > 0 {
		versions = whole
	}
	if slices.Contains(versions, store.Preferred) {
		return store.Preferred
	}
	if len(versions) == 0 {
		return ""
	}
	written := func(version string) (nanoseconds int64) {
		if info, err := os.Stat(filepath.Join(dir, version)); err == nil {
			nanoseconds = info.ModTime().UnixNano()
		}
		return nanoseconds
	}
	return slices.MaxFunc(versions, func(a, b string) int {
		first, firstErr := semver.StrictNewVersion(a)
		second, secondErr := semver.StrictNewVersion(b)
		if firstErr == nil && secondErr == nil {
			return first.Compare(second)
		}
		return cmp.Or(cmp.Compare(written(a), written(b)), cmp.Compare(a, b))
	})
}

func (r *reader) loose(p place) (found []installed) {
	store := p.host.Home.Plugins
	if store.Loose == "" {
		return nil
	}
	for _, name := range subfolders(p.path(store.Loose)) {
		dir := filepath.Join(p.path(store.Loose), name)
		if store.Link != "" {
			if link := r.settings(p, filepath.Join(dir, store.Link)); link.text("type") == "link" {
				dir = link.text("source")
			}
		}
		// Among skills, only a manifest marks a plugin.
		if p.host.Home.Folders[store.Loose] == "" || exists(filepath.Join(dir, p.host.Layout.Manifest)) {
			found = append(found, installed{id: name, dir: dir, loose: true})
		}
	}
	return found
}

// hasOtherManifest reports that a plugin was written for another source host, whose plugins this one loads too.
// Where marketplaces are kept, a plugin's entry stands in for a manifest that it lacks.
func hasOtherManifest(host *sourcehost.Host, dir string) bool {
	has := func(h *sourcehost.Host) bool {
		return h.Layout.Manifest != "" && exists(filepath.Join(dir, h.Layout.Manifest))
	}
	return host.Home.Plugins.Marketplaces == "" && !has(host) && slices.ContainsFunc(sourcehost.All(), has)
}
