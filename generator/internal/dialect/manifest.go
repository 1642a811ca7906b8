package dialect

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/sourcehost"
)

// manifest is a plugin's own manifest together with its marketplace entry. Either may be absent.
type manifest struct {
	own, entry value
	// exclusive reports that the entry's skills are all of the plugin's, as other entries may own the rest.
	exclusive bool
}

func (m manifest) exists() bool { return m.own.exists() || m.entry.exists() }

// all returns the values that the manifest and the entry give for key.
func (m manifest) all(key string) []value {
	return slices.DeleteFunc([]value{m.own.get(key), m.entry.get(key)}, func(v value) bool { return !v.exists() })
}

func (m manifest) first(key string) value {
	if values := m.all(key); len(values) > 0 {
		return values[0]
	}
	return value{}
}

// readManifest decides the dialect, and reads the plugin's metadata.
func (r *reader) readManifest() {
	entries := r.ownEntries()
	r.host = sourcehost.Named(cmp.Or(r.spec.Source.Dialect, r.listedDialect(entries), detect(r.files, entries).Name))
	r.inventory.Dialect = r.host.Name
	if has(r.files, r.host.Layout.Manifest) {
		r.manifest.own = r.json(r.host.Layout.Manifest)
	} else if standard := sourcehost.AgentPlugins.Layout; r.host.Layout.Manifest != "" && isManifest(r.files, standard.Manifest, standard) {
		r.manifest.own = r.json(standard.Manifest) // A source host's marketplace may list a plugin of the standard layout.
	}
	entries = slices.DeleteFunc(entries, func(entry Entry) bool { return entry.Dialect != r.host.Name })
	entry := r.chooseEntry(entries)
	r.manifest.entry = entry.fields
	standalone := entry.Standalone()
	r.manifest.exclusive = entry.fields.get("skills").exists() && (standalone || len(entries) > 1 || r.listsRootSkills(entry))
	if len(entries) > 1 && r.manifest.own.get("name").text() != entry.Name && (standalone || r.manifest.exclusive) {
		r.manifest.own = value{} // It describes another of the plugins in this folder.
	}
	r.inventory.Plugin = r.describePlugin(entry.owner)
	if !r.manifest.exists() && r.host.Layout.Project != "" && !holdsDocuments(r.host.Layout, r.files, "") {
		r.base = r.host.Layout.Project
	}
}

// listsRootSkills reports that an entry for the marketplace's own folder names skills that are there.
func (r *reader) listsRootSkills(entry Entry) bool {
	return entry.atRoot && slices.ContainsFunc(entry.Paths("skills"), func(place string) bool {
		name, ok := inside("", place)
		return ok && (name == "" || len(r.glob(name)) > 0)
	})
}

// settleStandardServers applies what the Agent Plugins standard says of servers.
func (r *reader) settleStandardServers() {
	// gen's first release reads such a folder as bare skills, and a spec written for it must not start the servers.
	if r.host.Layout.Schema != "" && r.spec.Source.Dialect == "" && r.spec.MCP.On {
		for _, server := range r.inventory.Servers {
			r.skip("MCP server "+server.Upstream, r.host.ServerFiles()[0], "the spec does not name its dialect")
			r.problems.Add(diag.Warnf(diag.MCPLeftOff, r.spec.At("source"), "MCP server %s is left off until the spec names its dialect", server.Name).
				WithHint("check the server, then set source.dialect to %s", r.host.Name))
		}
		r.inventory.Servers = nil
	}
	for i, server := range r.inventory.Servers {
		if r.host.Servers.StartInPlugin && server.Transport == "stdio" {
			r.inventory.Servers[i].Dir = cmp.Or(server.Dir, ".")
		}
	}
}

