package ruleset

import (
	"fmt"
	"path"
	"slices"
	"strconv"

	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/adapt/rewrite"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/reference"
)

// generalVariables can stand in any replacement. The last three work on the match's first group.
func generalVariables() []string {
	return []string{"root", "dir", "python", "input", "port", "tool-prefix", "root-variable", "open", "word", "position", "resolved"}
}

// builtinVariables are for gen's own sets, and no part of the spec's format.
var builtinVariables = map[string]string{
	"gen-workspace": mark.Workspace, "gen-data": mark.Data, "gen-session": mark.Session, "gen-effort": mark.Effort,
	"gen-shell-line": mark.ShellLine, "gen-mention": mark.Mention,
}

// moduleFolder is the skill's folder that has the Python module which the group "module" names. It too is for gen's own sets.
const moduleFolder = "gen-module-folder"

func (b *Book) checkVariable(variable rewrite.Variable, captures []string) (problem, hint string) {
	name := variable.Name
	fields := []string{"found"}
	switch name {
	case "skill", "command", "agent", "document", "slash":
		fields = append(fields, "path", "dir")
	}
	known := append(generalVariables(), captures...)
	switch {
	case builtinVariables[name] != "", name == moduleFolder:
	case !slices.Contains(known, name) && b.tables[name] != nil:
		return fmt.Sprintf("<<%s>> has no value here, as no pattern matches one", name), "use it in the rule's pattern too, or write the name itself"
	case !slices.Contains(known, name):
		return fmt.Sprintf("there is no variable <<%s>>", name), diag.Suggest(name, known) + " (<<open>> gives a literal <<)"
	case variable.Field != "" && (b.tables[name] == nil || !slices.Contains(fields, variable.Field)):
		return fmt.Sprintf("<<%s>> has no field %q", name, variable.Field), "a table's word has .found, and a document's name also .path and .dir"
	case (name == "word" || name == "position" || name == "resolved") && !slices.Contains(captures, "1"):
		return fmt.Sprintf("<<%s>> works on a regex's first group, and there is none", name), "put that part of the regex in parentheses"
	}
	return "", ""
}

// value gives a variable's text. Where it has none, the rule does not apply.
func (b *Book) value(variable rewrite.Variable, subject Subject, match rewrite.Match) (string, bool) {
	if value, ok := match.Value(variable); ok {
		return value, true
	}
	port := b.port.Spec
	if value, ok := builtinVariables[variable.Name]; ok {
		if isForModel := subject.Kind == File || subject.Description; isForModel && value != mark.Mention && value != mark.ShellLine {
			value = mark.ForDisk(value, port.RootVariable())
		}
		return value, true
	}
	group, _ := match.Value(rewrite.Variable{Name: "1"})
	switch variable.Name {
	case "root":
		return mark.Payload, true
	case "dir":
		return mark.Path(subject.Dir), true
	case "python":
		if port.Python.On {
			return mark.Package + "/" + port.PythonWrapper(), true
		}
		return "python3", true
	case "port":
		return port.Name, true
	case "tool-prefix":
		return port.Identifier(), true
	case "root-variable":
		return port.RootVariable(), true
	case "input":
		if subject.takesInput() {
			return mark.Input, true
		}
		return "<arguments>", true
	case "word":
		return word(group, 0, "ARGUMENTS[%d]", subject)
	case "position":
		if port.Adapt.Positional == "from-0" {
			return word(group, 0, "%d", subject)
		}
		return word(group, 1, "%d", subject)
	case moduleFolder:
		module, _ := match.Value(rewrite.Variable{Name: "module"})
		_, base, ok := reference.ResolveModule(b.port.Payload, module, subject.Bases()...)
		return mark.Path(base), ok && base != ""
	case "resolved":
		_, base, ok := reference.Resolve(b.port.Payload, group, subject.Bases()...)
		return mark.Path(path.Join(base, group)), ok
	}
	// A table that stands in an optional part of the pattern.
	return "", true
}

// takesInput reports whether the input is filled in. Elsewhere the model does it.
func (s Subject) takesInput() bool {
	return s.Kind == dialect.Command || s.Kind == dialect.Skill && !s.Description
}

// word gives a word of the input. spelling is the format in which upstream writes its number.
func word(digits string, first int, spelling string, subject Subject) (string, bool) {
	number, err := strconv.Atoi(digits)
	if err != nil || number < first {
		return "", false
	}
	if subject.takesInput() {
		return mark.Word(number-first, fmt.Sprintf(spelling, number)), true
	}
	return fmt.Sprintf("<argument %d>", number-first+1), true
}

// Bases lists the folders that the subject's references may be relative to, the likeliest first.
func (s Subject) Bases() []string {
	above := slices.DeleteFunc(reference.Bases(s.Path), func(base string) bool { return base == s.Dir })
	return append([]string{s.Dir}, above...)
}
