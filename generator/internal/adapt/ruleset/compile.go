package ruleset

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/adapt/rewrite"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/spec"
)

type compiler struct {
	book            *Book
	rules, watching []*rewrite.Pattern
	// byID maps a rule id to its indexes in the list of rules. A rule that is off or broken has an entry with none.
	byID     map[string][]int
	problems diag.List
}

func (c *compiler) compile() {
	book := c.book
	book.tables = c.tables()
	c.byID = map[string][]int{}
	for i := range book.Sets {
		c.addRules(&book.Sets[i])
	}
	for i := range book.Sets {
		set := &book.Sets[i]
		for _, source := range set.Notes {
			c.addNote(set, source)
		}
		for j := range set.Forbid {
			check := &set.Forbid[j]
			c.addWatch(watch{set: set, scope: check.Scope, check: check}, check.Regex, regions(check.In), check.At)
		}
	}
	book.ruleIndex, book.watchIndex = rewrite.NewIndex(c.rules), rewrite.NewIndex(c.watching)
}

func (c *compiler) addRules(set *Set) {
	seen := map[string]diag.Pos{}
	for _, source := range set.Rules {
		if first, taken := seen[source.ID]; taken {
			c.problems.Add(diag.Errorf(diag.AdaptRule, source.At, "the rule on line %d is also named %q", first.Line, source.ID).
				WithHint("give each rule of a set its own id"))
		}
		seen[source.ID] = source.At
		c.byID[source.ID] = slices.Clip(c.byID[source.ID])
		if c.book.enabled(source.Scope) {
			c.addRule(set, source)
		}
	}
}

func (c *compiler) addRule(set *Set, source spec.Rule) {
	pattern, ok := c.pattern("rule "+source.ID, source.At, rewrite.Source{
		Find: source.Find, Regex: source.Regex, In: regions(source.In), Partial: source.Partial, Each: source.Each,
	})
	if !ok || source.Replace == nil {
		return
	}
	replace, problems := c.book.template(*source.Replace, pattern.Captures(), func(string) diag.Pos { return source.At })
	if c.problems.Add(problems...); problems != nil {
		return
	}
	c.byID[source.ID] = append(c.byID[source.ID], len(c.rules))
	c.rules = append(c.rules, pattern)
	c.book.Rules = append(c.book.Rules, Rule{Rule: source, Set: set, replace: replace})
}

func (c *compiler) addNote(set *Set, source spec.Note) {
	for _, name := range []string{source.Lacking, source.Having} {
		if name != "" && set.Own && !slices.Contains(toolsOfAnyLine(), name) {
			c.problems.Add(diag.Errorf(diag.AdaptNote, source.At, "no release of DSH has a tool or argument %q", name).
				WithHint("%s", diag.Suggest(name, toolsOfAnyLine())))
		}
	}
	text, problems := c.book.template(strings.TrimSpace(source.Text), nil, func(string) diag.Pos { return source.At })
	c.problems.Add(problems...)
	compiled := note{Note: source, set: set, text: text}
	for _, id := range source.After {
		places, known := c.byID[id]
		if !known {
			c.problems.Add(diag.Errorf(diag.AdaptNote, source.At, "the note comes after %q, and no rule has that id", id).
				WithHint("%s", diag.Suggest(id, slices.Sorted(maps.Keys(c.byID)))))
		}
		compiled.after = append(compiled.after, places...)
	}
	if !c.book.enabled(source.Scope) || !suits(source, c.book.port.Line) {
		return
	}
	if source.When != "" {
		c.addWatch(watch{set: set, scope: source.Scope, note: len(c.book.notes)}, source.When, rewrite.DefaultRegions|markdown.URL, source.At)
	}
	c.book.notes = append(c.book.notes, compiled)
}

// suits reports whether a DSH line meets a note's conditions on tools.
func suits(note spec.Note, line *dsh.Line) bool {
	return !line.Offers(note.Lacking) && (note.Having == "" || line.Offers(note.Having))
}

// toolsOfAnyLine lists each tool, and each argument as tool.argument. One spec serves every line,
// so it may name what its present target never had.
var toolsOfAnyLine = sync.OnceValue(func() (names []string) {
	for _, line := range dsh.Lines() {
		names = append(names, line.Tools...)
		for tool, arguments := range line.ToolArguments {
			for _, argument := range arguments {
				names = append(names, tool+"."+argument)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
})

func (c *compiler) addWatch(w watch, regex string, in markdown.Region, at diag.Pos) {
	if !c.book.enabled(w.scope) {
		return
	}
	if pattern, ok := c.pattern("this entry", at, rewrite.Source{Regex: regex, In: in, Partial: true}); ok {
		w.findsLackedTool = slices.Contains(pattern.Captures(), lackedGroup)
		c.watching = append(c.watching, pattern)
		c.book.watches = append(c.book.watches, w)
	}
}

func (c *compiler) pattern(owner string, at diag.Pos, source rewrite.Source) (*rewrite.Pattern, bool) {
	pattern, err := rewrite.Compile(source, c.book.tables)
	if err == nil {
		return pattern, true
	}
	hint := "write literal text as find, or a pattern as regex; RE2 has no lookaround, so name the part to replace (?P<edit>…)"
	if unknown, ok := errors.AsType[rewrite.UnknownTableError](err); ok {
		hint = diag.Suggest(unknown.Name, slices.Sorted(maps.Keys(c.book.tables)))
	}
	c.problems.Add(diag.Errorf(diag.AdaptRule, at, "%s cannot be used: %v", owner, err).WithHint("%s", hint))
	return nil, false
}

// template parses a replacement and checks its variables. place locates a text within it.
func (b *Book) template(text string, captures []string, place func(string) diag.Pos) (rewrite.Template, diag.List) {
	var problems diag.List
	if strings.Contains(text, mark.Lead) {
		problems.Add(diag.Errorf(diag.AdaptVariable, place(mark.Lead), "the text holds a zero byte").WithHint("remove it"))
	}
	template := rewrite.ParseTemplate(text)
	for _, piece := range template {
		if piece.Name == "" {
			continue
		}
		if problem, hint := b.checkVariable(piece.Variable, captures); problem != "" {
			problems.Add(diag.Errorf(diag.AdaptVariable, place("<<"+piece.Name), "%s", problem).WithHint("%s", hint))
		}
	}
	return template, problems
}

func regions(names []string) markdown.Region {
	byName := map[string]markdown.Region{
		"prose": markdown.Prose, "code": markdown.Code, "fence": markdown.Fence, "link": markdown.Link, "url": markdown.URL,
	}
	var set markdown.Region
	for _, name := range names {
		set |= byName[name]
	}
	return set
}
