package dialect

import (
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/frontmatter"
)

// Restriction is a guard, a deny list or a limit of upstream's that the package will not enforce.
type Restriction struct {
	// Key is what upstream calls it.
	Key, Path string
	At        diag.Pos
	// Reason says why it does not hold, and Hint what would make it hold.
	Reason, Hint string
}

const enforceInHostCode = "enforce it in the port's host code"

func (g *reading) lapse(field frontmatter.Field, reason, hint string) {
	g.unenforced = append(g.unenforced, Restriction{Key: field.Key, Path: g.document.Path, At: field.At, Reason: reason, Hint: hint})
}

// noteRestrictions records the restricting keys of a header that no reader has marked as carried.
func (g *reading) noteRestrictions() {
	for _, field := range g.fields {
		if slices.Contains(g.used, field.Key) || field.Text == "" && len(field.Fields) == 0 && !field.Partial {
			continue
		}
		switch key := Fold(field.Key); {
		case slices.Contains(denyKeys, key):
			g.lapse(field, "it cannot be read as the tools to refuse while this is in use", "write it as names with commas between them")
		case g.document.Kind == Agent && slices.Contains([]string{"permission", "permissions", "isolation"}, key):
			g.lapse(field, "the agent works in the session's workspace, with the session's permissions", "limit its tools upstream")
		}
	}
}

// restrictingSettings are the keys, in a manifest or a source host's settings, that forbid something.
var restrictingSettings = []string{
	"excludeTools", "coreTools", "tools.exclude", "tools.core", "mcp.excluded", "permissions.deny", "permissions.ask", "disabledMcpjsonServers",
}

// reportRestrictions records what the plugin forbids outside its documents.
func (r *reader) reportRestrictions() {
	const reason = "DSH grants tools by its own permission mode"
	r.noteSettings(r.manifest.own, restrictingSettings, reason)
	r.noteSettings(r.manifest.first("settings"), restrictingSettings, reason)
	for _, name := range []string{"settings.json", "cli.json", "hooks.json"} {
		if name = path.Join(r.base, name); !has(r.files, name) || r.host.Layout.Project == "" {
			continue
		}
		settings, _ := readJSON(r.source.Plugin, name) // A file that no source host can read forbids nothing.
		r.noteSettings(settings, restrictingSettings, reason)
		if r.base != "" {
			r.noteSettings(settings, r.guardEvents(), "the package runs no hook of a project's settings")
		}
	}
	if folder := r.host.Layout.Policies; folder != "" {
		for _, file := range r.files.Under(path.Join(r.base, folder)) {
			if hasExtension(file.Path, []string{".toml", ".rules"}) {
				r.lapse("the policy", file.Path, diag.Pos{File: r.source.Plugin.Name(file.Path)}, reason, enforceInHostCode)
			}
		}
	}
}

func (r *reader) noteSettings(settings value, keys []string, reason string) {
	for _, key := range keys {
		setting := settings
		for name := range strings.SplitSeq(key, ".") {
			setting = setting.get(name)
		}
		if len(setting.items()) > 0 {
			r.lapse(key, setting.file, setting.at(), reason, enforceInHostCode)
		}
	}
}

// guardEvents lists the keys under which a source host's settings hold guards.
func (r *reader) guardEvents() (keys []string) {
	for _, form := range r.host.Hooks.Forms {
		for name, event := range form.Events {
			if event.Moment.Guards() {
				keys = append(keys, "hooks."+name)
			}
		}
	}
	slices.Sort(keys)
	return keys
}

// noteGuardsLeftOff records the guards of a spec that says nothing about hooks. `hooks: false` is a deliberate choice,
// and gets no warning.
func (r *reader) noteGuardsLeftOff() {
	if r.spec.Hooks.Given {
		return
	}
	for _, hook := range r.inventory.Hooks {
		if r.host.Hooks.IsGuard(hook.Event) {
			r.lapse("this "+hook.Event+" hook", strings.TrimPrefix(hook.At.File, r.source.Plugin.Name("")+"/"), hook.At, "the spec does not turn hooks on", "write "+HooksLine(r.inventory.HookOptIns())+", or hooks: false if the port does without them")
		}
	}
}

func (r *reader) lapse(key, file string, at diag.Pos, reason, hint string) {
	at.Text = "" // A line of a settings file may hold a credential.
	r.inventory.Unenforced = append(r.inventory.Unenforced, Restriction{Key: key, Path: file, At: at, Reason: reason, Hint: hint})
}
