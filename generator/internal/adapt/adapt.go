// Package adapt rewrites upstream's text for DSH, and reports what it could not.
package adapt

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/source"
)

// adapter holds what all the texts of one run share. Nothing in it changes while they are worked on.
type adapter struct {
	Input
	book      *ruleset.Book
	overrides map[string][]override
	pages     map[string]func() page
}

// Run adapts the inventory's documents and the files of adapt.files, and lints them and the payload's scripts.
// Findings that are not waived are also returned as warnings.
func Run(in Input) (*Result, diag.List) {
	if in.Inventory == nil {
		in.Inventory = &dialect.Inventory{}
	}
	if in.Source == nil {
		in.Source = &source.Source{Plugin: &source.Tree{}}
	}
	book, problems := ruleset.Load(ruleset.Port{Spec: in.Spec, Inventory: in.Inventory, Payload: in.Payload, Line: in.Line})
	a := &adapter{Input: in, book: book}
	a.pages = a.pageReaders()
	files, more := a.selectFiles()
	problems.Add(more...)
	problems.Add(a.loadOverrides(files)...)

	// Files go first: a document's prelude explains the root variable only if some file uses it.
	adaptedFiles := inParallel(files, a.adaptFile)
	usesVariable := slices.ContainsFunc(adaptedFiles, func(o outcome) bool { return o.usesVariable })
	documents := inParallel(in.Inventory.Documents, func(d dialect.Document) outcome { return a.adaptDocument(d, usesVariable) })
	linted := inParallel(append(a.selectScripts(), a.selectUnadapted(slices.Concat(documents, adaptedFiles))...), a.lintFile)

	result, more := a.collect(documents, adaptedFiles, linted)
	problems.Add(more...)
	return result, problems
}

// inParallel maps a list on all cores, and keeps its order.
func inParallel[T any](items []T, work func(T) outcome) []outcome {
	outcomes := make([]outcome, len(items))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, item := range items {
		group.Go(func() error {
			outcomes[i] = work(item)
			return nil
		})
	}
	_ = group.Wait() // No worker returns an error: problems are part of each outcome.
	return outcomes
}
