package spec

import (
	"fmt"
	"strings"

	"dshgen/generator/internal/diag"
)

// keyMark ends the index entry of a key, to tell it from its value's.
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
