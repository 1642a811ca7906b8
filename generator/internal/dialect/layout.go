package dialect

import (
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/fileset"
)

// The dialects, as a spec's source.dialect names them.
const (
	Claude = "claude"
	Cursor = "cursor"
	Codex  = "codex"
	Gemini = "gemini"
	Skills = "skills"
	None   = "none"
)

// layout says where one host looks for a plugin's parts.
type layout struct {
	dialect               string
	manifest, marketplace string
	// project is the folder that holds the same parts in a repository that is not a plugin.
	project string
	// extensions lists, by folder, the kinds of file that hold documents.
	extensions     map[string][]string
	hooks, servers []string
	// additive reports that declared skills, hooks and servers add to the default ones.
	additive bool
}

// layouts are in order of preference, for a plugin that serves several hosts.
func layouts() []layout {
	markdown, cursor := []string{".md"}, []string{".md", ".mdc", ".markdown"}
	return []layout{
		{
			dialect: Claude, manifest: ".claude-plugin/plugin.json", marketplace: ".claude-plugin/marketplace.json", project: ".claude",
			extensions: map[string][]string{"commands": markdown, "agents": markdown},
			hooks:      []string{"hooks/hooks.json"}, servers: []string{".mcp.json"}, additive: true,
		},
		{
			dialect: Cursor, manifest: ".cursor-plugin/plugin.json", marketplace: ".cursor-plugin/marketplace.json", project: ".cursor",
			extensions: map[string][]string{"commands": {".md", ".mdc", ".markdown", ".txt"}, "agents": cursor, "rules": cursor},
			hooks:      []string{"hooks/hooks.json"}, servers: []string{"mcp.json", ".mcp.json"},
		},
		{
			dialect: Codex, manifest: ".codex-plugin/plugin.json", marketplace: ".agents/plugins/marketplace.json", project: ".codex",
			extensions: map[string][]string{"commands": markdown, "agents": {".md", ".toml"}},
			hooks:      []string{"hooks/hooks.json", "hooks.json"}, servers: []string{".mcp.json"},
		},
		{
			dialect: Gemini, manifest: "gemini-extension.json", project: ".gemini",
			extensions: map[string][]string{"commands": {".toml"}, "agents": markdown},
			hooks:      []string{"hooks/hooks.json"},
		},
	}
}

func layoutOf(dialect string) layout {
	for _, l := range layouts() {
		if l.dialect == dialect {
			return l
		}
	}
	return layout{dialect: dialect}
}

// detect names the dialect of a plugin that the given marketplace entries point at.
func detect(files fileset.Set, entries []Entry) string {
	for _, l := range layouts() {
		listed := slices.ContainsFunc(entries, func(entry Entry) bool { return entry.Dialect == l.dialect })
		if listed || has(files, l.manifest) {
			return l.dialect
		}
	}
	return detectByShape(files)
}

// detectByShape serves a folder that has no manifest.
func detectByShape(files fileset.Set) string {
	skills := scanSkills(files)
	switch {
	case len(skills) > 0 && !slices.ContainsFunc(skills, func(skill string) bool { return !has(files, policyFile(skill)) }):
		return Codex
	case slices.ContainsFunc(skills, func(skill string) bool { return folderOf(skill) == "" }):
		return Skills // Its agents and commands folders are the skill's own material.
	case holds(files, "rules", ".mdc"):
		return Cursor
	case holds(files, "commands", ".md"), holds(files, "agents", ".md"), has(files, "hooks/hooks.json"), has(files, ".mcp.json"):
		return Claude
	case holds(files, "commands", ".toml"):
		return Gemini
	case slices.ContainsFunc(skills, func(skill string) bool { return !strings.HasPrefix(skill, ".") }):
		return Skills
	}
	for _, l := range layouts() {
		if l.holdsDocuments(files, l.project) {
			return l.dialect
		}
	}
	if len(skills) > 0 {
		return Skills
	}
	return None
}

// holdsDocuments reports whether dir has any of the layout's document folders.
func (l layout) holdsDocuments(files fileset.Set, dir string) bool {
	for folder, extensions := range l.extensions {
		if holds(files, path.Join(dir, folder), extensions...) {
			return true
		}
	}
	return len(skillFiles(files.Under(path.Join(dir, "skills")))) > 0
}

func has(files fileset.Set, name string) bool {
	_, ok := files.Find(name)
	return ok
}

func holds(files fileset.Set, dir string, extensions ...string) bool {
	return slices.ContainsFunc(files.Under(dir), func(file fileset.File) bool { return hasExtension(file.Path, extensions) })
}

func hasExtension(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// folderOf is path.Dir with "" for the root.
func folderOf(name string) string {
	dir, _ := path.Split(name)
	return strings.TrimSuffix(dir, "/")
}

// inside cleans a path that a manifest gives from dir. It reports false if the path leaves the root.
func inside(dir, declared string) (string, bool) {
	declared = strings.ReplaceAll(declared, `\`, "/")
	for _, root := range []string{"${CLAUDE_PLUGIN_ROOT}/", "${CURSOR_PLUGIN_ROOT}/", "${extensionPath}/"} {
		declared = strings.TrimPrefix(declared, root)
	}
	joined := path.Join(dir, declared)
	if joined == "." {
		joined = ""
	}
	return joined, !path.IsAbs(declared) && joined != ".." && !strings.HasPrefix(joined, "../")
}
