package setup

import (
	"path/filepath"
	"strings"
)

// state is whether a plugin is on.
type state int

const (
	unset state = iota
	on
	off
)

// switches are what a place's settings say of each plugin, by id.
func (r *reader) switches(p place) (states map[string]state, damaged bool) {
	store := p.host.Home.Plugins
	states = map[string]state{}
	if store.Switches == "" {
		return states, store.Overrides != "" && r.settings(p, p.user().path(store.Overrides)).damaged
	}
	settings := r.layers(p, p.places().Settings)
	for id, value := range settings.merged(store.Switches) {
		if members := asTable(value); members != nil {
			value = members["enabled"]
		}
		if states[id] = on; value == false {
			states[id] = off
		}
	}
	return states, settings.damaged()
}

// stateOf is what a place says of one plugin.
func (r *reader) stateOf(p place, states map[string]state, plugin installed) state {
	for id, given := range states {
		// A loose plugin's marketplace is one that the source host makes up.
		name, marketplace, _ := strings.Cut(id, "@")
		if id == plugin.id || name == plugin.name() && (marketplace == "" || plugin.loose && strings.HasSuffix(marketplace, "-dir")) {
			return given
		}
	}
	if file := p.host.Home.Plugins.Overrides; file != "" {
		name := r.settings(p, filepath.Join(plugin.dir, p.host.Layout.Manifest)).text("name")
		all := r.settings(p, p.user().path(file)).table
		return overridden(asTexts(asTable(all[name])["overrides"]), p.parent())
	}
	return unset
}

// overridden applies rules such as "!/home/me/*" to a folder. The last that matches wins, and ! turns the plugin off.
func overridden(rules []string, folder string) state {
	result, folder := unset, "/"+strings.Trim(filepath.ToSlash(folder), "/")+"/"
	for _, rule := range rules {
		rule, isOff := strings.CutPrefix(rule, "!")
		rule, reachesDown := strings.CutSuffix(rule, "*")
		if rule = strings.TrimSuffix(rule, "/") + "/"; folder == rule || reachesDown && strings.HasPrefix(folder, rule) {
			if result = on; isOff {
				result = off
			}
		}
	}
	return result
}
