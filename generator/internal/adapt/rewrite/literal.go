package rewrite

import (
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// mostSpellings bounds how many literal texts a regex's alternatives are expanded into.
const mostSpellings = 64

// requiredLiterals returns a list of texts such that every match of the regex contains at least one, or nil if it finds
// no such list.
func requiredLiterals(tree *syntax.Regexp) []string {
	if texts := spellings(tree); texts != nil {
		return usable(texts)
	}
	switch tree.Op {
	case syntax.OpCapture, syntax.OpPlus:
		return requiredLiterals(tree.Sub[0])
	case syntax.OpRepeat:
		if tree.Min > 0 {
			return requiredLiterals(tree.Sub[0])
		}
	case syntax.OpAlternate:
		return union(tree.Sub, requiredLiterals)
	case syntax.OpConcat:
		return bestOfSequence(tree.Sub)
	}
	return nil
}

func bestOfSequence(parts []*syntax.Regexp) []string {
	var best []string
	consider := func(texts []string) {
		if texts != nil && (best == nil || shortest(texts) > shortest(best)) {
			best = texts
		}
	}
	run := []string{""}
	for _, part := range parts {
		next := spellings(part)
		if joined := product(run, next); joined != nil {
			run = joined
			continue
		}
		consider(usable(run))
		if run = next; next == nil {
			consider(requiredLiterals(part))
			run = []string{""}
		}
	}
	consider(usable(run))
	return best
}

// spellings returns every text that a regex can match, but for ASCII case, or nil if they are too many.
func spellings(tree *syntax.Regexp) []string {
	switch tree.Op {
	case syntax.OpEmptyMatch, syntax.OpWordBoundary, syntax.OpNoWordBoundary,
		syntax.OpBeginLine, syntax.OpEndLine, syntax.OpBeginText, syntax.OpEndText:
		return []string{""}
	case syntax.OpLiteral:
		foldsBeyondASCII := func(r rune) bool { return r >= utf8.RuneSelf && unicode.SimpleFold(r) != r }
		if tree.Flags&syntax.FoldCase == 0 || !slices.ContainsFunc(tree.Rune, foldsBeyondASCII) {
			return []string{string(tree.Rune)}
		}
	case syntax.OpCharClass:
		return classSpellings(tree.Rune)
	case syntax.OpCapture:
		return spellings(tree.Sub[0])
	case syntax.OpQuest:
		if texts := spellings(tree.Sub[0]); texts != nil {
			return append(texts, "")
		}
	case syntax.OpAlternate:
		return union(tree.Sub, spellings)
	case syntax.OpConcat:
		texts := []string{""}
		for _, part := range tree.Sub {
			texts = product(texts, spellings(part))
		}
		return texts
	}
	return nil
}

func classSpellings(ranges []rune) []string {
	const most = 10
	var texts []string
	for i := 0; i < len(ranges); i += 2 {
		for r := ranges[i]; r <= ranges[i+1]; r++ {
			if texts = append(texts, string(r)); len(texts) > most {
				return nil
			}
		}
	}
	return texts
}

func union(parts []*syntax.Regexp, of func(*syntax.Regexp) []string) []string {
	var all []string
	for _, part := range parts {
		texts := of(part)
		if texts == nil {
			return nil
		}
		all = append(all, texts...)
	}
	return all
}

func product(heads, tails []string) []string {
	if len(heads) > 1 && len(tails) > 1 && len(heads)*len(tails) > mostSpellings {
		return nil
	}
	var texts []string
	for _, head := range heads {
		for _, tail := range tails {
			texts = append(texts, head+tail)
		}
	}
	return texts
}

// usable trims texts, so that a hit lies on the match's own line, and refuses a list with a blank one.
func usable(texts []string) []string {
	trimmed := make([]string, len(texts))
	for i, text := range texts {
		if trimmed[i] = strings.Trim(text, " \t\n"); trimmed[i] == "" {
			return nil
		}
	}
	return trimmed
}

func shortest(texts []string) int {
	return len(slices.MinFunc(texts, func(a, b string) int { return len(a) - len(b) }))
}
