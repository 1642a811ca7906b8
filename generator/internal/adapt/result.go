package adapt

import (
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

// Input is what adapting reads.
type Input struct {
	Spec *spec.Spec
	// Source is nil for a port without an upstream.
	Source    *source.Source
	Inventory *dialect.Inventory
	// Payload holds the files that ship, with paths relative to the payload's folder.
	Payload fileset.Set
	Line    *dsh.Line
	// Binding enforces each rule's expect count. It is set when the source is the pinned one, or gen update is running.
	Binding bool
}

// Result is the adapted text, with a record of the rules that matched and of what lint found.
type Result struct {
	// Documents are in the inventory's order.
	Documents []Document
	// Files maps a payload path to its adapted text, for the files of adapt.files that changed.
	Files map[string]string
	// Rules lists the port's own rules, and those of the built-in sets that matched, in order of precedence.
	Rules []RuleCount
	// Residue is what lint found, waived or not, in order of place.
	Residue []Finding
	// Names maps upstream's unmistakable names to DSH's, for text that only exists at run time.
	Names map[string]string

	changes []change
}

// Document is an inventory's document with its text, and its description, adapted.
type Document struct {
	dialect.Document
	// File is its path in the package.
	File string
	// Text is the prelude and the body, with placeholders.
	Text string
	// Parts hold the rest of a document that is too long for one result. Their paths are in the package.
	Parts []fileset.File
	// ShellLines are the commands whose output the source host puts into the text.
	ShellLines []ShellLine
}

// ShellLine is a command in readable form. Unless Runs is set, the model is told to run it.
type ShellLine struct {
	Command string
	Runs    bool
}

// RuleCount says how often a rule changed the text.
type RuleCount struct {
	Set, ID string
	Count   int
}

// Finding is something in upstream's text that will not work in DSH.
type Finding struct {
	// File is relative to the plugin's folder.
	File          string
	Line          int
	Code, Message string
	// Text is the offending text.
	Text string
	// Unadapted marks a file that the model reads as upstream wrote it.
	Unadapted bool
	// Waiver is the reason that adapt.allow gives for leaving it.
	Waiver string
}
