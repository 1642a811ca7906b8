package spec

import (
	"fmt"
	"strings"

	"dshgen/generator/internal/diag"
)

// index knows where each key and value of a file stands.
type index struct {
	lines  *diag.Lines
	places map[string]diag.Pos
}

// keyMark is the suffix of a key's entry in the index, which distinguishes it from the entry of its value.
const keyMark = "\x00:"

func indexKey(path []any) string {
	var key strings.Builder
	for _, step := range path {
		fmt.Fprintf(&key, "\x00%v", step)
	}
	return key.String()
}

func (s *Spec) place(path []any, mark string) diag.Pos {
	for ; len(path) > 0; path, mark = path[:len(path)-1], keyMark {
		if at, ok := s.places[indexKey(path)+mark]; ok {
			return at
		}
		if at, ok := s.places[indexKey(path)]; ok {
			return at
		}
	}
	return diag.Pos{File: s.places[""].File}
}

// LineOf returns the place of a line, counted from 1, of a text value.
// Only a literal block keeps its lines; for any other text it is the value's own place.
func (s *Spec) LineOf(line int, path ...any) diag.Pos {
	at := s.ValueAt(path...)
	if runes := []rune(at.Text); at.Column < 1 || at.Column > len(runes) || runes[at.Column-1] != '|' {
		return at
	}
	at = s.lines.At(at.Line+line, 0)
	at.Column = len(at.Text) - len(strings.TrimLeft(at.Text, " ")) + 1
	return at
}
