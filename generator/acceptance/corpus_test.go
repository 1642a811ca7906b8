package acceptance

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/bmatcuk/doublestar/v4"

	"dshgen/generator"
	"dshgen/generator/internal/testenv/upstream"
)

// declared is what a plugin holds, counted here without any of gen's code.
type declared struct {
	skills, commands, agents int
	// runs is set if the plugin has hooks, or an MCP server.
	runs bool
}

func TestCorpusBuildsWithWhatUpstreamDeclares(t *testing.T) {
	for _, repository := range upstream.Corpus() {
		t.Run(repository, func(t *testing.T) {
			t.Parallel()
			root := upstream.Dir(t, repository)
			result, err := generator.Init(t.Context(), root, generator.InitOptions{Dir: t.TempDir(), All: true})
			if err != nil {
				t.Fatal(err)
			}
			plugins := declaredPlugins(t, root)
			for _, port := range result.Ports {
				want, known := plugins[port.Name]
				delete(plugins, port.Name)
				built := buildRef(t, port.Spec, generator.Options{})
				if !known || built.Skills != want.skills || built.Commands != want.commands || built.Agents != want.agents {
					t.Errorf("%s has %d skills, %d commands and %d agents; upstream declares %+v", port.Name, built.Skills, built.Commands, built.Agents, want)
				}
			}
			for name, refused := range plugins {
				if refused != (declared{}) {
					t.Errorf("%s got no port, and declares %+v", name, refused)
				}
			}
		})
	}
}

// declaredPlugins counts by plugin name. Every plugin of the corpus with anything to port is a folder
// that has a manifest, or that a marketplace lists.
func declaredPlugins(t *testing.T, root string) map[string]declared {
	t.Helper()
	repository, names := os.DirFS(root), map[string]string{}
	for _, manifest := range matching(t, repository, "**/{.claude-plugin/plugin.json,.cursor-plugin/plugin.json}") {
		names[filepath.Dir(filepath.Dir(manifest))], _ = readObject(repository, manifest)["name"].(string)
	}
	if name, ok := readObject(repository, "gemini-extension.json")["name"].(string); ok {
		names["."] = name
	}
	for _, marketplace := range matching(t, repository, ".{claude,cursor}-plugin/marketplace.json") {
		for _, entry := range readObject(repository, marketplace)["plugins"].([]any) {
			if dir, local := entry.(map[string]any)["source"].(string); local {
				names[filepath.Clean(dir)] = entry.(map[string]any)["name"].(string)
			}
		}
	}
	plugins := map[string]declared{}
	for dir, name := range names {
		plugins[name] = declaredIn(t, os.DirFS(filepath.Join(root, dir)))
	}
	return plugins
}

func declaredIn(t *testing.T, plugin fs.FS) declared {
	t.Helper()
	skills := matching(t, plugin, "skills/*/SKILL.md")
	listed, _ := readObject(plugin, ".claude-plugin/plugin.json")["skills"].([]any)
	for _, dir := range listed {
		skills = append(skills, filepath.ToSlash(filepath.Join(dir.(string), "SKILL.md")))
	}
	slices.Sort(skills)
	found := declared{
		skills:   len(slices.Compact(skills)),
		commands: len(matching(t, plugin, "commands/**/*.{md,toml}")) + len(matching(t, plugin, "workflows/*.js")),
		agents:   len(matching(t, plugin, "agents/*.md")),
		runs:     len(matching(t, plugin, "{hooks/hooks.json,.mcp.json,mcp.json}")) > 0,
	}
	return found
}

func matching(t *testing.T, folder fs.FS, pattern string) []string {
	t.Helper()
	names, err := doublestar.Glob(folder, pattern)
	if err != nil {
		t.Fatal(err)
	}
	return names
}

// readObject is nil for a file that is absent.
func readObject(folder fs.FS, name string) (object map[string]any) {
	if data, err := fs.ReadFile(folder, name); err == nil && json.Unmarshal(data, &object) == nil {
		return object
	}
	return nil
}
