package verify

import (
	"fmt"
	"strings"
)

// lines returns the lines of text that are not blank, trimmed.
func lines(text string) []string { return pieces(text, "\n") }

func pieces(text, separator string) []string {
	var kept []string
	for piece := range strings.SplitSeq(text, separator) {
		if piece = strings.TrimSpace(piece); piece != "" {
			kept = append(kept, piece)
		}
	}
	return kept
}

// excerpt fits the start of a text on one line.
func excerpt(text string) string {
	const mostRunes = 200
	whole := strings.Join(strings.Fields(text), " ")
	if start := fmt.Sprintf("%.*s", mostRunes, whole); start != whole {
		return start + "…"
	}
	return whole
}

// firstAbsent quotes the first line of want that got lacks, to show where the two part.
func firstAbsent(want, got string) string {
	for _, line := range lines(want) {
		if !strings.Contains(got, line) {
			return fmt.Sprintf("it lacks %q", excerpt(line))
		}
	}
	return "its lines are not as written"
}
