// Package adapt rewrites upstream's text for DSH, and reports what it could not.
package adapt

import (
	"slices"

	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/parallel"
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
	adaptedFiles := parallel.Map(files, a.adaptFile)
	usesVariable := slices.ContainsFunc(adaptedFiles, func(o outcome) bool { return o.usesVariable })
	documents := parallel.Map(in.Inventory.Documents, func(d dialect.Document) outcome { return a.adaptDocument(d, usesVariable) })
	linted := parallel.Map(append(a.selectScripts(), a.selectUnadapted(slices.Concat(documents, adaptedFiles))...), a.lintFile)

	result, more := a.collect(documents, adaptedFiles, linted)
	problems.Add(more...)
	return result, problems
}
