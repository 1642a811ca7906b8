package scaffold

import (
	"cmp"
	"context"
	"embed"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/editor"
	"dshgen/generator/internal/pipeline"
	"dshgen/generator/internal/privacy"
	"dshgen/generator/internal/scrub"
	"dshgen/generator/internal/spec"
)

// write ports the plugin at index. The port is nil if nothing was written.
func (o offer) write(ctx context.Context, index int) (*Port, diag.List) {
	entry, name := o.entries[index], o.ports[index]
	dir := cmp.Or(o.Dir, filepath.Join(defaultParent, name))
	if o.All {
		dir = filepath.Join(cmp.Or(o.Dir, defaultParent), name)
	}
	if err := checkFree(dir, spec.FileName); err != nil {
		return nil, diag.From(err)
	}
	from, problems := o.follow(ctx, entry)
	if problems.Failed() {
		return nil, problems
	}
	plan := newDraft(name, dir, from)
	plan.takeEntry(entry, o.sharesFolder(entry))
	return plan.write(ctx)
}

func (o offer) sharesFolder(entry dialect.Entry) bool {
	return entry.Local() && slices.ContainsFunc(o.entries, func(other dialect.Entry) bool {
		return other.Local() && other.Dir == entry.Dir && other.Name != entry.Name
	})
}

// follow opens the folder that an entry leads to.
func (o offer) follow(ctx context.Context, entry dialect.Entry) (upstream, diag.List) {
	from := o.from
	switch {
	case entry.Problem != "":
		return from, diag.List{diag.Errorf(diag.InitAbsent, entry.At, "%s", entry.Problem).WithHint("mend the marketplace")}
	case !entry.Local():
		return open(ctx, remoteAddress(entry), o.Progress)
	case entry.Dir == from.opened.Dir:
		return from, nil
	}
	from.pin.Dir = entry.Dir
	var problems diag.List
	from.opened, problems = from.open(ctx, entry.Dir, nil)
	if slices.ContainsFunc(problems, diag.SourceDir.Matches) {
		return from, diag.List{diag.Errorf(diag.InitAbsent, entry.At, "the source has no folder %s", entry.Dir).
			WithHint("if the folder is a submodule, give gen init that repository")}
	}
	return from, problems
}

// remoteAddress never treats a marketplace's entry as a folder of this machine.
func remoteAddress(entry dialect.Entry) address {
	where := address{git: entry.Git, npm: entry.NPM, ref: entry.Ref, dir: entry.Dir, registry: entry.Registry, archive: entry.Archive, sha256: entry.SHA256}
	if entry.Git != "" && !strings.Contains(entry.Git, ":") {
		where.git = "https://github.com/" + entry.Git
	}
	return where
}

// write publishes the port. A spec whose build has errors is still written, as they are fixed in the spec.
func (d *draft) write(ctx context.Context) (*Port, diag.List) {
	port, tried, problems := d.prepare(ctx)
	if port == nil {
		return nil, problems
	}
	if err := d.publish(tried); err != nil {
		return nil, append(problems, diag.From(err)...)
	}
	return port, problems
}

// prepare fills the draft in from what the plugin holds, and builds it in memory to learn what its author should know.
func (d *draft) prepare(ctx context.Context) (*Port, *spec.Spec, diag.List) {
	inventory, edits, problems := d.survey()
	if !problems.Failed() && inventory.Host().FilesOnly && d.takeLooseFiles() {
		inventory, edits, problems = d.survey()
	}
	if problems.Failed() {
		return nil, nil, problems
	}
	d.takeInventory(inventory, edits)
	d.takeDisabled(inventory)
	d.askForLSP(ctx)
	request, found := d.try(ctx)
	if slices.ContainsFunc(found, diag.SpecEmpty.Matches) && d.pinForLanguageServers() {
		request, found = d.try(ctx)
	}
	if ctx.Err() != nil {
		return nil, nil, diag.From(ctx.Err())
	}
	if request.Spec == nil {
		return nil, nil, append(problems, found...)
	}
	if slices.ContainsFunc(found, diag.SpecEmpty.Matches) {
		return nil, nil, append(problems, d.nothingToPort(inventory))
	}
	d.findings = slices.Clone(found)
	installs, advice := d.Needs.listed()
	port := &Port{
		Name: d.Name, Package: string(d.Package), Dir: d.dir, Inventory: inventory, Edits: edits,
		Runs: slices.Concat(d.hooks, d.shellLines, d.servers, d.languageServers, d.workflows, installs), Attention: append(d.attention(inventory, edits, found), advice...),
	}
	return port, request.Spec, append(problems, slices.DeleteFunc(found, func(d diag.Diagnostic) bool { return !isError(d) })...)
}

