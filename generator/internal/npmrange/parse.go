package npmrange

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/Masterminds/semver/v3"
)

// lowest is the prerelease that comes before all others.
const lowest = "0"

const (
	operator    = `(\^|~>?|[<>]?=?)`
	number      = `(0|[1-9]\d*|[xX*])`
	identifiers = `[0-9A-Za-z-]+(?:\.[0-9A-Za-z-]+)*`
)

var (
	termPattern    = regexp.MustCompile(`^` + operator + `v?` + number + `(?:\.` + number + `(?:\.` + number + `(?:-(` + identifiers + `))?)?)?(?:\+` + identifiers + `)?$`)
	spacedOperator = regexp.MustCompile(`([\^~<>=])\s+`)
)

// term is an operator with a version that may stop early, such as ^1.2 or 1.x.
type term struct {
	operator   string
	numbers    []uint64
	prerelease string
}

func parseTerm(text string) (term, bool) {
	match := termPattern.FindStringSubmatch(text)
	if match == nil {
		return term{}, false
	}
	t := term{operator: match[1]}
	for i, digits := range match[2:5] {
		if digits == "" || strings.ContainsAny(digits, "xX*") {
			continue
		}
		value, err := strconv.ParseUint(digits, 10, 53)
		if err != nil || i != len(t.numbers) {
			return term{}, false
		}
		t.numbers = append(t.numbers, value)
	}
	if t.complete() {
		t.prerelease = match[5]
	}
	return t, true
}

func (t term) complete() bool { return len(t.numbers) == 3 }

// at fills in the missing numbers with zeros.
func (t term) at(prerelease string) *semver.Version {
	var numbers [3]uint64
	copy(numbers[:], t.numbers)
	return semver.New(numbers[0], numbers[1], numbers[2], prerelease, "")
}

// next returns the lowest version above the term in which one of its first `kept` numbers differs.
func (t term) next(kept int) term {
	numbers := append([]uint64(nil), t.numbers[:kept]...)
	numbers[kept-1]++
	return term{numbers: numbers}
}

// caretKeeps returns how many leading numbers a ^ range fixes: all up to the first that is not zero.
func (t term) caretKeeps() int {
	for i, value := range t.numbers {
		if value != 0 {
			return i + 1
		}
	}
	return len(t.numbers)
}

// parser turns a range into alternatives, each of which is a list of bounds that must all hold.
type parser struct {
	// floor is the prerelease that is given to an incomplete version when it is a lower bound.
	floor string
}

func (p parser) parse(text string) ([][]bound, bool) {
	var alternatives [][]bound
	for alternative := range strings.SplitSeq(text, "||") {
		bounds, ok := p.alternative(strings.Fields(spacedOperator.ReplaceAllString(alternative, "$1")))
		if !ok {
			return nil, false
		}
		alternatives = append(alternatives, bounds)
	}
	return alternatives, true
}

func (p parser) alternative(words []string) ([]bound, bool) {
	if len(words) == 3 && words[1] == "-" {
		return p.span(words[0], words[2])
	}
	var bounds []bound
	for _, word := range words {
		t, ok := parseTerm(word)
		if !ok {
			return nil, false
		}
		bounds = append(bounds, p.bounds(t)...)
	}
	return bounds, true
}

func (p parser) span(first, last string) ([]bound, bool) {
	from, fromOK := parseTerm(">=" + first)
	to, toOK := parseTerm("<=" + last)
	if !fromOK || !toOK {
		return nil, false
	}
	if from.prerelease == "" {
		from.prerelease = p.floor
	}
	return append(p.bounds(from), p.bounds(to)...), true
}

func (p parser) bounds(t term) []bound {
	given := len(t.numbers)
	if given == 0 {
		if t.operator == "<" || t.operator == ">" {
			return []bound{below(t)}
		}
		return nil
	}
	switch {
	case t.operator == "^":
		return []bound{p.from(t), below(t.next(t.caretKeeps()))}
	case strings.HasPrefix(t.operator, "~"):
		return []bound{p.from(t), below(t.next(min(given, 2)))}
	case t.complete():
		return []bound{{t.operator, t.at(t.prerelease)}}
	case t.operator == ">":
		return []bound{p.from(t.next(given))}
	case t.operator == ">=":
		return []bound{p.from(t)}
	case t.operator == "<":
		return []bound{below(t)}
	case t.operator == "<=":
		return []bound{below(t.next(given))}
	default:
		return []bound{p.from(t), below(t.next(given))}
	}
}

func (p parser) from(t term) bound {
	if t.complete() {
		return bound{">=", t.at(t.prerelease)}
	}
	return bound{">=", t.at(p.floor)}
}

func below(t term) bound { return bound{"<", t.at(lowest)} }
