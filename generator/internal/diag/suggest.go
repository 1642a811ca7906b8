package diag

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Closest returns the known word that word most likely misspells, or "".
func Closest(word string, known []string) string {
	best, bestDistance := "", max(len(word)/3, 2)+1
	for _, candidate := range known {
		distance := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate))
		if distance < bestDistance && distance < len(candidate) {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

// Suggest returns a hint for an unknown word: the near miss if there is one, else the choices.
func Suggest(word string, known []string) string {
	if near := Closest(word, known); near != "" {
		return fmt.Sprintf("did you mean %q?", near)
	}
	const most = 24
	switch {
	case len(known) == 0:
		return "remove it: there is nothing to choose from"
	case len(known) > most:
		return fmt.Sprintf("use one of: %s, and %d more", strings.Join(known[:most], ", "), len(known)-most)
	default:
		return "use one of: " + strings.Join(known, ", ")
	}
}
