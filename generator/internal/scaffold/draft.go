package scaffold

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/licence"
	"dshgen/generator/internal/render"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/source"
)

var numberedWord = regexp.MustCompile(`\$\d`)

// draft is a spec that is being written. Its exported fields are what the template sees, each of a
// type that prints safely.
type draft struct {
	Name                                   string
	Schema                                 string
	About                                  comment
	Package, Version, Description, License scalar
	Source                                 []line
	Exclude                                []line
	Sections                               []section
	// Adapted lists payload files to adapt, and Positional is a command that seems to number its input.
	Adapted        []line
	Positional     comment
	Hooks, Servers []comment

	dir  string
	from upstream
	// public is the plugin without its private files, and keys are what the spec and the summary must not show.
	public         *source.Tree
	keys           secret.Keys
	hooks, servers []string
}

// line is an entry of a mapping or, without a key, of a list.
type line struct {
	Key, Value scalar
	Why        comment
}

type section struct {
	Key                   string
	From, Exclude, Rename []line
	Delegate              bool
}

// Needed reports whether the section says anything.
func (s section) Needed() bool { return s.Delegate || len(s.From)+len(s.Exclude)+len(s.Rename) > 0 }

func newDraft(name, dir string, from upstream) *draft {
	d := &draft{
		Name: name, Schema: schemaLine, Package: scalar("dsh-" + name), Version: "0.1.0", dir: dir, from: from,
		Sections: []section{{Key: "skills"}, {Key: "commands"}, {Key: "agents"}},
	}
	pin := from.pin
	if pin.Path != "" {
		pin.Path = relativePath(dir, pin.Path)
	}
	d.addSource("git", pin.Git, "")
	d.addSource("commit", pin.Commit, "gen update moves the pin")
	d.addSource("ref", pin.Ref, "")
	d.addSource("npm", pin.NPM, "gen update moves the pin")
	d.addSource("integrity", pin.Integrity, "")
	d.addSource("path", pin.Path, "")
	d.addSource("dir", pin.Dir, "")
	return d
}

func (d *draft) addSource(key, value string, why comment) {
	if value != "" && !slices.ContainsFunc(d.Source, func(given line) bool { return given.Key == scalar(key) }) {
		d.Source = append(d.Source, line{Key: scalar(key), Value: scalar(value), Why: why})
	}
}

// takeEntry records what a build could not learn from the plugin's own source.
func (d *draft) takeEntry(entry dialect.Entry, sharesFolder bool) {
	if sharesFolder {
		d.addSource("plugin", entry.Name, "its entry in the marketplace")
	}
	if entry.Local() || !entry.Standalone() {
		return
	}
	for i, s := range d.Sections {
		for _, place := range entry.Paths(s.Key) {
			d.Sections[i].From = append(d.Sections[i].From, line{Value: scalar(place), Why: "as the marketplace lists it"})
		}
	}
}

func (d *draft) takeInventory(inventory *dialect.Inventory, edits []dialect.Edit) {
	plugin := inventory.Plugin
	for _, link := range d.public.BadLinks {
		d.Exclude = append(d.Exclude, line{Value: literalGlob(link.Path), Why: comment(link.Problem.Message)})
	}
	d.About = comment(d.keys.Redact(about(cmp.Or(plugin.Name, d.Name), inventory)))
	d.Description = scalar(oneLine(d.keys.Redact(plugin.Description)))
	if d.License = scalar(licence.SPDX(plugin.License)); d.License == "" && !strings.EqualFold(plugin.License, licence.None) {
		d.License = scalar(licence.Recognise(d.from.opened))
	}
	if version, err := semver.NewVersion(plugin.Version); err == nil && version.Metadata() == "" {
		if _, err := semver.StrictNewVersion(version.String()); err == nil {
			d.Version = scalar(version.String())
		}
	}
	d.addSource("dialect", inventory.Dialect, "")
	for _, edit := range edits {
		s := &d.Sections[slices.IndexFunc(d.Sections, func(s section) bool { return s.Key == edit.Section })]
		if edit.Name == "" {
			s.Exclude = append(s.Exclude, line{Value: literalGlob(edit.Key), Why: comment(edit.Reason)})
		} else {
			s.Rename = append(s.Rename, line{Key: scalar(edit.Key), Value: scalar(edit.Name), Why: comment(edit.Reason)})
		}
	}
	d.Sections[len(d.Sections)-1].Delegate = len(inventory.Of(dialect.Agent)) > 0
	for _, hook := range inventory.Hooks {
		d.hooks = append(d.hooks, d.keys.Redact(describeHook(hook)))
	}
	for _, server := range inventory.Servers {
		d.servers = append(d.servers, d.keys.Redact(describeServer(server)))
	}
	d.Hooks, d.Servers = asComments(d.hooks), asComments(d.servers)
}

// takeFindings mends the placeholders that nothing would fill in, where that is safe, and else
// suggests the mend. It reports whether the draft changed.
func (d *draft) takeFindings(findings []adapt.Finding, inventory *dialect.Inventory) (changed bool) {
	for _, finding := range findings {
		if finding.Code != diag.LintPlaceholder.String() {
			continue
		}
		entry := line{Value: literalGlob(finding.File)}
		switch i := slices.IndexFunc(inventory.Documents, func(document dialect.Document) bool { return document.Path == finding.File }); {
		case i < 0 && path.Ext(finding.File) == ".md" && !slices.Contains(d.Adapted, entry):
			d.Adapted, changed = append(d.Adapted, entry), true
		case i >= 0 && d.Positional == "" && numberedWord.MatchString(finding.Message):
			d.Positional, changed = comment(finding.File), true
		}
	}
	return changed
}

func (d *draft) render() (string, error) { return render.Builtin("scaffold/port.yaml.tmpl", d) }

func about(name string, inventory *dialect.Inventory) string {
	text := strings.TrimSpace(name + " " + inventory.Plugin.Version)
	if inventory.Plugin.Author != "" {
		text += " by " + inventory.Plugin.Author
	}
	return text + ": " + Contents(inventory) + "."
}

func describeHook(hook dialect.Hook) string {
	when := hook.Event
	if hook.Matcher != "" {
		when += " (" + hook.Matcher + ")"
	}
	return oneLine(fmt.Sprintf("%s hook: %s", when, cmp.Or(hook.Command, "of type "+hook.Type)))
}

func describeServer(server dialect.Server) string {
	target := secret.Mask(append([]string{server.Command}, server.Args...)...)
	if server.Transport != "stdio" {
		target, _, _ = strings.Cut(server.URL, "?") // Keys are often in the query.
		if link, err := url.Parse(target); err == nil && link.User != nil {
			link.User = nil
			target = link.String()
		}
	}
	return oneLine(fmt.Sprintf("%s server: %s", server.Name, target))
}

// asComments keeps a spec short. The package's COMPATIBILITY.md has every command whole.
func asComments(lines []string) []comment {
	const most, longest = 20, 150
	var comments []comment
	for _, text := range lines[:min(len(lines), most)] {
		comments = append(comments, comment(shorten(text, longest)))
	}
	if len(lines) > most {
		comments = append(comments, comment(fmt.Sprintf("and %d more", len(lines)-most)))
	}
	return comments
}
