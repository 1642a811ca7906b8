package ruleset

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/spec"
)

var (
	quotedName = regexp.MustCompile("`([a-z]+(?:_[a-z]+)*)`")
	// notTools are the other words that the sets put in backticks.
	notTools = []string{"agent", "curl", "explorer", "fast", "model", "standard", "strong", "general", "header", "id", "multi_select", "options", "question", "role", "type"}
)

// namedTools lists the DSH tools, and arguments, that a set sends the model to.
func namedTools(set Set, line *dsh.Line) (names []string) {
	for _, table := range set.Tables {
		for _, word := range table.Value {
			if strings.Contains(table.Key, "tool") {
				names = append(names, word.Value)
			}
		}
	}
	var text strings.Builder
	for _, rule := range set.Rules {
		text.WriteString(*rule.Replace + "\n")
	}
	for _, note := range set.Notes {
		if suits(note, line) {
			text.WriteString(note.Text + "\n")
		}
	}
	for _, match := range quotedName.FindAllStringSubmatch(text.String(), -1) {
		names = append(names, match[1])
	}
	return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(notTools, name) })
}

func TestBuiltInSetsNameOnlyWhatEachLineHas(t *testing.T) {
	for _, line := range dsh.Lines() {
		port := &spec.Spec{Name: "kit", Adapt: spec.Adapt{Use: BuiltIn(), Positional: "from-1"}}
		book, problems := Load(Port{Spec: port, Inventory: &dialect.Inventory{}, Line: line})
		if problems != nil {
			t.Fatal(problems)
		}
		known := slices.Clone(line.DefaultTools)
		for _, arguments := range line.ToolArguments {
			known = append(known, arguments...)
		}
		for _, n := range book.notes {
			if slices.Contains(line.Tools, n.Lacking) {
				known = append(known, n.Lacking)
			}
		}
		checked := 0
		for _, set := range book.Sets {
			for _, name := range namedTools(set, line) {
				if checked++; !slices.Contains(known, name) {
					t.Errorf("set %s names %s, which DSH %s does not show by default, and no note says what to do instead", set.Name, name, line.Version)
				}
			}
		}
		if checked == 0 {
			t.Error("no set names a tool")
		}
	}
}

// The agent tool is added for the very text whose prelude sends the model to it.
func TestNotesOnSubagentsMatchWhatAddsTheTool(t *testing.T) {
	common, err := builtIn.ReadFile("sets/common.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, pattern := range []*regexp.Regexp{dialect.ModelChoice, dialect.PluginAgent} {
		if !strings.Contains(string(common), "when: '"+pattern.String()+"'") {
			t.Errorf("no note has the pattern %s", pattern)
		}
	}
}
