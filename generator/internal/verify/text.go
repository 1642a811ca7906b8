package verify

import (
	"fmt"
	"strings"

	"dshgen/generator/internal/host"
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

func excerpt(text string) string {
	const mostRunes = 200
	return host.Excerpt(text, mostRunes)
}

// lacking says which of the expected pieces, in order, got lacks. It is empty if got has them all.
func lacking(stretches []string, got string) string {
	rest := got
	for _, stretch := range stretches {
		var found bool
		if _, rest, found = strings.Cut(rest, strings.TrimSpace(stretch)); !found {
			return firstAbsent(stretch, got)
		}
	}
	return ""
}

// firstAbsent quotes the first line of want that got lacks, to show where the two differ.
func firstAbsent(want, got string) string {
	for _, line := range lines(want) {
		if !strings.Contains(got, line) {
			return fmt.Sprintf("it lacks %q", excerpt(line))
		}
	}
	return "its lines are not as written"
}
