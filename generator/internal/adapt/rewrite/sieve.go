package rewrite

import (
	"regexp/syntax"
	"slices"
	"strings"
	"unicode/utf8"
)

// sieve is false only for a text in which a regex cannot match. It looks for all of the regex's literal parts, in any
// order, which takes a small fraction of the regex's time. A trigger is only one such part, and often a common word.
type sieve func(text string) bool

// sieveOf returns nil for a regex that needs no literal text.
func sieveOf(tree *syntax.Regexp) sieve {
	switch tree.Op {
	case syntax.OpLiteral:
		if literal, ok := exactText(tree); ok {
			return func(text string) bool { return strings.Contains(text, literal) }
		}
	case syntax.OpCapture, syntax.OpPlus:
		return sieveOf(tree.Sub[0])
	case syntax.OpAlternate:
		return sieveOfChoice(tree.Sub)
	case syntax.OpConcat:
		return sieveOfSequence(tree.Sub)
	}
	return nil
}

// exactText returns the bytes that a part of a regex matches, if it matches no others.
func exactText(tree *syntax.Regexp) (string, bool) {
	if tree.Op != syntax.OpLiteral || tree.Flags&syntax.FoldCase != 0 || slices.Contains(tree.Rune, utf8.RuneError) {
		return "", false
	}
	return string(tree.Rune), true
}

func sieveOfChoice(choices []*syntax.Regexp) sieve {
	sieves := make([]sieve, len(choices))
	for i, choice := range choices {
		if sieves[i] = sieveOf(choice); sieves[i] == nil {
			return nil
		}
	}
	return func(text string) bool {
		return slices.ContainsFunc(sieves, func(passes sieve) bool { return passes(text) })
	}
}

func sieveOfSequence(parts []*syntax.Regexp) sieve {
	var sieves []sieve
	for i, part := range parts {
		if literal, ok := exactText(part); ok && i+1 < len(parts) && parts[i+1].Op == syntax.OpCharClass {
			sieves = append(sieves, followedBy(literal, oneOf(parts[i+1].Rune...).first))
		} else if one := sieveOf(part); one != nil {
			sieves = append(sieves, one)
		}
	}
	if sieves == nil {
		return nil
	}
	return func(text string) bool {
		return !slices.ContainsFunc(sieves, func(passes sieve) bool { return !passes(text) })
	}
}

// followedBy passes a text in which one of the bytes comes right after the literal.
func followedBy(literal string, next byteSet) sieve {
	return func(text string) bool {
		for {
			at := strings.Index(text, literal)
			if at < 0 || at+len(literal) == len(text) {
				return false
			}
			if next.has(text[at+len(literal)]) {
				return true
			}
			text = text[at+1:]
		}
	}
}
