package rewrite

import "dshgen/generator/internal/markdown"

// Match is the range of text that a pattern would replace.
type Match struct {
	Start, End int
	captures   []capture
}

type capture struct {
	name, text string
	// entry is set if the match is a word of a table.
	entry Entry
}

// Value returns what a variable takes from the match: a group's text, or what a table's word stands for.
// Where a pattern uses a table twice, the replacement's second use takes the second word.
func (m Match) Value(variable Variable) (value string, ok bool) {
	use := 0
	for _, capture := range m.captures {
		if capture.name != variable.Name || use > variable.Use {
			continue
		}
		value, ok = capture.text, true
		if capture.entry != nil && variable.Field != "found" {
			value = capture.entry[variable.Field]
		}
		use++
	}
	return value, ok
}

// matches returns the pattern's matches, given the offsets of its triggers in order.
func (p *Pattern) matches(layout *markdown.Layout, hits []int) []Match {
	var matches []Match
	text, done := layout.Text, 0
	for _, hit := range hits {
		switch {
		case hit < done:
		case p.regex == nil:
			if match, ok := p.findAt(layout, hit); ok {
				matches, done = append(matches, match), match.End
			}
		case p.triggers == nil:
			return p.narrow(layout, p.searchAll(layout))
		default:
			start, end := p.pairs().around(text, hit, p.multiline)
			if passes := p.sieve(); passes == nil || passes(text[max(start-1, 0):min(end+1, len(text))]) {
				matches = p.search(matches, layout, start, end)
			}
			done = end
		}
	}
	return p.narrow(layout, matches)
}

func (p *Pattern) searchAll(layout *markdown.Layout) []Match {
	if p.multiline {
		return p.search(nil, layout, 0, len(layout.Text))
	}
	var matches []Match
	for start := 0; start < len(layout.Text); {
		end := markdown.LineEnd(layout.Text, start)
		matches, start = p.search(matches, layout, start, end), end+1
	}
	return matches
}

// search appends the regex's matches between two offsets.
func (p *Pattern) search(matches []Match, layout *markdown.Layout, start, end int) []Match {
	// One more byte on each side gives ^, $ and \b their true context.
	from, to := start, end
	if from > 0 && (p.multiline || layout.Text[from-1] != '\n') {
		from--
	}
	if to < len(layout.Text) && (p.multiline || layout.Text[to] != '\n') {
		to++
	}
	window := layout.Text[from:to]
	for _, at := range p.regex().FindAllStringSubmatchIndex(window, -1) {
		match := Match{Start: from + at[2*p.edit], End: from + at[2*p.edit+1]}
		if match.Start == match.End || match.Start < start || match.End > end || !p.accepts(layout, match.Start, match.End) {
			continue
		}
		for i, slot := range p.slots {
			text := group(window, at, i+1)
			switch {
			case slot.table == nil:
				match.captures = append(match.captures, capture{name: slot.number, text: text}, capture{name: slot.name, text: text})
			case text != "":
				match.captures = append(match.captures, capture{slot.name, text, slot.table.Entry(text)})
			}
		}
		matches = append(matches, match)
	}
	return matches
}

// narrow replaces each match with the table's words inside it, for a pattern with Each.
func (p *Pattern) narrow(layout *markdown.Layout, matches []Match) []Match {
	if p.each == nil {
		return matches
	}
	var words []Match
	for _, match := range matches {
		for at := match.Start; at < match.End; at++ {
			for word, entry := range p.each.prefixesOf(layout.Text[at:match.End]) {
				if isWholeToken(layout.Text, at, at+len(word)) {
					words = append(words, Match{at, at + len(word), []capture{{p.Each, word, entry}}})
					at += len(word) - 1
					break
				}
			}
		}
	}
	return words
}

func (p *Pattern) accepts(layout *markdown.Layout, start, end int) bool {
	if !p.Partial && !isWholeToken(layout.Text, start, end) {
		return false
	}
	for _, edge := range []int{start, end - 1} {
		// A match may swallow a whole URL, but only a pattern that asks for it may cut into one.
		if url, ok := layout.URLAt(edge); ok && (url.Start < start || url.End > end) {
			return p.In&markdown.URL != 0
		}
	}
	_, inURL := layout.URLAt(start)
	return p.In&layout.At(start).Region != 0 || inURL && p.In&markdown.URL != 0
}
