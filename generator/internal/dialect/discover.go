package dialect

import (
	"cmp"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/sourcehost"
	"dshgen/generator/internal/spec"
)

// Discover reads the plugin in src and applies the spec's selections to it.
// The inventory is never nil, and holds whatever could be read even when there are errors.
func Discover(s *spec.Spec, src *source.Source, line *dsh.Line) (*Inventory, diag.List) {
	r := read(s, src)
	for _, conflict := range settleNames(slices.Clone(r.inventory.Documents), s.Name, line, nil) {
		r.problems.Add(conflict.diagnostic(s))
	}
	return r.finish()
}

// Edit is an entry that a spec needs before the plugin can build.
type Edit struct {
	// Section is "skills", "commands" or "agents", and Key an upstream name or path.
	Section, Key string
	// Name is the new name. It is empty when the document has to be excluded.
	Name   string
	Reason string
}

// Survey is Discover for a spec that is yet to be written. Where Discover would fail over a name or an unreadable
// document, it returns the edit that fixes it, and the inventory as it will then be.
// Taken maps the names of the plugins that it will be installed with to those plugins.
func Survey(s *spec.Spec, src *source.Source, line *dsh.Line, taken map[string]string) (*Inventory, []Edit, diag.List) {
	withCode := *s
	withCode.Workflows = true
	withCode.Hooks.Value.Also = []string{InHeaders}
	r := read(&withCode, src)
	var edits []Edit
	for _, file := range r.unreadable {
		edits = append(edits, Edit{Section: file.section, Key: file.path, Reason: file.problem.Message})
		file.problem.Severity = diag.Warning
		r.problems.Add(file.problem)
	}
	r.unreadable = nil
	conflicts := settleNames(r.inventory.Documents, s.Name, line, taken)
	edits = slices.Concat(edits, renames(r.inventory.Documents, conflicts), r.renameServers(taken))
	inventory, problems := r.finish()
	return inventory, edits, problems
}

// reader gathers one plugin's inventory.
type reader struct {
	spec     *spec.Spec
	source   *source.Source
	files    fileset.Set
	host     *sourcehost.Host
	manifest manifest
	// base holds the default folders: the plugin's own, or a source host's project folder, such as .claude.
	base string
	// workflowCommands start the workflows.
	workflowCommands []candidate

	inventory  Inventory
	unreadable []unreadable
	problems   diag.List
}

// unreadable is a document that stops the build until it is fixed or excluded.
type unreadable struct {
	section, path string
	problem       diag.Diagnostic
}

func read(s *spec.Spec, src *source.Source) *reader {
	r := &reader{spec: s, source: src, inventory: Inventory{Dialect: sourcehost.None.Name}, host: sourcehost.None}
	if s.Source == nil || src == nil || src.Plugin == nil {
		r.readPermissions()
		return r
	}
	r.files = src.Plugin.Files
	r.readManifest()
	if !r.host.FilesOnly {
		r.readHooks()
		r.readServers()
		r.settleStandardServers()
		r.applyServerNames()
		r.readWorkflows()
		r.noteGuardsLeftOff()
		r.reportRestrictions()
	}
	r.readPermissions()
	r.readDocuments()
	r.readSettings()
	r.inferName()
	r.warnOfWorkflowsLeftOff()
	r.shareSkillFolders()
	r.reportUncarried()
	return r
}

func (r *reader) finish() (*Inventory, diag.List) {
	for _, file := range r.unreadable {
		r.problems.Add(file.problem)
	}
	r.settleInvocations()
	order := []Kind{Skill, Command, Agent, Instruction}
	slices.SortStableFunc(r.inventory.Documents, func(a, b Document) int {
		return cmp.Or(cmp.Compare(slices.Index(order, a.Kind), slices.Index(order, b.Kind)), cmp.Compare(a.Name, b.Name))
	})
	slices.SortStableFunc(r.inventory.Skipped, func(a, b Skipped) int { return cmp.Compare(a.Path, b.Path) })
	return &r.inventory, r.problems
}

func (r *reader) skip(what, path, reason string) {
	r.inventory.Skipped = append(r.inventory.Skipped, Skipped{What: what, Path: path, Reason: reason})
}

func (r *reader) json(name string) value {
	root, problems := readJSON(r.source.Plugin, name)
	r.problems.Add(problems...)
	return root
}
