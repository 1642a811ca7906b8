package setup

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/limit"
	"dshgen/generator/internal/privacy"
	"dshgen/generator/internal/secret"
)

// gathering is the user's or a project's own things, on their way to being one plugin.
type gathering struct {
	*reader
	place
	item Item
	// config are the files of general settings, which a project's section of the user's state overrides.
	config layers
	// keys are the credentials that were taken out of settings. No file may keep a copy.
	keys secret.Keys
}

// own returns nil if the place has nothing of its own.
func (r *reader) own(p place) *Item {
	g := &gathering{reader: r, place: p, item: Item{Identity: p.identity(""), Name: "my-" + p.host.Name, Dialect: p.host.Name}}
	g.item.Fallback = g.item.Name
	if p.project {
		project := dialect.Slug(filepath.Base(p.parent()))
		g.item.Name = "project-" + p.host.Name
		if project != "" && project[0] > '9' {
			g.item.Name = project[:min(len(project), 30)] + "-" + p.host.Name
		}
		g.item.Fallback = filepath.Base(filepath.Dir(p.parent())) + "-" + g.item.Name
	}
	g.config = g.read(p.places().Settings, r.projectState(p)...)
	g.item.Disabled = r.disabledIn(p, installed{})
	g.takeDocuments()
	g.takeInstructions()
	g.takeVariables()
	g.takePermissions()
	g.takeHooks()
	g.noteUncarried()
	manifest := table{"name": dialect.Slug(g.item.Name), "description": g.description()}
	g.takeServers(manifest)
	item := &g.item
	if len(item.Files)+len(item.Permissions.Deny)+len(item.Permissions.Ask)+len(item.Env.Set) == 0 && manifest["mcpServers"] == nil {
		return nil
	}
	g.addJSON(p.host.Layout.Manifest, manifest)
	g.redact()
	return item
}

func (g *gathering) description() string {
	if g.project {
		return "What the project " + filepath.Base(g.parent()) + " has set up for " + g.host.Home.Title + "."
	}
	return "Your own set-up from " + g.host.Home.Title + "."
}

// noteUncarried names the settings that run something or change what the model is told, and that no port carries.
func (g *gathering) noteUncarried() {
	for _, file := range g.config {
		set := slices.DeleteFunc(slices.Clone(g.host.Home.Keys.Uncarried), func(key string) bool { return file.get(key) == nil })
		if len(set) > 0 {
			g.problems.Add(diag.Notef(diag.ImportPartial, diag.Pos{File: file.name}, "these settings are not carried: %s", strings.Join(set, ", ")))
		}
	}
}

// read reads some of the place's files, and notes whether one is damaged.
func (g *gathering) read(names []string, more ...*settingsFile) layers {
	found := append(g.layers(g.place, names), more...)
	g.item.Partial = g.item.Partial || found.damaged()
	return found
}

func (g *gathering) add(files ...fileset.File) {
	for _, file := range files {
		g.item.Files = withFile(g.item.Files, file)
	}
}

func (g *gathering) addJSON(name string, value any) {
	file, _ := fileset.JSON(name, value) // The value was read from JSON or TOML.
	g.add(file)
}

func (g *gathering) review(note string) {
	if !slices.Contains(g.item.Review, note) {
		g.item.Review = append(g.item.Review, note)
	}
}

// redact takes the copies of credentials out of scripts and documents. A build could not, as it never sees the settings.
func (g *gathering) redact() {
	for i, file := range g.item.Files {
		if file.Size > limit.DocumentBytes {
			continue
		}
		data, _ := file.Read() // Copying reports a file that cannot be read.
		if bytes.IndexByte(data, 0) >= 0 {
			continue
		}
		clean := g.keys.With(file.Path, secret.InHeader(string(data))...).Redact(string(data))
		// A script's own key stays, as the script would not work without it.
		if privacy.IsScript(file.Path) && len(secret.CertainIn("", clean)) > 0 {
			g.review(file.Path + " holds a credential")
		}
		if clean != string(data) {
			g.item.Files[i] = fileset.Text(file.Path, clean)
			g.item.Files[i].Executable = file.Executable
			g.review("a credential was taken out of " + file.Path)
		}
	}
}
