package shell

import (
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// QuoteVariables makes the value of each named environment variable arrive whole, whatever it holds.
//
// Source hosts paste the value of ${NAME} in before the shell reads the script, so authors also write it
// where a shell expands nothing: between single quotes, and in a literal heredoc. It is expanded there too.
func QuoteVariables(script string, names []string) string {
	file := parse(script)
	if file == nil || len(names) == 0 {
		return script
	}
	q := &quoter{
		script: script, names: names, paths: slices.Clone(names),
		pasted: regexp.MustCompile(`\$\{(?:` + strings.Join(names, "|") + `)(?::?-[^{}'"\\$` + "`" + `]*)?\}`),
	}
	walk(file, Bare, q.visit)
	return apply(script, q.edits)
}

type quoter struct {
	script string
	// paths are the names, and the variables that the script has set from them.
	names, paths []string
	pasted       *regexp.Regexp
	edits        []edit
}

func (q *quoter) visit(node syntax.Node, quoting Quoting) bool {
	switch node := node.(type) {
	case *syntax.Assign:
		if node.Name != nil && node.Value != nil && q.isOnePath(node.Value) {
			q.paths = append(q.paths, node.Name.Value)
		}
	case *syntax.CallExpr:
		if word := innerScript(node); word != nil {
			if changed, ok := rewriteInner(q.script, word, q.names, func(text string) string { return QuoteVariables(text, q.names) }); ok {
				q.edits = append(q.edits, changed)
			}
		}
	case *syntax.ParamExp:
		if quoting == Bare && node.Param != nil && slices.Contains(q.paths, node.Param.Value) {
			q.replace(node, `"`+q.source(node)+`"`)
			return false
		}
	case *syntax.SglQuoted:
		reopen := "'"
		if node.Dollar {
			reopen = "$'"
		}
		q.replace(node, q.pasted.ReplaceAllStringFunc(q.source(node), func(variable string) string { return `'"` + variable + `"` + reopen }))
	case *syntax.Redirect:
		if node.Hdoc != nil && heredocQuoting(node) == LiteralHeredoc {
			q.expandInHeredoc(node)
		}
	}
	return true
}

func (q *quoter) source(node syntax.Node) string { return q.script[start(node):end(node)] }

func (q *quoter) replace(node syntax.Node, text string) {
	q.edits = append(q.edits, edit{start(node), end(node), text})
}

// isOnePath reports whether a value starts with one of the paths and has no space. With a space, its author may want it
// split into words.
func (q *quoter) isOnePath(value *syntax.Word) bool {
	text := unquote(q.script, value, func(part syntax.WordPart) string {
		if name, ok := variableOf(part); ok && slices.Contains(q.paths, name) {
			return gap
		}
		return " "
	})
	return strings.HasPrefix(text, gap) && !strings.ContainsAny(text, " \t\n*?")
}

var (
	plainDelimiter = regexp.MustCompile(`^\w+$`)
	heredocEscapes = strings.NewReplacer(`\`, `\\`, "$", `\$`, "`", "\\`")
)

// expandInHeredoc turns a literal heredoc into one that expands the pasted variables and nothing else.
func (q *quoter) expandInHeredoc(redirect *syntax.Redirect) {
	body := q.source(redirect.Hdoc)
	variables := q.pasted.FindAllString(body, -1)
	delimiter := unquote(q.script, redirect.Word, func(syntax.WordPart) string { return gap })
	if variables == nil || !plainDelimiter.MatchString(delimiter) {
		return
	}
	var text strings.Builder
	variables = append(variables, "")
	for i, literal := range q.pasted.Split(body, -1) {
		text.WriteString(heredocEscapes.Replace(literal) + variables[i])
	}
	q.replace(redirect.Word, delimiter)
	q.replace(redirect.Hdoc, text.String())
}
