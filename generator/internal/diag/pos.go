package diag

import (
	"fmt"
	"sort"
	"strings"
	"unicode/utf8"
)

// Pos is a place in a file. Line and Column count from 1, columns in characters; 0 is unknown.
type Pos struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
	// Text is the line itself.
	Text string `json:"text,omitempty"`
}

// Location gives file:line:column, leaving out what is unknown.
func (p Pos) Location() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	default:
		return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
	}
}

// Lines finds places in one file's text.
type Lines struct {
	file, text string
	starts     []int
}

// NewLines indexes text, which diagnostics will call file.
func NewLines(file, text string) *Lines {
	starts := []int{0}
	for i := range len(text) {
		if text[i] == '\n' {
			starts = append(starts, i+1)
		}
	}
	return &Lines{file: file, text: text, starts: starts}
}

// Offset returns the place of a byte offset.
func (l *Lines) Offset(offset int) Pos {
	offset = min(max(offset, 0), len(l.text))
	line := sort.SearchInts(l.starts, offset+1)
	return l.At(line, utf8.RuneCountInString(l.text[l.starts[line-1]:offset])+1)
}

// At returns the place of a line and column.
func (l *Lines) At(line, column int) Pos {
	at := Pos{File: l.file, Line: line, Column: column}
	if line < 1 || line > len(l.starts) {
		return at
	}
	end := len(l.text)
	if line < len(l.starts) {
		end = l.starts[line]
	}
	at.Text = strings.TrimRight(l.text[l.starts[line-1]:end], "\r\n")
	return at
}