// ownEntries returns the marketplace entries that point at the plugin's folder.
func (r *reader) ownEntries() []Entry {
	all, problems := entriesAround(r.source)
	wanted := r.spec.Source.Plugin
	for _, problem := range problems {
		if wanted == "" {
			problem.Severity = diag.Warning // The plugin may well stand without its entry.
		}
		r.problems.Add(problem)
	}
	own := slices.DeleteFunc(slices.Clone(all), func(entry Entry) bool { return !entry.Local() || entry.Dir != r.source.Dir })
	if wanted == "" || slices.Contains(entryNames(own), wanted) || problems.Failed() {
		return own
	}
	problem := diag.Errorf(diag.DialectPlugin, r.spec.ValueAt("source", "plugin"), "no marketplace lists a plugin %q in this folder", wanted).
		WithHint("%s", diag.Suggest(wanted, entryNames(own)))
	if i := slices.Index(entryNames(all), wanted); i >= 0 && all[i].Local() {
		problem = problem.WithHint("set source.dir to %q", all[i].Dir)
	}
	r.problems.Add(problem)
	return own
}

// listedDialect is the dialect of the entry that the spec names, if it names one.
func (r *reader) listedDialect(entries []Entry) string {
	if i := slices.Index(entryNames(entries), r.spec.Source.Plugin); i >= 0 {
		return entries[i].Dialect
	}
	return ""
}

func (r *reader) chooseEntry(entries []Entry) Entry {
	names := entryNames(entries)
	if i := slices.Index(names, cmp.Or(r.spec.Source.Plugin, r.manifest.own.get("name").text())); i >= 0 {
		return entries[i]
	}
	if len(entries) == 1 {
		return entries[0]
	}
	if len(entries) > 1 && r.spec.Source.Plugin == "" && !r.manifest.own.exists() {
		r.problems.Add(diag.Errorf(diag.DialectPlugin, r.spec.At("source"), "the marketplace lists %d plugins in this folder", len(entries)).
			WithHint("set source.plugin to one of: %s", strings.Join(names, ", ")))
	}
	return Entry{}
}

func entryNames(entries []Entry) []string {
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name
	}
	return names
}

func (r *reader) describePlugin(owner string) Plugin {
	m := r.manifest
	if !m.exists() && has(r.files, "package.json") {
		m.own, _ = readJSON(r.source.Plugin, "package.json") // Only a fallback: no source host reads it.
	}
	repository := m.first("repository")
	return Plugin{
		Name:        m.first("name").text(),
		Version:     m.first("version").text(),
		Description: strings.TrimSpace(m.first("description").text()),
		Author:      cmp.Or(personName(m.first("author")), owner),
		License:     cmp.Or(m.first("license").text(), m.first("license").get("type").text()),
		Homepage:    cmp.Or(m.first("homepage").text(), repository.text(), repository.get("url").text()),
	}
}

func personName(person value) string { return cmp.Or(person.text(), person.get("name").text()) }

// declaredPaths returns the paths that values name and that exist. It reports the others.
func (r *reader) declaredPaths(key string, values ...value) []string {
	var paths []string
	for _, declared := range values {
		for _, item := range declared.items() {
			name, ok := inside("", item.text())
			switch {
			case !item.isString():
				r.problems.Add(diag.Warnf(diag.DialectManifest, item.at(), "%q holds something that is not a path, which was ignored", key).
					WithHint("give a path or a list of paths"))
			case !ok:
				r.missing(key, item, "is outside the plugin's folder")
			case has(r.files, name) || len(r.files.Under(name)) > 0:
				paths = append(paths, name)
			case len(r.glob(name)) > 0:
				paths = append(paths, r.glob(name)...)
			default:
				r.missing(key, item, "does not exist")
			}
		}
	}
	return paths
}

func (r *reader) missing(key string, item value, why string) {
	r.skip(key, path.Clean(item.text()), "the manifest names it, but it "+why)
	r.problems.Add(diag.Warnf(diag.DialectPathMissing, item.at(), "%q names %s, which %s", key, item.text(), why).
		WithHint("mend the path upstream, or check the spec's source.dir"))
}
