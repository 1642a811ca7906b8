package ruleset

import (
	"maps"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/adapt/rewrite"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
)

type entries = map[string]rewrite.Entry

// tables returns the port's own names, and the sets' tables. Sets that use one name share a table,
// in which the earlier set's word wins.
func (c *compiler) tables() map[string]*rewrite.Table {
	all := portTables(c.book.port.Inventory)
	reserved := append(slices.Collect(maps.Keys(all)), generalVariables()...)
	for _, set := range c.book.Sets {
		for _, table := range set.Tables {
			if slices.Contains(reserved, table.Key) {
				c.problems.Add(diag.Errorf(diag.AdaptTable, table.At, "<<%s>> already has a meaning", table.Key).WithHint("give the table another name"))
				continue
			}
			if all[table.Key] == nil {
				all[table.Key] = entries{}
			}
			for _, word := range table.Value {
				value := strings.ReplaceAll(word.Value, mark.Lead, "")
				if table.Key == "model" && !set.Own {
					value = servedModel(value, c.book.port.Line)
				}
				addWord(all[table.Key], word.Key, rewrite.Entry{"": value})
			}
		}
	}
	tables := map[string]*rewrite.Table{}
	for name, words := range all {
		tables[name] = rewrite.NewTable(words)
	}
	return tables
}

// servedModel returns name if the DSH line lists that model, and otherwise the line's default model.
func servedModel(name string, line *dsh.Line) string {
	if slices.Contains(line.Models, name) {
		return name
	}
	return line.DefaultModel
}

func addWord(table entries, word string, entry rewrite.Entry) {
	if _, taken := table[word]; !taken {
		table[word] = entry
	}
}

func portTables(inventory *dialect.Inventory) map[string]entries {
	tables := map[string]entries{"plugin": {}, "server": {}}
	tables["plugin"][inventory.Plugin.Name] = rewrite.Entry{"": inventory.Plugin.Name}
	for _, server := range inventory.Servers {
		tables["server"][server.Upstream] = rewrite.Entry{"": server.Name}
		addWord(tables["server"], dialect.InToolName(server.Upstream), rewrite.Entry{"": server.Name})
		addWord(tables["server"], server.Name, rewrite.Entry{"": server.Name})
	}
	// Where kinds share a name, a bare name means the skill, and a name after a slash the command.
	for name, kinds := range map[string][]dialect.Kind{
		"skill": {dialect.Skill}, "command": {dialect.Command}, "agent": {dialect.Agent},
		"document": {dialect.Skill, dialect.Agent, dialect.Command}, "slash": {dialect.Command, dialect.Skill},
	} {
		tables[name] = entries{}
		for _, kind := range kinds {
			addDocuments(tables[name], inventory.Of(kind))
		}
	}
	return tables
}

// addDocuments adds declared names first, so that one is never hidden by another document's file name.
func addDocuments(table entries, documents []dialect.Document) {
	for _, declaredOnly := range []bool{true, false} {
		for _, document := range documents {
			entry := rewrite.Entry{"": document.Name, "path": mark.Path(document.Path), "dir": mark.Path(document.Dir)}
			if document.Scope != "" {
				addWord(table, document.ScopedName(), entry)
			}
			for i, name := range document.Upstream {
				if i == 0 || !declaredOnly {
					addWord(table, name, entry)
					addWord(table, dialect.Slug(name), entry)
				}
			}
		}
	}
}

// Names maps the upstream names that need no context to be recognised to what DSH calls them.
func (b *Book) Names() map[string]string {
	names := map[string]string{}
	add := func(table, before, after, newBefore string) {
		if words := b.tables[table]; words != nil {
			for _, word := range words.Words() {
				names[before+word+after] = newBefore + words.Entry(word)[""] + after
			}
		}
	}
	if plugin := b.port.Inventory.Plugin.Name; plugin != "" {
		add("document", plugin+":", "", "")
		add("slash", "/"+plugin+":", "", "/")
	}
	add("tool-name", "", "", "")
	for _, quote := range []string{"", "`", "'"} {
		add("tool", quote, quote+" tool", quote)
	}
	maps.DeleteFunc(names, func(from, to string) bool { return from == to })
	return names
}
