package rewrite

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/markdown"
)

const rounds = 2000

func join(random *rand.Rand, most int, pieces ...string) string {
	var text strings.Builder
	for range 1 + random.IntN(most) {
		text.WriteString(pieces[random.IntN(len(pieces))])
	}
	return text.String()
}

func randomText(random *rand.Rand) string {
	return join(random, 40, "cat", "Cat", "dog", "a", "b", " ", " ", "  ", "\t", "\n", "\n\n", "`", "```", "/", ".", "-", "[x](", ")", "https://", "é", "É", "字", "$&", "<<0>>")
}

func randomPatterns(t *testing.T, random *rand.Rand) []*Pattern {
	tables := map[string]*Table{"pet": NewTable(map[string]Entry{"cat": {"": "1"}, "cat-dog": {"": "2"}, "a b": {"": "3"}})}
	var patterns []*Pattern
	for range 1 + random.IntN(6) {
		source := Source{Partial: random.IntN(2) == 0, In: markdown.Region(random.IntN(32))}
		if random.IntN(2) == 0 {
			source.Find = join(random, 3, "cat", "dog", "a", " ", "\n", "`", "/", "字", "<<pet>>")
		} else {
			source.Regex = join(random, 4, "cat", "(?i:CAT)", "(?i:é)", "(a|b|dog)", "a?", "b+", "[ab]", "[^a]", ".*", " ", `\s`, `\b`, "^", "$", `\n`, "(cat|)", "a{2}", "<<pet>>")
		}
		pattern, err := Compile(source, tables)
		if err != nil {
			t.Fatal(source, err)
		}
		patterns = append(patterns, pattern)
	}
	return patterns
}

func all(int) bool { return true }

func TestIndexFindsWhatTryingEveryOffsetFinds(t *testing.T) {
	found := 0
	for seed := range uint64(rounds) {
		random := rand.New(rand.NewPCG(seed, 1))
		layout, patterns := markdown.Parse(randomText(random)), randomPatterns(t, random)
		everywhere := make([]int, len(layout.Text))
		for i := range everywhere {
			everywhere[i] = i
		}
		var got, want [][3]int
		for i, match := range NewIndex(patterns).Matches(layout, all) {
			got = append(got, [3]int{i, match.Start, match.End})
		}
		for i, pattern := range patterns {
			matches := pattern.searchAll
			if pattern.Find != "" {
				matches = func(layout *markdown.Layout) []Match { return pattern.matches(layout, everywhere) }
			}
			for _, match := range matches(layout) {
				want = append(want, [3]int{i, match.Start, match.End})
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("seed %d, text %q:\n%s", seed, layout.Text, diff)
		}
		found += len(got)
	}
	if found < rounds {
		t.Errorf("only %d matches were compared", found)
	}
}

func TestEditsTouchNothingElseAndTheFirstClaimWins(t *testing.T) {
	for seed := range uint64(rounds) {
		random := rand.New(rand.NewPCG(seed, 2))
		text := randomText(random)
		editor := NewEditor(text)
		var taken []Edit
		for _, match := range NewIndex(randomPatterns(t, random)).Matches(markdown.Parse(text), all) {
			edit := Edit{Start: match.Start, End: match.End, Text: randomText(random)}
			free := !slices.ContainsFunc(taken, func(other Edit) bool { return other.Start < edit.End && edit.Start < other.End })
			if editor.Claim(edit) != free {
				t.Fatalf("seed %d: %v was taken or refused wrongly after %v", seed, edit, taken)
			}
			if free {
				taken = append(taken, edit)
			}
		}
		slices.SortFunc(taken, func(a, b Edit) int { return b.Start - a.Start })
		want := text
		for _, edit := range taken {
			want = want[:edit.Start] + edit.Text + want[edit.End:]
		}
		edited := editor.Apply()
		if edited.Text != want {
			t.Fatalf("seed %d: got %q, want %q", seed, edited.Text, want)
		}
		for offset := range len(want) {
			if origin, inside := edited.Origin(offset); inside < 0 && text[origin] != want[offset] {
				t.Fatalf("seed %d: offset %d does not come from %d", seed, offset, origin)
			}
		}
	}
}

func TestANameMatchesOnlyWhereItStandsAlone(t *testing.T) {
	pattern, _ := Compile(Source{Find: "WebFetch"}, nil)
	index := NewIndex([]*Pattern{pattern})
	alone := []string{" WebFetch ", " (WebFetch). ", " `WebFetch` ", " 用WebFetch取 ", "\n- **WebFetch**:\n"}
	within := []string{" WebFetcher ", " my_WebFetch ", " src/WebFetch/a ", " WebFetch.ts ", " no-WebFetch ", " https://a.io/?q=WebFetch ", " webfetch "}
	for seed := range uint64(rounds) {
		text := join(rand.New(rand.NewPCG(seed, 3)), 12, slices.Concat(alone, within)...)
		want, got := 0, 0
		for _, form := range alone {
			want += strings.Count(text, form)
		}
		for range index.Matches(markdown.Parse(text), all) {
			got++
		}
		if got != want {
			t.Fatalf("seed %d: %d matches in %q, want %d", seed, got, text, want)
		}
	}
}
