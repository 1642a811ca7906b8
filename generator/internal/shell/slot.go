package shell

import (
	"path"
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// Span is a range of a script.
type Span struct{ Start, End int }

// Slot says how text must be written at some place in a script, for the shell to take it as text.
// The values are the quotings of templates/runtime/host/quote.ts.
type Slot string

const (
	// SlotArgument is a whole argument of a command, and SlotWord any other place outside quotes.
	SlotArgument       Slot = "args"
	SlotWord           Slot = "arg"
	SlotDoubleQuotes   Slot = "dq"
	SlotSingleQuotes   Slot = "sq"
	SlotHeredoc        Slot = "doc"
	SlotLiteralHeredoc Slot = "rawdoc"
	// SlotPlain is a place where no quoting is safe, such as arithmetic. Only text without special characters may go there.
	SlotPlain Slot = "plain"
)

// Slots describes spans of a script, each of which must be made of letters.
func Slots(script string, spans []Span) []Slot {
	slots := slices.Repeat([]Slot{SlotPlain}, len(spans))
	file := parseExactly(script)
	if file == nil {
		return slots
	}
	set := func(node syntax.Node, slot Slot) {
		for i, span := range spans {
			// After one of these, the text's first character or its quote would become syntax.
			joins := span.Start > 0 && (script[span.Start-1] == '$' || script[span.Start-1] == '\\')
			if start(node) <= span.Start && span.End <= end(node) && !joins {
				slots[i] = slot
			}
		}
	}
	byQuoting := map[Quoting]Slot{Bare: SlotWord, DoubleQuotes: SlotDoubleQuotes, Heredoc: SlotHeredoc, LiteralHeredoc: SlotLiteralHeredoc}
	arguments := map[Span]bool{}
	walk(file, Bare, func(node syntax.Node, quoting Quoting) bool {
		switch node := node.(type) {
		case *syntax.CallExpr:
			for _, argument := range node.Args[min(1, len(node.Args)):] {
				arguments[Span{start(argument), end(argument)}] = true
			}
		case *syntax.Lit:
			set(node, byQuoting[quoting])
		case *syntax.SglQuoted:
			set(node, SlotSingleQuotes)
		}
		if readsAgain(node) {
			set(node, SlotPlain)
			return false
		}
		return true
	})
	for i, span := range spans {
		if slots[i] == SlotWord && arguments[span] {
			slots[i] = SlotArgument
		}
	}
	return slots
}

// readsAgain reports whether bash evaluates the text inside a node, or unquotes it by other rules.
func readsAgain(node syntax.Node) bool {
	switch node := node.(type) {
	case *syntax.ArithmExp, *syntax.ArithmCmd, *syntax.LetClause, *syntax.CStyleLoop, *syntax.ParamExp, *syntax.ArrayExpr, *syntax.ExtGlob:
		return true
	case *syntax.Assign:
		return node.Index != nil
	case *syntax.CmdSubst:
		return node.Backquotes
	case *syntax.SglQuoted:
		return node.Dollar
	case *syntax.UnaryTest:
		return node.Op == syntax.TsVarSet
	case *syntax.BinaryTest:
		return slices.Contains([]syntax.BinTestOperator{syntax.TsEql, syntax.TsNeq, syntax.TsLeq, syntax.TsGeq, syntax.TsLss, syntax.TsGtr}, node.Op)
	}
	return false
}

// EndsInSearch reports whether a script's exit code is that of a search or a comparison, for which 1 means "no match"
// and not an error.
func EndsInSearch(script string) bool {
	file := parseExactly(script)
	if file == nil || len(file.Stmts) == 0 {
		return false
	}
	last := file.Stmts[len(file.Stmts)-1].Cmd
	for chain, ok := last.(*syntax.BinaryCmd); ok; chain, ok = last.(*syntax.BinaryCmd) {
		last = chain.Y.Cmd
	}
	call, ok := last.(*syntax.CallExpr)
	if !ok || len(call.Args) == 0 {
		return false
	}
	program := path.Base(call.Args[0].Lit())
	if program == "git" && len(call.Args) > 1 {
		program = call.Args[1].Lit()
	}
	return slices.Contains([]string{"grep", "egrep", "fgrep", "rg", "find", "diff", "test", "["}, program)
}

// Functions returns the bodies of the functions that a script defines.
func Functions(script string) (bodies []Span) {
	if file := parse(script); file != nil {
		syntax.Walk(file, func(node syntax.Node) bool {
			if function, ok := node.(*syntax.FuncDecl); ok {
				bodies = append(bodies, Span{start(function), end(function)})
			}
			return true
		})
	}
	return bodies
}
