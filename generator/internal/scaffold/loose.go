package scaffold

import (
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/sourcehost"
)

// takeLooseFiles handles a collection that is meant to be copied into .claude/agents or .claude/commands: it has no
// structure, and only its name says which it is. It reports whether the source is one.
func (d *draft) takeLooseFiles() bool {
	i := slices.IndexFunc(d.Sections, func(s section) bool {
		return s.Key != "skills" && strings.HasSuffix(strings.ToLower(d.from.name), s.Key)
	})
	if i < 0 {
		return false
	}
	s := &d.Sections[i]
	for _, file := range d.public.Files {
		top, _, _ := strings.Cut(file.Path, "/")
		name := strings.TrimSuffix(path.Base(file.Path), ".md")
		isAboutIt := name == strings.ToUpper(name) || top[0] == '.' || top == "docs" || top == "examples"
		if entry := (line{Value: literalGlob(top)}); path.Ext(file.Path) == ".md" && !isAboutIt && !slices.Contains(s.From, entry) {
			s.From = append(s.From, entry)
		}
	}
	if len(s.From) > 0 {
		d.addSource("dialect", sourcehost.Claude.Name, "")
	}
	return len(s.From) > 0
}
