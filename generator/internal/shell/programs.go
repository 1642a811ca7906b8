package shell

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// Mention is a name in a script.
type Mention struct {
	Name   string
	Offset int
}

// Outline is what a script takes from its surroundings, and what it brings itself.
type Outline struct {
	// Commands are the literal first words of its commands, builtins and functions among them.
	Commands []Mention
	// Variables are those that it reads.
	Variables []Mention
	// Own holds the functions and variables that it defines, and the programs that it looks for before it runs them.
	Own []string
}

// OutlineOf reads a script. One that cannot be parsed has an empty outline.
func OutlineOf(script string) (outline Outline) {
	file := parse(script)
	if file == nil {
		return outline
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.FuncDecl:
			if node.Name != nil {
				outline.Own = append(outline.Own, node.Name.Value)
			}
		case *syntax.Assign:
			// A variable that is set from itself, as in KEY=${KEY:-x}, still comes from outside.
			if node.Name != nil && (node.Value == nil || !strings.Contains(script[start(node.Value):end(node.Value)], node.Name.Value)) {
				outline.Own = append(outline.Own, node.Name.Value)
			}
		case *syntax.WordIter:
			outline.Own = append(outline.Own, node.Name.Value)
		case *syntax.ParamExp:
			if node.Param != nil {
				outline.Variables = append(outline.Variables, Mention{node.Param.Value, start(node)})
			}
		case *syntax.CallExpr:
			outline.addCall(node.Args)
		}
		return true
	})
	return outline
}

func (o *Outline) addCall(words []*syntax.Word) {
	if len(words) == 0 || words[0].Lit() == "" {
		return
	}
	name := words[0].Lit()
	switch isLookUp := name == "command" && len(words) > 1 && strings.EqualFold(words[1].Lit(), "-v"); {
	case isLookUp, slices.Contains([]string{"which", "type", "hash", "read"}, name):
		for _, word := range words[1:] {
			o.Own = append(o.Own, word.Lit())
		}
	case slices.Contains([]string{"env", "exec", "command", "nohup"}, path.Base(name)):
		o.addCall(words[1:])
	case name == "xargs":
		o.Commands = append(o.Commands, Mention{name, start(words[0])})
		o.addCall(afterOptions(words[1:]))
	case strings.Contains(name, "="):
		o.addCall(words[1:])
	default:
		o.Commands = append(o.Commands, Mention{name, start(words[0])})
	}
}

// afterOptions drops the options of xargs, with the values of those that take one.
func afterOptions(words []*syntax.Word) []*syntax.Word {
	for len(words) > 0 && strings.HasPrefix(words[0].Lit(), "-") {
		if option := words[0].Lit(); len(words) > 1 && len(option) == 2 && strings.ContainsAny(option, "adEILnPs") {
			words = words[1:]
		}
		words = words[1:]
	}
	return words
}
