package ruleset

import (
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt/rewrite"
	"dshgen/generator/internal/markdown"
)

// lackedGroup is the group of a check's regex that matches the name of a tool for which DSH has no counterpart.
const lackedGroup = "lacked"

var identifier = regexp.MustCompile(`^\w+$`)

// ForeignTools maps the tools that a text names to what the rules would call them, or to "" where DSH has no such tool.
// It leaves out a name that differs only in its capitals.
func (b *Book) ForeignTools(subject Subject, layout *markdown.Layout) map[string]string {
	tools := map[string]string{}
	editor := rewrite.NewEditor(layout.Text)
	b.Rewrite(subject, layout, editor)
	for _, edit := range editor.Apply().Edits {
		from, to := strings.Trim(layout.Text[edit.Start:edit.End], "`"), strings.Trim(edit.Text, "`")
		if slices.Contains(toolsOfAnyLine(), to) && identifier.MatchString(from) && !strings.EqualFold(from, to) {
			tools[from] = to
		}
	}
	applies := func(i int) bool {
		w := b.watches[i]
		return w.findsLackedTool && subject.within(w.set, w.scope)
	}
	for _, match := range b.watchIndex.Matches(layout, applies) {
		if name := layout.Text[match.Start:match.End]; tools[name] == "" {
			tools[name] = ""
		}
	}
	return tools
}

// isExplained reports whether a note tells the model what to do about a tool, or about an argument of the tool called.
func isExplained(notes []string, name, called string) bool {
	return identifier.MatchString(name) && slices.ContainsFunc(notes, func(note string) bool {
		return strings.Contains(note, "`"+name+"`") && (called == "" || strings.Contains(note, "`"+called+"`"))
	})
}
