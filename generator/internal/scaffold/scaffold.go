// Package scaffold writes new ports: for an upstream plugin, from a built-in port, or from nothing.
package scaffold

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/setup"
)

// defaultParent is where the other commands look for a port that is given by name.
const defaultParent = "specs"

// Request says what to write, and where.
type Request struct {
	// Source is as the user typed it. Without one, the port has only code of its own.
	Source string
	Dir    string
	Plugin string
	All    bool
	// Builtins holds one folder for each built-in port.
	Builtins fs.FS
	Progress func(string)
}

// Result is what was written, and what could have been.
type Result struct {
	Ports []Port
	// Others are the source's plugins that got no port.
	Others []Other
}

// Port is a port that was written.
type Port struct {
	Name, Package, Dir string
	// Inventory is nil for a port that has no upstream, or was copied.
	Inventory *dialect.Inventory
	Edits     []dialect.Edit
	// Runs describes each hook, shell line, server and workflow that the spec turns on.
	Runs []string
	// Attention lists what the author should look at.
	Attention []string
}

// Other is a plugin that got no port.
type Other struct {
	Name, Description string
	// Reason is empty when the plugin was simply not chosen.
	Reason string
}

// Init writes the ports that the request asks for. A port that fails does not stop the others.
func Init(ctx context.Context, request Request) (Result, diag.List) {
	switch {
	case request.Source == "":
		return single(writeBlank(request.Dir))
	case isBuiltin(request.Builtins, request.Source):
		return single(copyBuiltin(request.Builtins, request.Source, request.Dir))
	}
	where, err := parseAddress(request.Source)
	if err != nil {
		return Result{}, diag.From(err)
	}
	from, problems := open(ctx, where, request.Progress)
	if problems.Failed() {
		return Result{}, problems
	}
	// A plugin with a manifest does not need its marketplace, so a broken one only gets a warning when the plugin is
	// read.
	entries, problems := dialect.Plugins(from.opened)
	if problems.Failed() && entries[0].Name == "" {
		return Result{}, problems
	}
	if where.folder == "" || !setup.IsHostFolder(where.folder) {
		return newOffer(request, from, entries).writeChosen(ctx)
	}
	if entries = inUse(ctx, where.folder, from, entries, request.Plugin); len(entries) == 0 {
		return Result{}, diag.List{pointToImport(request.Source, diag.Error)}
	}
	result, problems := newOffer(request, from, entries).writeChosen(ctx)
	return result, append(problems, pointToImport(request.Source, diag.Note))
}

func (o offer) writeChosen(ctx context.Context) (Result, diag.List) {
	if o.All {
		return o.writeAll(ctx)
	}
	chosen, err := o.choose()
	if err != nil {
		return Result{Others: o.list()}, diag.From(err)
	}
	return single(o.write(ctx, chosen))
}

func single(port *Port, problems diag.List) (Result, diag.List) {
	if port == nil {
		return Result{}, problems
	}
	return Result{Ports: []Port{*port}}, problems
}

// offer holds the plugins that one source offers.
type offer struct {
	Request
	from    upstream
	entries []dialect.Entry
	// ports are the entries' port names, which all differ.
	ports []string
}

func newOffer(request Request, from upstream, entries []dialect.Entry) offer {
	o := offer{Request: request, from: from, entries: entries}
	for i, entry := range entries {
		if entry.Name == "" && entry.Dir == from.opened.Dir {
			entries[i].Name = cmp.Or(dialect.EntryName(from.opened), from.name)
		}
		base := portName(entries[i].Name, filepath.Base(entry.Dir), from.name)
		name := base
		for number := 2; slices.Contains(o.ports, name); number++ {
			name = fmt.Sprintf("%s-%d", base, number)
		}
		o.ports = append(o.ports, name)
	}
	return o
}

func (o offer) choose() (int, error) {
	var names []string
	for _, other := range o.list() {
		names = append(names, other.Name)
	}
	switch {
	case o.Plugin == "" && len(names) == 1:
		return 0, nil
	case o.Plugin == "":
		return 0, diag.Errorf(diag.InitChoose, diag.Pos{}, "%s offers %d plugins", o.from.shown, len(names)).
			WithHint("choose one with --plugin NAME, or take them all with --all")
	case slices.Contains(names, o.Plugin):
		return slices.Index(names, o.Plugin), nil
	case slices.Contains(o.ports, o.Plugin):
		return slices.Index(o.ports, o.Plugin), nil
	}
	return 0, diag.Errorf(diag.InitPlugin, diag.Pos{}, "%s has no plugin %q", o.from.shown, o.Plugin).WithHint("%s", diag.Suggest(o.Plugin, names))
}

func (o offer) list() []Other {
	others := make([]Other, len(o.entries))
	for i, entry := range o.entries {
		others[i] = Other{Name: entry.Name, Description: entry.Description}
	}
	return others
}

// writeAll ports every plugin in the source itself. Those in other repositories are only listed,
// because a marketplace may name hundreds.
func (o offer) writeAll(ctx context.Context) (Result, diag.List) {
	ports, found := make([]*Port, len(o.entries)), make([]diag.List, len(o.entries))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, entry := range o.entries {
		if !entry.Remote() {
			group.Go(func() error {
				ports[i], found[i] = o.write(ctx, i)
				return nil
			})
		}
	}
	_ = group.Wait() // Problems are in found.

	var result Result
	var problems diag.List
	for i, other := range o.list() {
		problems.Add(excuse(found[i])...)
		if ports[i] != nil {
			result.Ports = append(result.Ports, *ports[i])
			continue
		}
		other.Reason = "it is in another repository; --plugin fetches it"
		if failure := slices.IndexFunc(found[i], isError); failure >= 0 {
			other.Reason = found[i][failure].Message
		}
		result.Others = append(result.Others, other)
	}
	if len(result.Ports) == 0 && !problems.Failed() {
		problems.Add(diag.Errorf(diag.InitEmpty, diag.Pos{}, "%s holds no plugin that can be ported", o.from.shown).
			WithHint("choose one from another repository with --plugin NAME, or point at a plugin's folder"))
	}
	return result, problems
}

// excuse drops the errors that only say that a plugin has nothing to port. With --all, that is not a failure.
func excuse(problems diag.List) diag.List {
	return slices.DeleteFunc(slices.Clone(problems), func(d diag.Diagnostic) bool { return diag.InitEmpty.Matches(d) || diag.InitAbsent.Matches(d) })
}

func isError(d diag.Diagnostic) bool { return d.Severity == diag.Error }
