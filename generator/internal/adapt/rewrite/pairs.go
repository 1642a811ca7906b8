package rewrite

import (
	"regexp/syntax"
	"unicode"
)

// pairs says which bytes can be neighbours inside a match of a regex. No match crosses any other pair,
// so a search can be confined to the few bytes around a trigger and still find the same matches.
// That matters because Go's regexp spends tens of nanoseconds on each byte, and prompts have long lines.
type pairs [wide + 1]byteSet

// wide stands for every byte from DEL up, and so for all of a character outside ASCII.
const wide = 0x7F

type byteSet [2]uint64

func (s byteSet) with(r rune) byteSet {
	c := min(r, wide)
	s[c/64] |= 1 << (c % 64)
	return s
}

func (s byteSet) has(c byte) bool {
	c = min(c, wide)
	return s[c/64]&(1<<(c%64)) != 0
}

func (s byteSet) union(other byteSet) byteSet { return byteSet{s[0] | other[0], s[1] | other[1]} }

// ends describes the bytes with which a part of a regex can start and end.
type ends struct {
	first, last byteSet
	canBeEmpty  bool
}

func pairsOf(tree *syntax.Regexp) *pairs {
	p := &pairs{}
	p[wide] = p[wide].with(wide)
	p.add(tree)
	return p
}

func (p *pairs) add(tree *syntax.Regexp) ends {
	switch tree.Op {
	case syntax.OpLiteral:
		whole := ends{canBeEmpty: true}
		for _, r := range tree.Rune {
			set := byteSet{}.with(r)
			for other := unicode.SimpleFold(r); tree.Flags&syntax.FoldCase != 0 && other != r; other = unicode.SimpleFold(other) {
				set = set.with(other)
			}
			whole = p.join(whole, ends{first: set, last: set})
		}
		return whole
	case syntax.OpCharClass:
		return oneOf(tree.Rune...)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return oneOf(0, unicode.MaxRune)
	case syntax.OpConcat, syntax.OpCapture:
		whole := ends{canBeEmpty: true}
		for _, part := range tree.Sub {
			whole = p.join(whole, p.add(part))
		}
		return whole
	case syntax.OpAlternate:
		var either ends
		for _, part := range tree.Sub {
			one := p.add(part)
			either = ends{either.first.union(one.first), either.last.union(one.last), either.canBeEmpty || one.canBeEmpty}
		}
		return either
	case syntax.OpQuest, syntax.OpStar, syntax.OpPlus, syntax.OpRepeat:
		one := p.add(tree.Sub[0])
		if tree.Op != syntax.OpQuest {
			p.join(one, one)
		}
		one.canBeEmpty = one.canBeEmpty || tree.Op != syntax.OpPlus && tree.Min == 0
		return one
	}
	return ends{canBeEmpty: true}
}

func oneOf(ranges ...rune) ends {
	var set byteSet
	for i := 0; i < len(ranges); i += 2 {
		for r := min(ranges[i], wide); r <= min(ranges[i+1], wide); r++ {
			set = set.with(r)
		}
	}
	return ends{first: set, last: set}
}

// join records that one part may follow another, and describes the two together.
func (p *pairs) join(left, right ends) ends {
	for c := range byte(wide + 1) {
		if left.last.has(c) {
			p[c] = p[c].union(right.first)
		}
	}
	both := ends{left.first, right.last, left.canBeEmpty && right.canBeEmpty}
	if left.canBeEmpty {
		both.first = both.first.union(right.first)
	}
	if right.canBeEmpty {
		both.last = both.last.union(left.last)
	}
	return both
}

// around returns the range of text in which any match through an offset must lie.
func (p *pairs) around(text string, offset int, multiline bool) (start, end int) {
	joined := func(at int) bool {
		before, after := text[at-1], text[at]
		return p[min(before, wide)].has(after) && (multiline || before != '\n' && after != '\n')
	}
	start, end = offset, offset+1
	for start > 0 && joined(start) {
		start--
	}
	for end < len(text) && joined(end) {
		end++
	}
	return start, end
}
