package rewrite

import (
	"bytes"
	"iter"
	"maps"
	"math"
	"slices"

	"dshgen/generator/internal/markdown"
)

// longestTrigger bounds the depth of the trie, and so the work at each byte of a text. A trigger is literal text that
// every match of a pattern contains.
const longestTrigger = 32

// Index finds the matches of many patterns with one scan, so that a pattern costs nothing where
// none of its literal text occurs. It is safe for concurrent use.
type Index struct {
	patterns []*Pattern
	// root is a trie of the patterns' triggers, with case and runs of white space folded.
	root node
	// openings is a prefilter: a bit is set for the buckets of the first three bytes of each trigger. Most of a text
	// fails this test, and never enters the trie.
	openings [64][64]uint64
	// untriggered lists the patterns that have no trigger, and so run on every text.
	untriggered []int
}

type node struct {
	edges    []byte
	children []*node
	patterns []int
}

// NewIndex indexes patterns, which are known from then on by their place in the list.
func NewIndex(patterns []*Pattern) *Index {
	index := &Index{patterns: patterns}
	for i, pattern := range patterns {
		switch {
		case pattern.never:
		case pattern.triggers == nil:
			index.untriggered = append(index.untriggered, i)
		default:
			for _, trigger := range pattern.triggers {
				index.add(trigger, i)
			}
		}
	}
	return index
}

func fold(c byte) byte {
	switch {
	case c >= 'A' && c <= 'Z':
		return c | 0x20
	case c == '\t' || c == '\n':
		return ' '
	}
	return c
}

// bucket sorts folded bytes into 64 groups, with the letters apart from space, digits and most punctuation.
func bucket(c byte) byte {
	if lower := c | 0x20; lower >= 'a' && lower <= 'z' {
		return lower % 32
	}
	return 32 + fold(c)%32
}

// buckets is bucket for every byte, as the scan asks it of each byte of each text.
var buckets = func() (table [256]byte) {
	for c := range table {
		table[c] = bucket(byte(c))
	}
	return table
}()

// advance returns the offset of the next folded byte.
func advance(text string, at int) int {
	if isBlank(text[at]) {
		return at + gapLength(text[at:])
	}
	return at + 1
}

func (ix *Index) add(trigger string, pattern int) {
	current := &ix.root
	for at, depth := 0, 0; at < len(trigger) && depth < longestTrigger; at, depth = advance(trigger, at), depth+1 {
		edge := fold(trigger[at])
		i := bytes.IndexByte(current.edges, edge)
		if i < 0 {
			i = len(current.edges)
			current.edges, current.children = append(current.edges, edge), append(current.children, &node{})
		}
		current = current.children[i]
	}
	if n := len(current.patterns); n == 0 || current.patterns[n-1] != pattern {
		current.patterns = append(current.patterns, pattern)
	}
	ix.open(trigger)
}

// open adds a trigger's first three bytes to the prefilter. Any byte can follow the trigger's end, or a blank, which
// may match several.
func (ix *Index) open(trigger string) {
	seconds := &ix.openings[bucket(trigger[0])]
	switch {
	case len(trigger) == 1 || isBlank(trigger[0]):
		for second := range seconds {
			seconds[second] = math.MaxUint64
		}
	case len(trigger) == 2 || isBlank(trigger[1]):
		seconds[bucket(trigger[1])] = math.MaxUint64
	default:
		seconds[bucket(trigger[1])] |= 1 << bucket(trigger[2])
	}
}

// nextOpening returns the first offset, from the given one on, that passes the prefilter. The last two bytes always do.
func (ix *Index) nextOpening(text string, from int) int {
	if from+2 >= len(text) {
		return from
	}
	first, second := buckets[text[from]], buckets[text[from+1]]
	for i, c := range []byte(text[from+2:]) {
		third := buckets[c]
		if ix.openings[first%64][second%64]&(1<<(third%64)) != 0 {
			return from + i
		}
		first, second = second, third
	}
	return len(text) - 2
}

// scan returns the offsets of each pattern's triggers.
func (ix *Index) scan(text string) map[int][]int {
	hits := map[int][]int{}
	for start := ix.nextOpening(text, 0); start < len(text); start = ix.nextOpening(text, start+1) {
		current := &ix.root
		for at := start; at < len(text); at = advance(text, at) {
			i := bytes.IndexByte(current.edges, fold(text[at]))
			if i < 0 {
				break
			}
			current = current.children[i]
			for _, pattern := range current.patterns {
				hits[pattern] = append(hits[pattern], start)
			}
		}
	}
	for _, pattern := range ix.untriggered {
		hits[pattern] = []int{0}
	}
	return hits
}

// Matches yields the matches of the patterns that apply, in order of pattern and then of place.
func (ix *Index) Matches(layout *markdown.Layout, applies func(pattern int) bool) iter.Seq2[int, Match] {
	return func(yield func(int, Match) bool) {
		hits := ix.scan(layout.Text)
		for _, pattern := range slices.Sorted(maps.Keys(hits)) {
			if !applies(pattern) {
				continue
			}
			for _, match := range ix.patterns[pattern].matches(layout, hits[pattern]) {
				if !yield(pattern, match) {
					return
				}
			}
		}
	}
}
