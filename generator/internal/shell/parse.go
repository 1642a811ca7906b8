// Package shell reads shell code with a real parser, so that a path can be put into it safely.
package shell

import (
	"bytes"
	"errors"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

const (
	// longestScript bounds the parser's recursion, which grows with the nesting of its input.
	longestScript = 64 << 10
	// mostRepairs bounds how often one script is parsed again.
	mostRepairs = 32
)

// parse reads a script as bash does, and returns nil if it cannot.
//
// Examples in documents are often not quite shell: they hold a <placeholder>, an (aside) or half a loop.
// Each byte that the parser stops at is read as a letter instead, which keeps every offset as it is.
func parse(script string) *syntax.File { return parseRepairing(script, mostRepairs) }

// parseExactly is like parse, but repairs nothing, as the script will be run.
func parseExactly(script string) *syntax.File { return parseRepairing(script, 0) }

func parseRepairing(script string, repairs int) *syntax.File {
	if len(script) > longestScript {
		return nil
	}
	source := []byte(script)
	for i, c := range source {
		// The parser drops or refuses some of these, and none of them is syntax.
		if c >= 0x7F || c < ' ' && c != '\n' && c != '\t' {
			source[i] = '_'
		}
	}
	parser := syntax.NewParser(syntax.KeepComments(true))
	for range repairs + 1 {
		file, err := parser.Parse(bytes.NewReader(source), "")
		if err == nil {
			return file
		}
		at := errorOffset(err)
		if at >= len(source) || source[at] == '_' {
			break
		}
		source[at] = '_'
	}
	return nil
}

func errorOffset(err error) int {
	if otherShell, ok := errors.AsType[syntax.LangError](err); ok {
		return int(otherShell.Pos.Offset())
	}
	invalid, _ := errors.AsType[syntax.ParseError](err)
	return int(invalid.Pos.Offset())
}

func start(node syntax.Node) int { return int(node.Pos().Offset()) }
func end(node syntax.Node) int   { return int(node.End().Offset()) }

// walk visits every node, with the quoting in which it stands. It skips the children of a node for which visit returns false.
func walk(root syntax.Node, quoting Quoting, visit func(syntax.Node, Quoting) bool) {
	if !visit(root, quoting) {
		return
	}
	inside := quoting
	switch root.(type) {
	case *syntax.DblQuoted:
		inside = DoubleQuotes
	case *syntax.CmdSubst, *syntax.ProcSubst:
		inside = Bare
	}
	syntax.Walk(root, func(node syntax.Node) bool {
		switch redirect, _ := root.(*syntax.Redirect); {
		case node == root:
			return true
		case node == nil:
		case redirect != nil && node == redirect.Hdoc:
			walk(node, heredocQuoting(redirect), visit)
		default:
			walk(node, inside, visit)
		}
		return false
	})
}

// heredocQuoting depends on the delimiter: any quote or backslash in it turns expansion off.
func heredocQuoting(redirect *syntax.Redirect) Quoting {
	if delimiter := redirect.Word.Lit(); delimiter == "" || strings.Contains(delimiter, `\`) {
		return LiteralHeredoc
	}
	return Heredoc
}
