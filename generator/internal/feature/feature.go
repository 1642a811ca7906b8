// Package feature turns each capability of a spec into all that it adds to a package.
// A feature is one Planner and one module in templates/runtime. The small ones are here; hooks, servers and config
// have packages below this one. The pipeline lists them all.
package feature

import (
	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/manifest"
	"dshgen/generator/internal/needs"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// Planner gives the part that one feature adds. It changes nothing in its input.
type Planner func(*Input) (Part, diag.List)

// Input is what features read.
type Input struct {
	Spec      *spec.Spec
	Target    dsh.Target
	Source    *source.Source
	Inventory *dialect.Inventory
	// Payload has paths relative to the payload's folder.
	Payload fileset.Set
	Adapted *adapt.Result
	Needs   needs.Needs
	// Earlier holds the parts of the features that come before this one.
	Earlier []Part
}

// Part is all that a feature adds. A feature that the spec does not use returns the zero Part.
type Part struct {
	// Name is what a config field's switches call it.
	Name         string
	Host, Client *Code
	// Safety parts start first, and if one fails, every tool call is refused.
	Safety bool
	// Auxiliary parts only serve the others: a package that has nothing else would do nothing.
	Auxiliary bool
	Files     []fileset.File
	// Icon is the path of the package's icon, among Files.
	Icon string
	// Config holds the fields that the feature wants. A field of the spec with the same name replaces one.
	Config spec.Map[spec.ConfigField]
	// Fields is the plugin's whole config, which the config feature resolves.
	Fields       []Field
	Dependencies []manifest.Dependency
	Promises     promise.List

	// Readme and Compatibility are sections of those pages.
	Readme, Compatibility []Section
	// Runs and Setup are lines of plain text: the code that will run, and what the user must still do.
	Runs, Setup []string
	// Programs are those that the user must have installed.
	Programs []Program
	// Skipped lists what upstream has for this feature that is not carried.
	Skipped []dialect.Skipped
}

// Program is one that a package needs and does not bring.
type Program struct {
	Name string
	// Oldest, if set, is the first version that will do.
	Oldest string
	// Step tells the user to install it.
	Step string
}

// Require adds a program. use says what needs it, as in "the hook runs".
func (p *Part) Require(program, use string) {
	p.Programs = append(p.Programs, Program{Name: program, Step: "Install " + program + ", which " + use + "."})
}

// Steps lists what the user must still do for some parts. It names each program once, unless isInstalled is set and finds it.
func Steps(parts []Part, isInstalled func(Program) bool) (steps []string) {
	seen := map[Program]bool{}
	for _, part := range parts {
		for _, program := range part.Programs {
			need := Program{Name: program.Name, Oldest: program.Oldest}
			if !seen[need] && (isInstalled == nil || !isInstalled(program)) {
				steps = append(steps, program.Step)
			}
			seen[need] = true
		}
		steps = append(steps, part.Setup...)
	}
	return steps
}

// Code is a runtime module with its data.
type Code struct {
	// Module is a path under templates/runtime that exports mount. It is empty for the port's own entry.
	// Give it and Data in one literal: tsgen reads the module's data type from there.
	Module string
	// With lists further modules that the part needs in this package. Each exports a value named as its file,
	// and mount gets those values by name, after its data.
	With []string
	// Inject lists the services without which it cannot start.
	Inject []string
	// Data is passed to mount, by way of JSON.
	Data any
	// LoadsSettings makes it start before the parts that settings may switch.
	LoadsSettings bool
	// Stage is set for a part that others build on.
	Stage Stage
	// SharesStderr is set if the code runs upstream's programs, which may print on DSH's stderr even when nothing is
	// wrong.
	SharesStderr bool
}

// Stage says when a part starts, if not with the rest.
type Stage string

const (
	// StageFiles comes before all else, as it may change the plugin's paths.
	StageFiles Stage = "files"
	// StagePackages installs what scripts import. It may be slow, so guards do not wait for it.
	StagePackages Stage = "packages"
)

// Section is a heading with Markdown below it.
type Section struct{ Title, Body string }

// Documents gives the adapted documents of one kind.
func (in *Input) Documents(kind dialect.Kind) []adapt.Document {
	var documents []adapt.Document
	for _, document := range in.Adapted.Documents {
		if document.Kind == kind {
			documents = append(documents, document)
		}
	}
	return documents
}
