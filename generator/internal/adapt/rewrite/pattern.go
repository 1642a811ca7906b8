// Package rewrite matches many patterns against a Markdown text in one scan, and applies positioned edits.
package rewrite

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"sync"

	"dshgen/generator/internal/markdown"
)

// DefaultRegions is where a pattern matches unless it says otherwise.
const DefaultRegions = markdown.Prose | markdown.Code | markdown.Fence | markdown.Link

// Source is a pattern as its author wrote it, with exactly one of Find and Regex.
type Source struct {
	Find, Regex string
	// In is where a match may start; 0 means DefaultRegions.
	In markdown.Region
	// Partial lets a match start or end inside a word or a path.
	Partial bool
	// Each names a table whose words, inside each match, become the matches.
	Each string
}

// Pattern is a compiled Source. It is safe for concurrent use.
type Pattern struct {
	Source
	// A Find is a list of steps.
	steps []step
	// A Regex has a slot for each of its groups. Most are never triggered, so they are compiled on first use.
	regex     func() *regexp.Regexp
	pairs     func() *pairs
	sieve     func() sieve
	slots     []slot
	edit      int
	multiline bool

	each *Table
	// triggers are literal texts, one of which every match contains; a Find starts with it. With no triggers, the whole
	// text is searched.
	triggers []string
	never    bool
}

// slot says what a regex group captures: a table's word, or plain text that a replacement names by number or by name.
type slot struct {
	name, number string
	table        *Table
}

// UnknownTableError reports a variable of a pattern that names no table.
type UnknownTableError struct{ Name string }

func (e UnknownTableError) Error() string { return fmt.Sprintf("there is no table named %q", e.Name) }

// Compile prepares a pattern whose variables are the given tables.
func Compile(source Source, tables map[string]*Table) (*Pattern, error) {
	pattern := &Pattern{Source: source}
	if pattern.In == 0 {
		pattern.In = DefaultRegions
	}
	if source.Each != "" {
		if pattern.each = tables[source.Each]; pattern.each == nil {
			return nil, UnknownTableError{source.Each}
		}
	}
	switch {
	case (source.Find == "") == (source.Regex == ""):
		return nil, errors.New("it needs exactly one of find and regex")
	case source.Find != "":
		return pattern, pattern.compileFind(tables)
	default:
		return pattern, pattern.compileRegex(tables)
	}
}

func tableOf(variable Variable, tables map[string]*Table) (*Table, error) {
	table := tables[variable.Name]
	switch {
	case table == nil:
		return nil, UnknownTableError{variable.Name}
	case variable.Field != "":
		return nil, fmt.Errorf("<<%s.%s>> can only stand in a replacement", variable.Name, variable.Field)
	case variable.Prefix != "":
		return table.withoutPrefix(variable.Prefix), nil
	}
	return table, nil
}

// tableGroup starts the names of the groups that stand for variables.
const tableGroup = "table__"

func (p *Pattern) compileRegex(tables map[string]*Table) error {
	var expression strings.Builder
	variables := map[string]slot{}
	for _, piece := range ParseTemplate(p.Regex) {
		if piece.Name == "" {
			expression.WriteString(piece.Literal)
			continue
		}
		table, err := tableOf(piece.Variable, tables)
		if err != nil {
			return err
		}
		name := tableGroup + strconv.Itoa(len(variables))
		variables[name] = slot{name: piece.Name, table: table}
		fmt.Fprintf(&expression, "(?P<%s>(?-i:%s))", name, alternatives(table))
	}
	whole := "(?m)" + expression.String()
	tree, err := syntax.Parse(whole, syntax.Perl)
	if problem, ok := errors.AsType[*syntax.Error](err); ok {
		return fmt.Errorf("its regex is not valid RE2: %s", problem.Code)
	} else if err != nil {
		return err
	}
	// Parsing is the only step of compiling that can fail.
	p.regex = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(whole) })
	p.pairs = sync.OnceValue(func() *pairs { return pairsOf(tree) })
	p.sieve = sync.OnceValue(func() sieve { return sieveOf(tree) })
	p.multiline, p.triggers = spansLines(p.Regex), requiredLiterals(tree)
	p.edit = max(slices.Index(tree.CapNames(), "edit"), 0)
	p.nameSlots(tree.CapNames()[1:], variables)
	return nil
}

var negatedClass = regexp.MustCompile(`\[\^(?:\\.|[^\]\\])*\]`)

// spansLines reports whether a regex asks for line breaks, other than to rule them out.
func spansLines(regex string) bool {
	return strings.Contains(regex, "\n") || strings.Contains(regex, "(?s") ||
		strings.Contains(regex, `\n`) && strings.Contains(negatedClass.ReplaceAllString(regex, ""), `\n`)
}

// nameSlots numbers the groups as their author counts them, without those of the variables.
func (p *Pattern) nameSlots(names []string, variables map[string]slot) {
	number := 0
	for _, name := range names {
		variable, ok := variables[name]
		if !ok {
			number++
			variable = slot{name: name, number: strconv.Itoa(number)}
		}
		p.slots = append(p.slots, variable)
	}
}

func alternatives(table *Table) string {
	words := table.Words()
	if len(words) == 0 {
		return `[^\s\S]`
	}
	for i, word := range words {
		words[i] = regexp.QuoteMeta(word)
	}
	return strings.Join(words, "|")
}

// Captures lists the names that a replacement can take from a match.
func (p *Pattern) Captures() []string {
	names := []string{"0"}
	if p.each != nil {
		return append(names, p.Each)
	}
	for _, step := range p.steps {
		if step.table != nil {
			names = append(names, step.name)
		}
	}
	for _, slot := range p.slots {
		for _, name := range []string{slot.name, slot.number} {
			if name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}
