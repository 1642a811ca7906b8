package setup

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/fileset"
)

// Disabled tells which hooks, servers and skills the settings turn off: of one plugin, or of the user's own things.
type Disabled struct {
	place place
	// settings has the user's files first, as those hold in every project.
	settings layers
	// serverSwitches is the file that has a switch for each server, by its name in lower case.
	serverSwitches table
	plugin         installed
}

func (r *reader) disabledIn(p place, plugin installed) Disabled {
	d := Disabled{place: p, plugin: plugin, settings: r.layers(p.user(), p.host.Home.User.Settings)}
	if p.project {
		d.settings = slices.Concat(d.settings, r.layers(p, p.places().Settings), r.projectState(p))
	}
	if name := p.host.Home.ServerSwitches; name != "" {
		d.serverSwitches = r.settings(p, p.user().path(name)).table
	}
	return d
}

// AllHooks reports that no hook runs.
func (d Disabled) AllHooks() bool {
	keys := d.place.host.Home.Keys
	return d.settings.get(keys.HooksOff) == true || d.settings.get(keys.HooksOn) == false
}

// Server takes the name that the server is declared with.
func (d Disabled) Server(name string) bool {
	keys := d.place.host.Home.Keys
	listed, only := d.settings.texts(keys.DisabledServers...), d.settings.get(keys.OnlyServers)
	return slices.Contains(listed, name) || slices.Contains(listed, "plugin:"+d.plugin.name()+":"+name) ||
		only != nil && !slices.Contains(asTexts(only), name) ||
		asTable(d.serverSwitches[strings.ToLower(name)])["enabled"] == false || asTable(d.serverSettings()[name])["enabled"] == false
}

// serverSettings is what the user has set for the plugin's servers.
func (d Disabled) serverSettings() table {
	home := d.place.host.Home
	return asTable(asTable(d.settings.merged(home.Plugins.Switches)[d.plugin.id])[home.Keys.Servers])
}

// Skill reads the three forms of such a setting: names, a table of names, and entries with a switch.
func (d Disabled) Skill(name string) bool {
	qualified := strings.TrimPrefix(d.plugin.name()+":"+name, ":")
	for _, key := range d.place.host.Home.Keys.DisabledSkills {
		for _, file := range d.settings {
			for _, item := range asList(file.get(key)) {
				entry := asTable(item)
				isMeant := entry.text("name") == qualified || d.isSkillAt(entry.text("path"), name)
				if text, _ := item.(string); text == name || entry[qualified] == "off" || isMeant && entry["enabled"] == false {
					return true
				}
			}
		}
	}
	return false
}

// isSkillAt goes by the path's steps, as the home may have been copied since.
func (d Disabled) isSkillAt(file, name string) bool {
	file = strings.ReplaceAll(file, `\`, "/")
	_, cached, isPlugins := strings.Cut(file, "/"+d.place.host.Home.Plugins.Cache+"/")
	isOwners := isPlugins == (d.plugin.id != "") && (!isPlugins || strings.HasPrefix(cached, d.plugin.marketplace()+"/"+d.plugin.name()+"/"))
	return isOwners && path.Base(strings.TrimSuffix(file, "SKILL.md")) == name
}

// enabledHooks copies the hooks of one file, by event, without those that are turned off one by one. file is its path in
// the plugin, or else on disk.
func (d Disabled) enabledHooks(file string, declared table) (events table, left int) {
	keys := d.place.host.Home.Keys
	names, places := d.settings.texts(keys.DisabledHooks...), d.disabledPlaces(file)
	enabled := func(handlers []any, at string) (kept []any) {
		for i, handler := range handlers {
			hook := asTable(handler)
			if slices.Contains(names, hook.text("name")) || slices.Contains(names, hook.text("command")) || places[fmt.Sprint(at, ":", i)] {
				left++
			} else {
				kept = append(kept, handler)
			}
		}
		return kept
	}
	events = table{}
	for event, value := range declared {
		groups, _ := value.([]any) // Some source hosts keep other settings beside the events.
		for i, item := range groups {
			group, at := maps.Clone(asTable(item)), fmt.Sprint(strings.ToLower(event), ":", i)
			if group["hooks"] == nil {
				events[event] = append(asList(events[event]), enabled([]any{item}, at)...)
			} else if handlers := enabled(asList(group["hooks"]), at); len(handlers) > 0 {
				group["hooks"] = handlers
				events[event] = append(asList(events[event]), map[string]any(group))
			}
		}
	}
	return events, left
}

// disabledPlaces reads switches whose keys are FILE:EVENT:GROUP:HANDLER, where a plugin's FILE is ID:PATH. It gives
// EVENT:GROUP:HANDLER for one file, with the event's words joined.
func (d Disabled) disabledPlaces(file string) map[string]bool {
	places := map[string]bool{}
	for key, state := range d.settings.merged(d.place.host.Home.Keys.HookSwitches) {
		steps := strings.Split(key, ":")
		if len(steps) < 4 || asTable(state)["enabled"] != false {
			continue
		}
		source, at := strings.Join(steps[:len(steps)-3], ":"), strings.Join(steps[len(steps)-3:], ":")
		if source == d.plugin.id+":"+file || filepath.IsAbs(file) && sameFile(source, file) {
			places[strings.ReplaceAll(at, "_", "")] = true
		}
	}
	return places
}

// dropDisabledHooks takes single hooks out of the copy of a plugin. A spec could not: it picks hooks by their command, which
// several may share.
func (r *reader) dropDisabledHooks(item *Item) {
	for _, file := range slices.Clone(item.Files) {
		if path.Ext(file.Path) != ".json" || !strings.Contains(file.Path, "hooks") {
			continue
		}
		data, _ := file.Read() // The port's build reports a file that cannot be read or parsed.
		var content table
		_ = json.Unmarshal(data, &content)
		events, left := item.Disabled.enabledHooks(file.Path, asTable(content["hooks"]))
		if left > 0 {
			content["hooks"] = events
			edited, _ := fileset.JSON(file.Path, content) // It was JSON.
			item.Files = withFile(item.Files, edited)
			r.leaveOut(Identity{}, "a hook of "+item.Plugin, "it is disabled")
		}
	}
}
