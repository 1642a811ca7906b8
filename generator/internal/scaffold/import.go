package scaffold

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/setup"
	"dshgen/generator/internal/sourcehost"
	"dshgen/generator/internal/spec"
)

// ImportRequest says what to import, and where to.
type ImportRequest struct {
	// From is a source host's folder or a project. Without it, each source host's folder of the user is read.
	From     string
	Dir      string
	Progress func(string)
}

// ImportResult is what was written, and what was not.
type ImportResult struct {
	Dir     string
	Ports   []Imported
	LeftOut []setup.LeftOut
}

// Imported is a port that an import wrote, or found up to date.
type Imported struct {
	Port
	setup.Identity
	Version string
	// Status is "new", "updated" or "unchanged". Edited reports that it has changes of the user's, which were kept.
	Status string
	Edited bool
	// Brought says in words what it holds.
	Brought string
	// Code counts what will run, and Review says in a few words each what the user should look at.
	Code, Review []string

	leftOff []string
}

// Import writes a port for each enabled plugin, and for the user's own things. One that fails does not stop the others.
func Import(ctx context.Context, request ImportRequest) (ImportResult, diag.List) {
	run := &importing{ImportResult: ImportResult{Dir: cmp.Or(request.Dir, defaultParent)}, progress: request.Progress}
	if run.progress == nil {
		run.progress = func(string) {}
	}
	found, problems := setup.Read(ctx, request.From, run.progress)
	if err := checkOutside(run.Dir, found); err != nil {
		return run.ImportResult, diag.From(err)
	}
	run.LeftOut, run.problems = found.LeftOut, problems
	run.neighbours = readNeighbours(ctx, run.Dir)
	for i, item := range found.Items {
		if ctx.Err() != nil {
			return run.ImportResult, diag.From(ctx.Err())
		}
		run.progress(fmt.Sprintf("importing %s (%d of %d)", item.Name, i+1, len(found.Items)))
		run.take(ctx, item)
	}
	run.reportStale(found)
	if len(run.Ports) == 0 && !run.problems.Failed() {
		run.problems.Add(diag.Errorf(diag.ImportNothing, diag.Pos{}, "there is nothing to import in %s", strings.Join(slices.Sorted(maps.Keys(found.Folders)), ", ")).
			WithHint("give another folder; for one plugin, use gen init"))
	}
	return run.ImportResult, run.problems
}

// checkOutside keeps the ports out of the folders that are read, which an import never changes.
func checkOutside(dir string, found setup.Setup) error {
	target, _ := realPath(dir) // Writing reports a path that cannot be resolved.
	for folder := range found.Folders {
		if resolved, err := realPath(folder); err == nil && within(resolved, target) {
			return diag.Errorf(diag.ImportFolder, diag.Pos{}, "%s is inside %s, which gen import only reads", dir, folder).
				WithHint("run it from another folder, or choose one with --dir")
		}
	}
	return nil
}

// importing is one run of Import.
type importing struct {
	ImportResult
	progress   func(string)
	problems   diag.List
	neighbours neighbours
}

func (run *importing) leaveOut(item setup.Item, reason string) {
	run.LeftOut = append(run.LeftOut, setup.LeftOut{Identity: item.Identity, Name: cmp.Or(item.Plugin, item.Name), Reason: reason})
}

func (run *importing) take(ctx context.Context, item setup.Item) {
	if twin := run.neighbours.twinOf(item); twin != nil {
		run.leaveOut(item, "it is imported from "+sourcehost.Named(twin.record.Host).Home.Title)
		return
	}
	home := run.neighbours.placeFor(run.Dir, item)
	switch {
	case home.hasSpec && home.record == nil:
		run.leaveOut(item, "a spec that gen import did not write has its name")
		return
	case home.hasSpec && item.Partial:
		run.leaveOut(item, "its port is kept as it was, as a file is damaged")
		return
	}
	port, problems := home.write(ctx, item, run.neighbours.namesBesides(home))
	if i := slices.IndexFunc(problems, isError); port == nil && i >= 0 {
		run.leaveOut(item, problems[i].Message)
	}
	run.problems.Add(excuse(problems)...)
	if port != nil {
		for _, part := range port.leftOff {
			run.LeftOut = append(run.LeftOut, setup.LeftOut{Name: part + " of " + cmp.Or(item.Plugin, item.Name), Reason: "it is disabled"})
		}
		run.Ports = append(run.Ports, *port)
		run.neighbours[filepath.Base(home.dir)] = home
	}
}

// reportStale names the ports of an earlier import that this one would not have written. Their copy may be the last, so
// they stay.
func (run *importing) reportStale(found setup.Setup) {
	read := slices.Collect(maps.Values(found.Folders))
	for _, name := range slices.Sorted(maps.Keys(run.neighbours)) {
		earlier := run.neighbours[name]
		if earlier.record == nil || !earlier.hasSpec {
			continue
		}
		id := earlier.record.Identity
		isFound := slices.ContainsFunc(found.Items, func(item setup.Item) bool { return item.Identity == id })
		if isFound || !slices.Contains(read, setup.Identity{Host: id.Host, Project: id.Project}) {
			continue
		}
		reason := "it is no longer there"
		if i := slices.IndexFunc(found.LeftOut, func(left setup.LeftOut) bool { return left.Identity == id }); i >= 0 {
			reason = found.LeftOut[i].Reason
		}
		run.problems.Add(diag.Warnf(diag.ImportStale, diag.Pos{File: filepath.Join(earlier.dir, spec.FileName)}, "this port is kept as it was, though %s", reason).
			WithHint("if you no longer want it, delete its folder, and run gen remove %s if it is installed", name))
	}
}

// namesOf gives the names that a plugin takes in DSH.
func namesOf(inventory *dialect.Inventory) (names []string) {
	for _, document := range inventory.Documents {
		if document.Kind != dialect.Instruction {
			names = append(names, document.Name)
		}
	}
	for _, server := range inventory.Servers {
		names = append(names, dialect.ServerKey(server.Name))
	}
	return names
}
