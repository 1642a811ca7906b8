package shell

import (
	"sort"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// Quoting is how a shell reads the text at some place in a script.
type Quoting uint8

const (
	// Ignored is a comment, or a line that cannot be read as shell.
	Ignored Quoting = iota
	// Bare text is split at spaces.
	Bare
	DoubleQuotes
	SingleQuotes
	// Heredoc is the body of a <<END, where variables expand and quotes are plain text.
	Heredoc
	// LiteralHeredoc is the body of a <<'END', where everything is plain text.
	LiteralHeredoc
)

// Place describes one offset of a script.
type Place struct {
	Quoting Quoting
	// Statement is the offset at which the outermost statement around the place starts.
	Statement int
}

// Places describes offsets of a script, which must be in order and lie within words.
// A script that cannot be read as a whole is read one line at a time.
func Places(script string, offsets []int) []Place {
	places := make([]Place, len(offsets))
	if file := parse(script); file != nil {
		describe(file, 0, offsets, places)
		return places
	}
	lineStart, first := 0, 0
	for line := range strings.Lines(script) {
		last := sort.SearchInts(offsets, lineStart+len(line))
		if first < last {
			if file := parse(line); file != nil {
				describe(file, lineStart, offsets[first:last], places[first:last])
			}
		}
		lineStart, first = lineStart+len(line), last
	}
	return places
}

// describe fills in the places of a file that starts at the offset base.
func describe(file *syntax.File, base int, offsets []int, places []Place) {
	for _, statement := range file.Stmts {
		set := func(node syntax.Node, quoting Quoting) {
			for i := sort.SearchInts(offsets, base+start(node)); i < len(offsets) && offsets[i] < base+end(node); i++ {
				places[i] = Place{Quoting: quoting, Statement: base + start(statement)}
			}
		}
		walk(statement, Bare, func(node syntax.Node, quoting Quoting) bool {
			switch node.(type) {
			case *syntax.Lit:
				set(node, quoting)
			case *syntax.SglQuoted:
				set(node, SingleQuotes)
			}
			return true
		})
	}
}
