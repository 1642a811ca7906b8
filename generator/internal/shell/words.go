package shell

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// Word is a program, an argument or the file of a redirection.
type Word struct {
	// Text is the word without its quotes and escapes. A variable in it is written ${NAME}, less any default.
	Text string
	// IsProgram marks the first word of a command.
	IsProgram bool
	// Source is the word as the script has it.
	Source string
}

// ReplaceWords returns a script with each word replaced by the shell code that change gives for it.
// It also goes through the scripts that this one hands to another shell, as with sh -c.
func ReplaceWords(script string, change func(Word) string) string {
	file := parse(script)
	if file == nil {
		return script
	}
	var edits []edit
	replace := func(word *syntax.Word, isProgram bool) {
		source := script[start(word):end(word)]
		text := unquote(script, word, func(part syntax.WordPart) string {
			if name, ok := variableOf(part); ok {
				return "${" + name + "}"
			}
			return script[start(part):end(part)]
		})
		if changed := change(Word{Text: text, IsProgram: isProgram, Source: source}); changed != source {
			edits = append(edits, edit{start(word), end(word), changed})
		}
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Redirect:
			if node.Op != syntax.Hdoc && node.Op != syntax.DashHdoc {
				replace(node.Word, false)
			}
		case *syntax.CallExpr:
			inner := innerScript(node)
			for i, word := range node.Args {
				if word != inner {
					replace(word, i == 0)
				} else if changed, ok := rewriteInner(script, word, nil, func(text string) string { return ReplaceWords(text, change) }); ok {
					edits = append(edits, changed)
				}
			}
		}
		return true
	})
	return apply(script, edits)
}

var plainWord = regexp.MustCompile(`^[\w@%+:,./-]+$`)

// Quote returns shell code for one word with exactly this text.
func Quote(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return singleQuoted(text)
}

func singleQuoted(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// variableOf names the variable whose value a part gives whenever that variable is set.
func variableOf(part syntax.WordPart) (name string, ok bool) {
	expansion, ok := part.(*syntax.ParamExp)
	if !ok || expansion.Param == nil || expansion.Excl || expansion.Length ||
		expansion.Index != nil || expansion.Slice != nil || expansion.Repl != nil {
		return "", false
	}
	ifUnset := []syntax.ParExpOperator{syntax.DefaultUnset, syntax.DefaultUnsetOrNull, syntax.ErrorUnset, syntax.ErrorUnsetOrNull}
	return expansion.Param.Value, expansion.Exp == nil || slices.Contains(ifUnset, expansion.Exp.Op)
}

var escapes = map[Quoting]*regexp.Regexp{
	Bare:         regexp.MustCompile(`\\(?:\n|(.))`),
	DoubleQuotes: regexp.MustCompile("\\\\(?:\\n|([\\\\\"$`]))"),
}

// unquote returns the text of a word. What the shell would expand is left to expand.
func unquote(script string, word *syntax.Word, expand func(syntax.WordPart) string) string {
	var text strings.Builder
	var add func(parts []syntax.WordPart, quoting Quoting)
	add = func(parts []syntax.WordPart, quoting Quoting) {
		for _, part := range parts {
			source := script[start(part):end(part)]
			if double, ok := part.(*syntax.DblQuoted); ok {
				add(double.Parts, DoubleQuotes)
			} else if single, ok := part.(*syntax.SglQuoted); ok && !single.Dollar {
				text.WriteString(strings.Trim(source, "'"))
			} else if _, ok := part.(*syntax.Lit); ok {
				text.WriteString(escapes[quoting].ReplaceAllString(source, "$1"))
			} else {
				text.WriteString(expand(part))
			}
		}
	}
	add(word.Parts, Bare)
	return text.String()
}

var commandFlag = regexp.MustCompile(`^-[a-z]*c[a-z]*$`)

// innerScript returns the word that a command has a shell read again, or nil.
func innerScript(call *syntax.CallExpr) *syntax.Word {
	args := call.Args
	for len(args) > 0 && slices.Contains([]string{"env", "exec", "command", "nohup"}, path.Base(args[0].Lit())) {
		args = args[1:]
	}
	if len(args) == 2 && args[0].Lit() == "eval" {
		return args[1]
	}
	if len(args) < 3 || !slices.Contains([]string{"sh", "bash", "dash", "zsh"}, path.Base(args[0].Lit())) {
		return nil
	}
	for i := 1; i < len(args)-1 && args[i].Lit() != "" && !strings.ContainsAny(args[i].Lit(), "./"); i++ {
		if commandFlag.MatchString(args[i].Lit()) {
			return args[i+1]
		}
	}
	return nil
}

// gap is a placeholder, in an inner script, for something that the outer shell expands. No script holds a zero byte.
const gap = "\x00"

// rewriteInner changes the script that a word holds. The inherited variables are left for the inner shell
// to expand, as it would otherwise read their values as code.
func rewriteInner(script string, word *syntax.Word, inherited []string, rewrite func(string) string) (edit, bool) {
	var expanded []string
	before := unquote(script, word, func(part syntax.WordPart) string {
		if name, ok := variableOf(part); ok && slices.Contains(inherited, name) {
			return "${" + name + "}"
		}
		source := script[start(part):end(part)]
		if _, isQuoted := part.(*syntax.SglQuoted); !isQuoted {
			source = `"` + source + `"`
		}
		expanded = append(expanded, source)
		return gap
	})
	after := rewrite(before)
	pieces := strings.Split(after, gap)
	holdsInherited := slices.ContainsFunc(inherited, func(name string) bool { return strings.Contains(before, "${"+name+"}") })
	if after == before && !holdsInherited || len(pieces) != len(expanded)+1 {
		return edit{}, false
	}
	var text strings.Builder
	for i, source := range append(expanded, "") {
		text.WriteString(singleQuoted(pieces[i]) + source)
	}
	return edit{start(word), end(word), text.String()}, true
}

type edit struct {
	start, end int
	text       string
}

// apply makes the edits. Of two that overlap, it makes the one that starts first.
func apply(script string, edits []edit) string {
	slices.SortStableFunc(edits, func(a, b edit) int { return a.start - b.start })
	var out strings.Builder
	from := 0
	for _, e := range edits {
		if e.start >= from {
			out.WriteString(script[from:e.start] + e.text)
			from = e.end
		}
	}
	return out.String() + script[from:]
}
