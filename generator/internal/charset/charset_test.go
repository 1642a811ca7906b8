package charset

import (
	"testing"

	"dshgen/generator/internal/diag"
)

func TestText(t *testing.T) {
	for data, want := range map[string]string{
		"": "", "a": "a", "é\r\nb\rc": "é\nb\nc", "\uFEFFa": "a", "a\uFFFD": "a\uFFFD",
		"\xFF\xFEa\x00\r\x00\n\x00\xE9\x00": "a\né", "\xFE\xFF\x00a\xD8\x3D\xDE\x00": "a😀",
	} {
		if got, err := Decode("a.md", []byte(data)); got != want || err != nil {
			t.Errorf("%q gives %q, %v", data, got, err)
		}
	}
}

func TestWhatIsNotTextIsRefusedAtItsPlace(t *testing.T) {
	for data, want := range map[string]string{
		"A\x00Run the tests\n":          "a.md:1:2",
		"a\x00b\x00":                    "a.md:1:2", // UTF-16 with no byte order mark
		"a\ncaf\xE9":                    "a.md:2:4",
		"\uFEFFcaf\xE9":                 "a.md:1:4",
		"\xFF\xFEa\x00b":                "a.md:1:2", // cut short
		"\xFF\xFEa\x00\x00\xD8b\x00":    "a.md:1:2", // half a surrogate pair
		"\xFF\xFE\x00\x00a\x00\x00\x00": "a.md:1:1", // UTF-32
	} {
		text, err := Decode("a.md", []byte(data))
		if problems := diag.From(err); len(problems) != 1 || !diag.TextEncoding.Matches(problems[0]) || problems[0].Location() != want {
			t.Errorf("%q gives %q, %v; want an error at %s", data, text, err, want)
		}
	}
}
