// Package sourcehost describes the programs that upstream's plugins were written for, one file each.
// The stages read these descriptions, and know no source host by name.
package sourcehost

import (
	"cmp"
	"slices"
	"strings"
)

// Host is all that gen knows of one source host. Descriptions are shared: never change one.
type Host struct {
	// Name is the dialect's name, in source.dialect.
	Name string
	// Rank orders the source hosts, lowest first. A plugin that serves several is read in the dialect of the first.
	Rank int
	// FilesOnly means that nothing is looked for: only what the spec names is a document.
	FilesOnly bool
	Layout    Layout
	// Home is the zero value if gen import cannot read what its user has set up.
	Home Home
	// RuleSets name the files of adapt/ruleset/sets that rewrite its text, the one that wins first.
	RuleSets  []string
	Tools     ToolTable
	Variables Variables
	Hooks     Hooks
	Servers   Servers
	Settings  Settings
}

// Layout says where a source host looks for a plugin's components.
type Layout struct {
	Manifest, Marketplace string
	// Schema starts the manifest's $schema, where its file name alone could be any program's.
	Schema string
	// Workflows and Styles are the folders of saved workflows and of output styles, if the source host has them.
	Workflows, Styles string
	// Project is the folder that holds the same parts in a repository that is not a plugin.
	Project string
	// Signs are files that suggest this source host, in a folder without a manifest. The one with the greatest weight
	// decides.
	Signs []Sign
	// Extensions lists, by folder, the kinds of file that hold documents.
	Extensions map[string][]string
	// Hooks and Servers are the default files. The first that exists is read.
	Hooks, Servers []string
	// Additive reports that declared skills, hooks and servers add to the default ones.
	Additive bool
	// ShallowSkills reports that the source host looks only one folder down for skills.
	ShallowSkills bool
	// CommandsByHeader reports that a command is called by the name in its header, and not by its file.
	CommandsByHeader bool
	// ModelLoadsCommands reports that the model may load a command whose header does not forbid it.
	ModelLoadsCommands bool
	// KeyedInput reports that a command's $NAME stands for what the user gives as NAME=value.
	KeyedInput bool
	// SkillPolicy is the file, in a skill's folder, that says whether the model may load the skill.
	SkillPolicy string
	// Policies is the folder of the rules that allow and forbid tool calls.
	Policies string
	// ContextFile holds a project's standing instructions, and so is never a command or an agent.
	ContextFile string
	// ContextKey is the manifest's key for other such files, if a plugin's own are put in every request.
	ContextKey string
}

// Sign is a file at Path or, with an Extension, any such file below it.
type Sign struct {
	Path, Extension string
	Weight          int
}

// Variables are the names that a source host gives values to, in hooks' commands and servers' settings.
type Variables struct {
	// Root, Data and Workspace name the plugin's folder, its data folder and the user's project.
	Root, Data, Workspace []string
	Session               []string
	// Separator names stand for a slash.
	Separator []string
}

// Paths lists the variables that name folders.
func (v Variables) Paths() []string { return slices.Concat(v.Root, v.Data, v.Workspace) }

// WithSlashes puts a slash in place of each variable that stands for one.
func (v Variables) WithSlashes(text string) string {
	for _, name := range v.Separator {
		text = strings.ReplaceAll(text, "${"+name+"}", "/")
	}
	return text
}

func (v Variables) with(more Variables) Variables {
	return Variables{
		Root: slices.Concat(v.Root, more.Root), Data: slices.Concat(v.Data, more.Data), Workspace: slices.Concat(v.Workspace, more.Workspace),
		Session: slices.Concat(v.Session, more.Session), Separator: slices.Concat(v.Separator, more.Separator),
	}
}

// Servers says how a source host reads MCP servers.
type Servers struct {
	// ToolPrefixes start the names of a server's tools, the usual one first. {plugin} and {server} are filled in.
	ToolPrefixes []string
	// TimeoutKey is the setting that limits a tool call, in milliseconds.
	TimeoutKey string
	// A setting below ShortestTimeoutMs is ignored. The other two limit the calls of a server that has no setting,
	// where the source host does not stop at DSH's 60 s.
	ShortestTimeoutMs, LocalTimeoutMs, RemoteTimeoutMs int
	// URLMayBeSSE reports that a server with only a URL is tried with SSE too.
	URLMayBeSSE bool
	// Redirect is where a login returns to, if its client was registered beforehand and names no other place.
	Redirect string
	// BareVariables reports that $NAME is filled in, as well as ${NAME}.
	BareVariables bool
	// StartInPlugin reports that a server starts in the plugin's folder, and not in the user's project.
	StartInPlugin bool
}

// ServerFiles lists where the source host expects servers to be declared: in the manifest, unless it has a file for
// them.
func (h *Host) ServerFiles() []string {
	if len(h.Layout.Servers) > 0 {
		return h.Layout.Servers
	}
	return []string{h.Layout.Manifest}
}

// all is complete once the package's variables are set, and never changes after that.
var all []*Host

// describe registers a source host, so that adding one edits no other file.
func describe(host Host) *Host {
	all = append(all, &host)
	slices.SortFunc(all, func(a, b *Host) int { return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Name, b.Name)) })
	return &host
}

// All lists every description, by rank.
func All() []*Host { return slices.Clone(all) }

// Names lists the dialects, by rank.
func Names() []string { return Gather(func(h *Host) []string { return []string{h.Name} }) }

// Named returns the source host of a dialect, or None.
func Named(name string) *Host {
	if i := slices.IndexFunc(all, func(h *Host) bool { return h.Name == name }); i >= 0 {
		return all[i]
	}
	return None
}

// Gather collects one property from every source host, by rank, with no repeats and no empty text.
func Gather(fact func(*Host) []string) []string {
	var found []string
	for _, host := range all {
		for _, text := range fact(host) {
			if text != "" && !slices.Contains(found, text) {
				found = append(found, text)
			}
		}
	}
	return found
}

// Marketplaces lists the files in which source hosts keep a marketplace.
func Marketplaces() []string {
	return Gather(func(h *Host) []string { return []string{h.Layout.Marketplace} })
}
