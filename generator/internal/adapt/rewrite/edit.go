package rewrite

import (
	"slices"
	"sort"
	"strings"
)

// Edit replaces a range of the original text.
type Edit struct {
	Start, End int
	Text       string
	// By names the rule that made it.
	By string
}

// Editor collects edits to one text. Of two edits that overlap, the earlier wins.
type Editor struct {
	text    string
	claimed []bool
	edits   []Edit
}

// NewEditor starts with no edits.
func NewEditor(text string) *Editor { return &Editor{text: text} }

// Claim accepts an edit unless it overlaps an earlier one. An edit that changes nothing still reserves its text.
func (e *Editor) Claim(edit Edit) bool {
	if e.claimed == nil {
		e.claimed = make([]bool, len(e.text))
	}
	span := e.claimed[edit.Start:edit.End]
	if slices.Contains(span, true) {
		return false
	}
	for i := range span {
		span[i] = true
	}
	if edit.Text != e.text[edit.Start:edit.End] {
		e.edits = append(e.edits, edit)
	}
	return true
}

// Edited is a text after its edits.
type Edited struct {
	Text string
	// Edits are in order of place.
	Edits []Edit
	// starts holds where the text of each edit starts in Text.
	starts []int
}

// Apply makes all edits at once, so that no replacement is ever matched again.
func (e *Editor) Apply() Edited {
	if len(e.edits) == 0 {
		return Edited{Text: e.text}
	}
	slices.SortStableFunc(e.edits, func(a, b Edit) int { return a.Start - b.Start })
	edited := Edited{Edits: e.edits, starts: make([]int, len(e.edits))}
	var out strings.Builder
	out.Grow(len(e.text) + len(e.text)/8)
	from := 0
	for i, edit := range e.edits {
		out.WriteString(e.text[from:edit.Start])
		edited.starts[i] = out.Len()
		out.WriteString(edit.Text)
		from = edit.End
	}
	out.WriteString(e.text[from:])
	edited.Text = out.String()
	return edited
}

// Origin returns the offset in the original text of one in the edited text. All of a replacement
// comes from the start of what it replaced; inside is then the offset within it, and otherwise -1.
func (e Edited) Origin(offset int) (original, inside int) {
	i := sort.SearchInts(e.starts, offset+1) - 1
	if i < 0 {
		return offset, -1
	}
	edit := e.Edits[i]
	if past := offset - e.starts[i] - len(edit.Text); past >= 0 {
		return edit.End + past, -1
	}
	return edit.Start, offset - e.starts[i]
}
