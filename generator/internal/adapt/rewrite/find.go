package rewrite

import (
	"strings"

	"dshgen/generator/internal/markdown"
)

// step is one part of a Find: literal text, a gap between words, or a word of a table.
type step struct {
	literal string
	gap     bool
	// breaks is how many line breaks the author wrote in the gap.
	breaks int
	name   string
	table  *Table
}

// widestGap bounds the white space that one gap matches.
const widestGap = 64

func (p *Pattern) compileFind(tables map[string]*Table) error {
	template := ParseTemplate(p.Find)
	for i, piece := range template {
		if piece.Name == "" {
			p.steps = append(p.steps, literalSteps(piece.Literal, i == 0, i == len(template)-1)...)
			continue
		}
		table, err := tableOf(piece.Variable, tables)
		if err != nil {
			return err
		}
		p.never = p.never || len(table.entries) == 0
		p.steps = append(p.steps, step{name: piece.Name, table: table})
	}
	if p.triggers = []string{template[0].Literal}; template[0].Name != "" {
		p.triggers = p.steps[0].table.Words()
	}
	return nil
}

// literalSteps cuts text at its white space. At either end of a whole pattern, that stays literal.
func literalSteps(text string, first, last bool) []step {
	var steps []step
	for from := 0; from < len(text); {
		end := from
		for end < len(text) && isBlank(text[end]) == isBlank(text[from]) {
			end++
		}
		if run := text[from:end]; !isBlank(run[0]) || first && from == 0 || last && end == len(text) {
			steps = append(steps, step{literal: run})
		} else {
			steps = append(steps, step{gap: true, breaks: strings.Count(run, "\n")})
		}
		from = end
	}
	return steps
}

func isBlank(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }

func gapLength(text string) int {
	length := 0
	for length < min(len(text), widestGap) && isBlank(text[length]) {
		length++
	}
	return length
}

// findAt tries a Find at one offset.
func (p *Pattern) findAt(layout *markdown.Layout, start int) (Match, bool) {
	return p.follow(layout, p.steps, Match{Start: start, End: start})
}

// follow extends a match by the remaining steps, and backtracks to a shorter word where a longer one fails.
func (p *Pattern) follow(layout *markdown.Layout, steps []step, match Match) (Match, bool) {
	for i, step := range steps {
		rest := layout.Text[match.End:]
		switch {
		case step.table != nil:
			for word, entry := range step.table.prefixesOf(rest) {
				longer := Match{match.Start, match.End + len(word), append(match.captures, capture{step.name, word, entry})}
				if whole, ok := p.follow(layout, steps[i+1:], longer); ok {
					return whole, true
				}
			}
			return Match{}, false
		case step.gap:
			length := gapLength(rest)
			// Prose is wrapped anywhere, but in a fence a line break ends the command.
			breaks := strings.Count(rest[:length], "\n")
			if length == 0 || breaks > step.breaks && (breaks > 1 || layout.At(match.End).Region == markdown.Fence) {
				return Match{}, false
			}
			match.End += length
		case strings.HasPrefix(rest, step.literal):
			match.End += len(step.literal)
		default:
			return Match{}, false
		}
	}
	return match, p.accepts(layout, match.Start, match.End)
}