func (d *draft) survey() (*dialect.Inventory, []dialect.Edit, diag.List) {
	request, problems := d.compile()
	if problems.Failed() {
		return nil, nil, problems
	}
	inventory, edits, problems := dialect.Survey(request.Spec, request.Source, request.Target.Line, d.taken)
	withheld := privacy.Screen(request.Spec, request.Source, inventory)
	if withheld.Hides(inventory) {
		inventory, edits, problems = dialect.Survey(request.Spec, withheld.Discoverable(request.Source), request.Target.Line, d.taken)
	}
	d.public = withheld.Public(request.Source).Plugin
	d.keys = scrub.Find(request.Spec, request.Source, inventory, d.public.Files).Keys
	return inventory, edits, d.keys.Hide(problems)
}

// try builds the draft in memory, and again whenever the findings improve it.
func (d *draft) try(ctx context.Context) (pipeline.Request, diag.List) {
	for {
		request, problems := d.compile()
		if problems.Failed() {
			return pipeline.Request{}, problems
		}
		built, problems := pipeline.Plan(ctx, request)
		if d.built = built; built == nil {
			return request, problems
		}
		hasNeeds := d.takeNeeds(&built.Input)
		if turnedOn := d.takeShellLines(built.Adapted.Documents); !d.takeFindings(built.Adapted.Residue, built.Inventory) && !turnedOn && !hasNeeds {
			return request, problems
		}
	}
}

// compile renders the draft, and reads it back as a build would.
func (d *draft) compile() (pipeline.Request, diag.List) {
	text, err := d.render()
	if err != nil {
		return pipeline.Request{}, diag.From(err)
	}
	// The folder does not exist yet, and the spec names no file in it.
	parsed, problems := spec.Parse(spec.Folder{FS: embed.FS{}, Label: filepath.ToSlash(d.dir)}, []byte(text))
	if parsed == nil {
		return pipeline.Request{}, problems
	}
	target, problems := dsh.Resolve(cmp.Or(d.withoutLSP, dsh.Own(parsed.DSH)), diag.Pos{})
	return pipeline.Request{Spec: parsed, Source: d.from.opened, Target: target}, problems
}

// publish excludes the port's own files only at this point, as they did not exist during the trial build.
func (d *draft) publish(tried *spec.Spec) error {
	for _, name := range ownFiles(d.dir, d.from) {
		d.Exclude = append(d.Exclude, line{Value: literalGlob(name), Why: "it belongs to this port"})
	}
	text, err := d.render()
	if err != nil {
		return err
	}
	return publish(d.dir, nil, tried, text)
}

func (d *draft) nothingToPort(inventory *dialect.Inventory) diag.Diagnostic {
	why := "it has no document, hook or server"
	switch {
	case d.Imported != nil && len(d.Imported.leftOff) > 0:
		why = "you have turned off " + strings.Join(d.Imported.leftOff, ", ")
	case d.withoutLSP != "":
		why = "its language servers are not known to run on DSH " + d.withoutLSP + "; gen init ports them for another release"
	case len(inventory.Servers)+len(inventory.Hooks)+len(inventory.LanguageServers) > 0:
		why = "it has no document, and DSH can run none of its hooks and servers"
	case len(inventory.Skipped) > 0:
		why = "it has only " + inventory.Skipped[0].What + ", and " + inventory.Skipped[0].Reason
	}
	return diag.Errorf(diag.InitEmpty, diag.Pos{File: d.from.opened.Plugin.Label}, "nothing to port: %s", why).
		WithHint("point at a folder that has a plugin, a marketplace or a SKILL.md; for loose files, write a spec with commands.from or agents.from")
}

// ownFiles returns what the spec's folder would add to the payload by lying inside the plugin.
func ownFiles(dir string, from upstream) []string {
	if from.pin.Path == "" {
		return nil
	}
	plugin := filepath.Join(from.pin.Path, from.pin.Dir)
	own, err := realPath(dir)
	if err != nil || !within(plugin, own) {
		return nil
	}
	relative, _ := filepath.Rel(plugin, own) // within has shown that it exists.
	return []string{path.Join(filepath.ToSlash(relative), spec.FileName), path.Join(filepath.ToSlash(relative), editor.Folder)}
}
