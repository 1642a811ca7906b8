package verify

import (
	"slices"
	"strings"
	"unicode"
)

// namesPackage reports whether a text holds a package's name, and not just a longer name that contains it.
func namesPackage(text, name string) bool {
	isPartOfName := func(r rune) bool { return r == '-' || r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
	around := strings.Split(text, name)
	for i := 1; i < len(around); i++ {
		if strings.TrimRightFunc(around[i-1], isPartOfName) == around[i-1] && strings.TrimLeftFunc(around[i], isPartOfName) == around[i] {
			return true
		}
	}
	return false
}

func (t *trial) isNamedIn(text string) bool { return namesPackage(text, t.report.Package) }

// isOthers reports whether a text is about another plugin of the set or of the profile, and not about this one.
func (t *trial) isOthers(text string) bool {
	return !t.isNamedIn(text) && (slices.ContainsFunc(t.trials, func(other *trial) bool { return other.isNamedIn(text) }) ||
		slices.ContainsFunc(t.Neighbours, func(other Neighbour) bool { return namesPackage(text, other.Name) }))
}

// harmlessToOthers reports whether another plugin accounts for a line that names none.
func (t *trial) harmlessToOthers(line string) bool {
	return slices.ContainsFunc(t.trials, func(other *trial) bool { return other.harmless(line) }) ||
		strings.HasPrefix(line, stderrMark) && slices.ContainsFunc(t.Neighbours, func(other Neighbour) bool { return other.SharesStderr })
}

// failOver fails a check over something that DSH said, which any plugin of the set may have caused unless it names one.
func (t *trial) failOver(check *Check, said string) {
	if !t.isNamedIn(said) {
		t.unclear.Store(true)
	}
	check.fail("%s", said)
}
