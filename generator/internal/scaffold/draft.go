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
	"dshgen/generator/internal/pipeline"
	"dshgen/generator/internal/render"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/source"
)

var numberedWord = regexp.MustCompile(`^\$\{?(\d)`)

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
	// Adapted lists payload files to adapt, and Positional says how the plugin numbers the words of its input.
	Adapted                               []line
	Positional                            line
	Hooks, Servers, ShellLines, Workflows []comment
	// HooksLine holds only words of gen's own.
	HooksLine string
	serverDraft
	// Imported is nil unless gen import writes the spec.
	Imported      *imported
	ServerRenames []line

	// taken maps the names that other ports have to those ports.
	taken map[string]string
	// built and findings come from the last trial build.
	built    *pipeline.Package
	findings diag.List
	// Needs is nil until a trial build has read the scripts.
	Needs *scriptNeeds

	dir  string
	from upstream
	// public is the plugin without its private files, and keys are the credentials that the spec and the summary must not
	// show.
	public                                *source.Tree
	keys                                  secret.Keys
	hooks, servers, shellLines, workflows []string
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
	d.addSource("registry", pin.Registry, "")
	d.addSource("archive", pin.Archive, "")
	d.addSource("sha256", pin.SHA256, "")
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
		if edit.Section == "mcp" {
			d.ServerRenames = append(d.ServerRenames, line{Key: scalar(edit.Key), Value: scalar(edit.Name), Why: comment(edit.Reason)})
			continue
		}
		s := &d.Sections[slices.IndexFunc(d.Sections, func(s section) bool { return s.Key == edit.Section })]
		if edit.Name == "" {
			s.Exclude = append(s.Exclude, line{Value: literalGlob(edit.Key), Why: comment(edit.Reason)})
		} else {
			s.Rename = append(s.Rename, line{Key: scalar(edit.Key), Value: scalar(edit.Name), Why: comment(edit.Reason)})
		}
	}
	d.Sections[len(d.Sections)-1].Delegate = inventory.NeedsDelegate()
	for _, hook := range inventory.Hooks {
		d.hooks = append(d.hooks, d.keys.Redact(describeHook(hook)))
	}
	for _, server := range inventory.Servers {
		d.servers = append(d.servers, d.keys.Redact(describeServer(server)))
	}
	d.HooksLine = dialect.HooksLine(inventory.HookOptIns())
	d.Hooks, d.Servers = asComments(d.hooks), asComments(d.servers)
	d.takeServers(inventory)
	for _, workflow := range inventory.Workflows {
		d.workflows = append(d.workflows, oneLine(workflow.Meta.Name+" workflow: "+workflow.Path))
	}
	d.Workflows = asComments(d.workflows)
	for _, dir := range inventory.Unlisted {
		isNamed := func(document dialect.Document) bool { return strings.Contains(document.Body, path.Base(dir)+"/") }
		if !slices.ContainsFunc(inventory.Documents, isNamed) {
			d.Exclude = append(d.Exclude, line{Value: literalGlob(dir), Why: "the marketplace does not list this skill"})
		}
	}
}

// takeFindings fixes the placeholders that nothing would fill in. It reports whether the draft changed.
func (d *draft) takeFindings(findings []adapt.Finding, inventory *dialect.Inventory) (changed bool) {
	for _, finding := range findings {
		if finding.Code != diag.LintPlaceholder.String() {
			continue
		}
		entry := line{Value: literalGlob(finding.File)}
		// A document's own file is read unadapted too, when another document sends the model to it.
		switch i := slices.IndexFunc(inventory.Documents, func(document dialect.Document) bool { return document.Path == finding.File }); {
		case (i < 0 || finding.Unadapted) && path.Ext(finding.File) == ".md" && !slices.Contains(d.Adapted, entry):
			d.Adapted, changed = append(d.Adapted, entry), true
		case i >= 0:
			changed = d.takeNumberedWord(finding) || changed
		}
	}
	return changed
}

// takeNumberedWord decides how the plugin counts. Claude Code once counted from 1, so only a $0 shows that it counts from 0.
func (d *draft) takeNumberedWord(finding adapt.Finding) (changed bool) {
	switch word := numberedWord.FindStringSubmatch(finding.Text); {
	case word == nil || d.Positional.Value == "from-0":
		return false
	case word[1] == "0":
		d.Positional = line{Key: "positional", Value: "from-0", Why: comment("$0 is the first word of the input, as in " + finding.File)}
	case d.Positional.Value == "":
		d.Positional = line{Key: "positional", Value: "from-1", Why: comment("$1 is the first word of the input: " + finding.File + " has no $0")}
	default:
		return false
	}
	return true
}

// takeShellLines reports whether it found the plugin's first shell lines, and so turned the shell key on.
func (d *draft) takeShellLines(documents []adapt.Document) (changed bool) {
	hadNone := d.shellLines == nil
	d.shellLines = nil
	for _, document := range documents {
		for _, found := range document.ShellLines {
			if !document.Invocation.NoShell {
				d.shellLines = append(d.shellLines, d.keys.Redact(oneLine(fmt.Sprintf("%s shell line: %s", document.Name, found.Command))))
			}
		}
	}
	d.ShellLines = asComments(d.shellLines)
	return hadNone && d.shellLines != nil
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
	if when += " hook"; hook.Owner != "" {
		when += " in " + hook.Owner
	}
	return oneLine(fmt.Sprintf("%s: %s", when, cmp.Or(hook.Label(), "of type "+hook.Type)))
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
