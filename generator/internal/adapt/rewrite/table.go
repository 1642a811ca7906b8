package rewrite

import (
	"maps"
	"slices"
	"strings"
)

// Entry is what a word stands for, by field. The field "" is its plain replacement.
type Entry map[string]string

// Table is a list of words that a pattern can match with one variable.
type Table struct {
	entries map[string]Entry
	// lengths holds, for each first byte, the lengths of the words that start with it, longest first.
	lengths [256][]int
}

// NewTable indexes entries by word. The empty word is left out.
func NewTable(entries map[string]Entry) *Table {
	table := &Table{entries: maps.Clone(entries)}
	delete(table.entries, "")
	for word := range table.entries {
		if lengths := &table.lengths[word[0]]; !slices.Contains(*lengths, len(word)) {
			*lengths = append(*lengths, len(word))
		}
	}
	for _, lengths := range table.lengths {
		slices.Sort(lengths)
		slices.Reverse(lengths)
	}
	return table
}

// Words lists the words, each before any word that is its prefix.
func (t *Table) Words() []string {
	words := slices.Sorted(maps.Keys(t.entries))
	slices.Reverse(words)
	return words
}

// Entry returns what a word stands for, or nil.
func (t *Table) Entry(word string) Entry { return t.entries[word] }

// withoutPrefix returns the table of the words that start with prefix, with that prefix cut off.
func (t *Table) withoutPrefix(prefix string) *Table {
	entries := map[string]Entry{}
	for word, entry := range t.entries {
		if short, ok := strings.CutPrefix(word, prefix); ok {
			entries[short] = entry
		}
	}
	return NewTable(entries)
}

// prefixesOf yields the words that text starts with, longest first.
func (t *Table) prefixesOf(text string) func(yield func(string, Entry) bool) {
	return func(yield func(string, Entry) bool) {
		if text == "" {
			return
		}
		for _, length := range t.lengths[text[0]] {
			if length > len(text) {
				continue
			}
			if entry, ok := t.entries[text[:length]]; ok && !yield(text[:length], entry) {
				return
			}
		}
	}
}
