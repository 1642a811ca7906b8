// Package ruleset loads the rule sets of a port, and applies them to one text at a time.
package ruleset

import (
	"slices"

	"github.com/bmatcuk/doublestar/v4"

	"dshgen/generator/internal/adapt/rewrite"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/spec"
)

// The kinds of subject that are not documents.
const (
	// File is a payload file that the model reads itself.
	File dialect.Kind = "file"
	// Script is a payload script, which is linted and never rewritten.
	Script dialect.Kind = "script"
	// Unadapted is Markdown that adapted text sends the model to. Only a check that names this kind reads it.
	Unadapted dialect.Kind = "unadapted"
)

// Subject is the text that rules are applied to.
type Subject struct {
	Kind dialect.Kind
	// Path is upstream's file, and Dir what its relative references resolve against.
	Path, Dir string
	// Description is set for a document's description, in which nothing is filled in.
	Description bool
}

// Port is what rules can match and name.
type Port struct {
	Spec      *spec.Spec
	Inventory *dialect.Inventory
	Payload   fileset.Set
	Line      *dsh.Line
}

// Book holds all the rule sets of a port, compiled. It is safe for concurrent use.
type Book struct {
	// Rules are in order of precedence.
	Rules []Rule
	Sets  []Set

	port      Port
	tables    map[string]*rewrite.Table
	ruleIndex *rewrite.Index
	notes     []note
	// watches are the patterns that are matched against adapted text, in watchIndex's order.
	watches    []watch
	watchIndex *rewrite.Index
}

// Rule is a compiled rule.
type Rule struct {
	spec.Rule
	Set *Set

	replace rewrite.Template
}

// Name is the rule's set and id.
func (r *Rule) Name() string { return r.Set.Name + "/" + r.ID }

type note struct {
	spec.Note
	set  *Set
	text rewrite.Template
	// after holds the places in Book.Rules of the rules that After names.
	after []int
}

// watch is a pattern that is matched against adapted text: a lint check or, when check is nil, the condition of the
// note at that index of Book.notes.
type watch struct {
	set   *Set
	scope spec.Scope
	check *spec.Check
	note  int
	// findsLackedTool is set if the regex has lackedGroup.
	findsLackedTool bool
}

// Load reads and compiles the port's sets. What does not compile is reported and left out.
func Load(port Port) (*Book, diag.List) {
	sets, problems := loadSets(port.Spec, port.Inventory.Host())
	c := compiler{book: &Book{Sets: sets, port: port}, problems: problems}
	c.compile()
	return c.book, c.problems
}

// enabled reports whether the spec meets a scope's conditions.
func (b *Book) enabled(scope spec.Scope) bool {
	port := b.port.Spec
	on := map[string]bool{
		"delegate": port.Agents.Delegate, "hooks": port.Hooks.On, "mcp": port.MCP.On,
		"positional": port.Adapt.Positional != "", "python": port.Python.On, "scripts": port.Scripts.On,
		"workflows": len(b.port.Inventory.Workflows) > 0,
	}
	return (scope.If == "" || on[scope.If]) && !on[scope.Unless]
}

func (s Subject) within(set *Set, scope spec.Scope) bool {
	if set.documentsOnly && (s.Kind == File || s.Kind == Script) {
		return false
	}
	return (scope.Kinds == nil && s.Kind != Unadapted || slices.Contains(scope.Kinds, string(s.Kind))) &&
		(scope.Files == nil || MatchesAny(scope.Files, s.Path))
}

// MatchesAny reports whether a glob names a file, or a folder above it.
func MatchesAny(globs []string, file string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		return doublestar.MatchUnvalidated(glob, file) || doublestar.MatchUnvalidated(glob+"/**", file)
	})
}
