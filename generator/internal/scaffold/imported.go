package scaffold

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/needs"
	"dshgen/generator/internal/pipeline"
	"dshgen/generator/internal/setup"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/sourcehost"
	"dshgen/generator/internal/spec"
)

// imported is the part of a draft that only an import fills in.
type imported struct {
	Project                                  scalar
	Instructions, Deny, Ask, EnvSet, EnvPass []line

	disabled setup.Disabled
	// leftOff names the plugin's parts that the spec turns off, as the user has.
	leftOff []string
}

// passOn gives hooks and servers the variables that they read, as they had them in the source host. It returns the
// other uses. For gen init, whose plugin the user has not run yet, it returns all.
func (i *imported) passOn(uses []needs.Use) (left []needs.Use) {
	for _, use := range uses {
		if entry := (line{Value: scalar(use.Name)}); i == nil || !use.Unattended {
			left = append(left, use)
		} else if !slices.Contains(i.EnvPass, entry) {
			i.EnvPass = append(i.EnvPass, entry)
		}
	}
	return left
}

// takeDisabled turns off in the spec what the user has turned off in the source host.
func (d *draft) takeDisabled(inventory *dialect.Inventory) {
	const why = "you have turned it off"
	i := d.Imported
	if i == nil {
		return
	}
	if len(inventory.Hooks) > 0 && i.disabled.AllHooks() {
		d.HooksLine, i.leftOff = "hooks: false # you have turned all hooks off", append(i.leftOff, "the hooks")
	}
	var used []line
	for _, server := range inventory.Servers {
		if i.disabled.Server(server.Upstream) {
			i.leftOff = append(i.leftOff, "MCP server "+server.Upstream)
		} else {
			used = append(used, line{Value: scalar(server.Upstream)})
		}
	}
	if len(used) < len(inventory.Servers) {
		d.UsedServers, d.NoServers = used, used == nil
	}
	for _, skill := range inventory.Of(dialect.Skill) {
		if slices.ContainsFunc(skill.Upstream, i.disabled.Skill) {
			d.Sections[0].Exclude = append(d.Sections[0].Exclude, line{Value: literalGlob(skill.Path), Why: why})
			i.leftOff = append(i.leftOff, "skill "+skill.Upstream[0])
		}
	}
}

func newImportedDraft(dir string, item setup.Item, tree *source.Tree) *draft {
	opened := &source.Source{Plugin: tree, Outer: &source.Tree{}, Origin: source.Origin{Kind: "path"}}
	d := newDraft(filepath.Base(dir), dir, upstream{opened: opened, name: item.Name, shown: item.Name})
	d.addSource("path", copyFolder, comment("a copy from "+sourcehost.Named(item.Host).Home.Title+", which gen import refreshes"))
	d.addSource("plugin", item.Entry, "its entry in the marketplace")
	d.addSource("dialect", item.Dialect, "")
	if version, err := semver.StrictNewVersion(item.Version); err == nil && version.Metadata() == "" {
		d.Version = scalar(item.Version)
	}
	list := func(values []string) (lines []line) {
		for _, value := range values {
			lines = append(lines, line{Value: scalar(value)})
		}
		return lines
	}
	d.Imported = &imported{
		Project: scalar(item.Project), Deny: list(item.Permissions.Deny), Ask: list(item.Permissions.Ask), EnvPass: list(item.Env.Pass),
		disabled: item.Disabled,
	}
	for _, name := range item.Instructions {
		if _, isKept := tree.Files.Find(name); isKept {
			d.Imported.Instructions = append(d.Imported.Instructions, line{Value: literalGlob(name)})
		}
	}
	for _, entry := range item.Env.Set {
		d.Imported.EnvSet = append(d.Imported.EnvSet, line{Key: scalar(entry.Key), Value: scalar(entry.Value)})
	}
	return d
}

// write brings the folder up to date with an item. The port is nil if nothing was written.
func (f *portFolder) write(ctx context.Context, item setup.Item, taken map[string]string) (*Imported, diag.List) {
	change, err := f.planCopy(item)
	if err != nil {
		return nil, diag.From(err)
	}
	d := newImportedDraft(f.dir, item, change.tree)
	d.taken = taken
	port, tried, problems := d.prepare(ctx)
	if port == nil {
		return nil, problems
	}
	// The port's own build repeats the rest.
	problems = slices.DeleteFunc(problems, func(problem diag.Diagnostic) bool { return !isError(problem) })
	result := &Imported{Port: *port, Identity: item.Identity, Version: item.Version, Review: slices.Clone(item.Review), leftOff: d.Imported.leftOff}
	if declared := port.Inventory.Plugin.Version; declared != "" {
		result.Version = declared
	}
	if err := f.save(change, d, tried, result); err != nil {
		return nil, append(change.problems, diag.From(err)...)
	}
	if result.Edited {
		d.built, d.findings = f.build(ctx)
		problems = slices.DeleteFunc(slices.Clone(d.findings), func(problem diag.Diagnostic) bool { return !isError(problem) })
	}
	result.describe(d)
	f.names = namesOf(result.Inventory)
	if item.Plugin == "" {
		// These are the user's own rules, so each that does not hold is spelled out.
		problems.Add(slices.DeleteFunc(slices.Clone(d.findings), func(found diag.Diagnostic) bool { return !isLostGuard(found) })...)
	}
	return result, append(change.problems, problems...)
}

