package dialect

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/sourcehost"
)

// component is a part of a plugin that DSH has no place for.
type component struct {
	what string
	// key is its name in a manifest, and place its default file or folder.
	key, place string
	reason     string
}

func foreignComponents() []component {
	return []component{
		{"themes", "themes", "themes", "they colour upstream's own terminal"},
		{"hosted connectors", "apps", ".app.json", "they run in upstream's own service"},
		{"monitors", "monitors", "monitors/monitors.json", "DSH starts no background monitors"},
		{"settings", "settings", "settings.json", "they configure upstream's host"},
		{"policies", "excludeTools", "policies", "DSH grants tools by its own permission mode"},
		{"user settings", "userConfig", "", "the plugin's dialect has none; declare them under config in the spec"},
		{"variables", "variables", "", "the plugin's dialect has none; declare them under config in the spec"},
		{"channels", "channels", "", "DSH has no message channels"},
		{"plugin dependencies", "dependencies", "", "port and install those plugins too"},
	}
}

// reportUncarried lists what the plugin holds beyond its documents, hooks and servers.
func (r *reader) reportUncarried() {
	if r.host.FilesOnly {
		return
	}
	r.reportOtherDocuments()
	for _, link := range r.source.Plugin.BadLinks {
		if top, _, _ := strings.Cut(link.Path, "/"); slices.Contains([]string{"skills", "commands", "agents", "rules"}, top) {
			r.skip("link", link.Path, link.Problem.Message)
		}
	}
	// Beside a project's folder or a lone skill, such files are no parts of a plugin.
	if r.manifest.exists() || r.base == "" && len(skillAt(r.files, "")) == 0 {
		r.reportForeignComponents()
	}
	for _, name := range []string{"settings.json", "hooks.json", "mcp.json", "config.toml"} {
		if name = path.Join(r.base, name); r.base != "" && has(r.files, name) {
			r.skip("project settings", name, "they configure work on the repository itself, with its hooks and servers")
		}
	}
}

func (r *reader) reportForeignComponents() {
	known := strings.Fields(`$schema name displayName version description author publisher homepage repository license keywords tags
		category logo icon interface source strict policy metadata skills commands agents rules hooks mcpServers lspServers`)
	known = append(known, sourcehost.Gather(func(h *sourcehost.Host) []string { return []string{h.Layout.ContextKey} })...)
	if r.host.Layout.Workflows != "" {
		known = append(known, "workflows")
	}
	if r.host.Layout.Styles != "" {
		known = append(known, "outputStyles")
	} else if holds(r.files, sourcehost.Claude.Layout.Styles, ".md") {
		r.skip("output styles", sourcehost.Claude.Layout.Styles, "the plugin's dialect has none")
	}
	for _, c := range foreignComponents() {
		known = append(known, c.key)
		if c.place != "" && (has(r.files, c.place) || len(r.files.Under(c.place)) > 0) {
			r.skip(c.what, c.place, c.reason)
		} else if declared := r.manifest.first(c.key); c.key != "" && c.key != r.host.Settings.Key && declared.exists() {
			r.skip(c.what, declared.file, c.reason)
		}
	}
	for _, member := range slices.Concat(r.manifest.own.members(), r.manifest.entry.members()) {
		if !slices.Contains(known, member.key) {
			r.skip("manifest key "+member.key, member.file, "DSH has no such setting")
		}
	}
}

// reportOtherDocuments lists the files that look like documents but that nothing led to.
func (r *reader) reportOtherDocuments() {
	accounted, skillFolders := map[string]bool{}, map[string]bool{}
	for _, document := range r.inventory.Documents {
		accounted[document.Path] = true
		if isSkillFile(document.Path) {
			skillFolders[document.Dir] = true
		}
	}
	for _, skipped := range r.inventory.Skipped {
		accounted[skipped.Path] = true
	}
	for _, file := range r.unreadable {
		accounted[file.path] = true
	}
	for _, file := range r.files {
		kind := r.apparentKind(file.Path)
		if kind == "" || accounted[file.Path] || r.isImported(file.Path) || kind != Skill && enclosing(file.Path, skillFolders) != "" {
			continue
		}
		reason := "it is not where the plugin keeps its " + string(kind) + "s"
		if kind == Skill && r.manifest.exclusive {
			reason = "the plugin's entry in the marketplace does not list it"
			if dir := folderOf(file.Path); folderOf(dir) == "skills" {
				r.inventory.Unlisted = append(r.inventory.Unlisted, dir)
			}
		}
		if dir := enclosing(folderOf(file.Path), skillFolders); dir != "" {
			reason = "it lies inside the skill in " + dir + ", and is taken for one of its pages"
		}
		if kind != rule {
			reason += "; " + sectionKey(kind) + ".from can name it"
		}
		r.skip(string(kind), file.Path, reason)
	}
}

// isImported reports whether a standing instruction mentions a file, whose text then stands in that place.
func (r *reader) isImported(name string) bool {
	return slices.ContainsFunc(r.inventory.Documents, func(d Document) bool {
		return d.Kind == Instruction && (strings.Contains(d.Body, "@"+name) || strings.Contains(d.Body, "@./"+name))
	})
}

func (r *reader) apparentKind(name string) Kind {
	if isSkillFile(name) {
		return Skill
	}
	top, _, nested := strings.Cut(strings.TrimPrefix(name, cmp.Or(r.host.Layout.Project, sourcehost.Claude.Layout.Project)+"/"), "/")
	if nested && slices.Contains([]string{"commands", "agents", "rules"}, top) && hasExtension(name, []string{".md", ".mdc", ".toml"}) && !isNote(path.Base(name)) {
		return Kind(strings.TrimSuffix(top, "s"))
	}
	return ""
}
