package diag

import (
	"fmt"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
)

// Pos is a position in a file. Line and Column count from 1, columns in characters; 0 is unknown.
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
	// characters holds the number of characters before each block of the text. Only a long line needs it.
	characters func() []int
}

// blockBytes is the most text that is read to find a column, so that many places on one long line stay cheap.
const blockBytes = 1024

// NewLines indexes text, which diagnostics will call file.
func NewLines(file, text string) *Lines {
	starts := []int{0}
	for i := range len(text) {
		if text[i] == '\n' {
			starts = append(starts, i+1)
		}
	}
	return &Lines{file: file, text: text, starts: starts, characters: sync.OnceValue(func() []int {
		counts := []int{0}
		for end := blockBytes; end <= len(text); end += blockBytes {
			counts = append(counts, counts[len(counts)-1]+countCharacters(text[end-blockBytes:end]))
		}
		return counts
	})}
}

// Offset returns the place of a byte offset.
func (l *Lines) Offset(offset int) Pos {
	offset = min(max(offset, 0), len(l.text))
	line := sort.SearchInts(l.starts, offset+1)
	start := l.starts[line-1]
	if offset-start <= blockBytes {
		return l.At(line, countCharacters(l.text[start:offset])+1)
	}
	return l.At(line, l.charactersBefore(offset)-l.charactersBefore(start)+1)
}

func (l *Lines) charactersBefore(offset int) int {
	return l.characters()[offset/blockBytes] + countCharacters(l.text[offset-offset%blockBytes:offset])
}

// countCharacters counts the bytes that start a character, so that text may start or end inside one.
func countCharacters(text string) (count int) {
	for i := range len(text) {
		if utf8.RuneStart(text[i]) {
			count++
		}
	}
	return count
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