// build builds the port in memory, as it is on disk.
func (f *portFolder) build(ctx context.Context) (*pipeline.Package, diag.List) {
	port, problems := spec.Read(f.specFolder(), spec.FileName)
	if port == nil {
		return nil, problems
	}
	if port.Source == nil || port.Source.Path == "" {
		return nil, nil // The user has given it a source that would have to be fetched.
	}
	opened, problems := source.Open(ctx, source.Request{Spec: port})
	target, unresolved := dsh.Resolve(dsh.Own(port.DSH), diag.Pos{})
	if problems.Add(unresolved...); problems.Failed() {
		return nil, problems
	}
	return pipeline.Plan(ctx, pipeline.Request{Spec: port, Source: opened, Target: target})
}

func isLostGuard(found diag.Diagnostic) bool {
	return diag.RestrictionNotEnforced.Matches(found) || diag.HookLeftOff.Matches(found)
}

// describe says what the port holds and runs, going by its build: the user may have turned some of it off.
func (p *Imported) describe(d *draft) {
	if d.findings.Failed() {
		p.Review = append(p.Review, "it does not build")
	}
	if p.Brought = Contents(p.Inventory); d.built == nil {
		return
	}
	p.Inventory, p.Runs = d.built.Inventory, nil
	for _, part := range d.built.Parts {
		for _, text := range part.Runs {
			p.Runs = append(p.Runs, oneLine(d.keys.Redact(text)))
		}
		for _, variable := range part.Promises.Variables {
			p.review("set " + variable)
		}
	}
	p.Brought, p.Code = broughtBy(d.built), codeOf(d.built)
	for _, edit := range p.Edits {
		i := slices.IndexFunc(p.Inventory.Documents, func(document dialect.Document) bool { return document.Name == edit.Name })
		switch {
		case edit.Name == "":
			p.review(edit.Key + " cannot be read")
		case edit.Name == dialect.Slug(edit.Key):
		case i >= 0 && p.Inventory.Documents[i].UserInvocable:
			p.review("/" + edit.Key + " is /" + edit.Name)
		case i >= 0 || edit.Section == "mcp":
			p.review(edit.Key + " is " + edit.Name)
		}
	}
	guards, others := 0, 0
	for _, finding := range d.findings {
		if finding.Severity == diag.Warning && isLostGuard(finding) {
			guards++
		} else if finding.Severity == diag.Warning {
			others++
		}
	}
	if guards > 0 {
		p.review(count(guards, "lapse") + " in hooks or rules")
	}
	if others > 0 {
		p.review(count(others, "finding"))
	}
}

func (p *Imported) review(note string) {
	if note = oneLine(note); !slices.Contains(p.Review, note) {
		p.Review = append(p.Review, note)
	}
}

// codeOf counts the code that a package runs, by kind.
func codeOf(built *pipeline.Package) (kinds []string) {
	shellLines := 0
	for _, document := range built.Adapted.Documents {
		if built.Spec.Shell && !document.Invocation.NoShell {
			shellLines += len(document.ShellLines)
		}
	}
	if shellLines > 0 {
		kinds = append(kinds, count(shellLines, "shell line"))
	}
	for _, part := range built.Parts {
		switch n := len(part.Runs); {
		case n == 0, slices.Contains([]string{"skills", "commands", "agents"}, part.Name):
		case part.Name == "hooks":
			kinds = append(kinds, count(n, "hook"))
		case part.Name == "mcp":
			kinds = append(kinds, count(len(part.Promises.Servers), "server"))
		case part.Name == "environment":
			if built.Spec.Bin {
				kinds = append(kinds, "programs")
			}
		default:
			kinds = append(kinds, part.Name)
		}
	}
	return kinds
}

// broughtBy says in words what a package holds.
func broughtBy(built *pipeline.Package) string {
	parts := []string{Contents(built.Inventory)}
	if n := len(built.Inventory.Permissions); n > 0 {
		parts = append(parts, count(n, "permission rule"))
	}
	if n := len(built.Spec.Env.Set); n > 0 {
		parts = append(parts, count(n, "variable"))
	}
	return strings.Trim(strings.Join(parts, ", "), ", ")
}
