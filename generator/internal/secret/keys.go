package secret

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"

	"dshgen/generator/internal/diag"
)

// Redacted stands where a copy of a credential was.
const Redacted = "REDACTED"

// Keys are the credentials that a run has found. It finds copies of them however a file spells them:
// in UTF-16, with the escapes of JSON, TOML, YAML, Markdown or a URL, or cut by a line break.
type Keys []Key

// Key is a credential, and the file that it was found in.
type Key struct {
	Found
	File string

	isUnmistakable bool
	// spellings are searched for in the raw bytes; plain is searched for after escapes are decoded.
	spellings [][]byte
	plain     []byte
	pattern   func() *regexp.Regexp
}

// With returns the keys and those found in one more file. The longest come first, as one may hold another.
func (k Keys) With(file string, found ...Found) Keys {
	k = slices.Clone(k)
	for _, one := range found {
		if one.IsStub() || slices.ContainsFunc(k, func(known Key) bool { return known.Value == one.Value }) {
			continue
		}
		key := Key{Found: one, File: file, isUnmistakable: one.IsUnmistakable(), spellings: [][]byte{[]byte(one.Value)}, plain: unescaped([]byte(one.Value))}
		for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
			wide, _ := unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().Bytes([]byte(one.Value)) // It replaces what it cannot encode.
			key.spellings = append(key.spellings, wide)
		}
		key.pattern = sync.OnceValue(func() *regexp.Regexp { return patternOf(one.Value) })
		k = append(k, key)
	}
	slices.SortStableFunc(k, func(a, b Key) int { return len(b.Value) - len(a.Value) })
	return k
}

var escape = regexp.MustCompile(`\\+(?:u[[:xdigit:]]{4}|x[[:xdigit:]]{2})|%[[:xdigit:]]{2}`)

// unescaped undoes escapes, and drops backslashes, line breaks and the zero bytes of UTF-16.
func unescaped(data []byte) []byte {
	data = slices.DeleteFunc(slices.Clone(data), func(c byte) bool { return c == 0 || c == '\n' || c == '\r' })
	if bytes.ContainsAny(data, `\%`) {
		data = escape.ReplaceAllFunc(data, func(written []byte) []byte {
			code, _ := strconv.ParseUint(string(bytes.TrimLeft(written, `\%ux`)), 16, 16) // The pattern admits only digits.
			if written[0] == '%' {
				return []byte{byte(code)}
			}
			return []byte(string(rune(code)))
		})
	}
	return slices.DeleteFunc(data, func(c byte) bool { return c == '\\' })
}

// patternOf matches what unescaped turns into value. It is far slower, so it only runs where there is a copy.
func patternOf(value string) *regexp.Regexp {
	if len(value) > longestPattern {
		return regexp.MustCompile(regexp.QuoteMeta(strings.ToValidUTF8(value, "")))
	}
	var characters []string
	for _, r := range value {
		percent := "%" + strings.ReplaceAll(fmt.Sprintf("% x", string(r)), " ", "%")
		characters = append(characters, fmt.Sprintf(`(?:\\*%s|(?i:\\+u%04x|\\+x%02[2]x|%s))`, regexp.QuoteMeta(string(r)), r, percent))
	}
	return regexp.MustCompile(strings.Join(characters, `[\r\n]*`))
}

// longestPattern is the longest value whose escaped copies are redacted. An escaped copy of a longer one fails the
// build.
const longestPattern = 4096

// in returns the keys that data holds.
func (k Keys) in(data []byte, unmistakableOnly bool) (held Keys) {
	plain := sync.OnceValue(func() []byte { return unescaped(data) })
	for _, key := range k {
		if unmistakableOnly && !key.isUnmistakable {
			continue
		}
		isSpelled := slices.ContainsFunc(key.spellings, func(spelling []byte) bool { return bytes.Contains(data, spelling) })
		if isSpelled || len(key.plain) > len(key.Value)/2 && bytes.Contains(plain(), key.plain) {
			held = append(held, key)
		}
	}
	return held
}

// HasUnmistakable reports whether any key is distinctive enough for its copies to be searched for. See
// Found.IsUnmistakable.
func (k Keys) HasUnmistakable() bool {
	return slices.ContainsFunc(k, func(key Key) bool { return key.isUnmistakable })
}

// Find returns an unmistakable key that content holds, or nil. It reads a piece at a time.
func (k Keys) Find(content io.Reader) (*Key, error) {
	if !k.HasUnmistakable() {
		return nil, nil
	}
	// An escaped character takes six bytes, and twice that in UTF-16.
	const piece, widest = 1 << 20, 12
	overlap := widest * len(k[0].Value)
	var window bytes.Buffer
	for {
		window.Next(max(window.Len()-overlap, 0))
		_, err := io.CopyN(&window, content, piece)
		if held := k.in(window.Bytes(), true); held != nil {
			return &held[0], nil
		} else if errors.Is(err, io.EOF) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
	}
}

// Redact replaces each copy of an unmistakable key in a text.
func (k Keys) Redact(text string) string {
	for _, key := range k.in([]byte(text), true) {
		text = key.pattern().ReplaceAllLiteralString(text, Redacted)
	}
	return text
}

// Hide returns diagnostics that show no key. A line that holds one, however short, is not quoted.
func (k Keys) Hide(problems diag.List) diag.List {
	if len(k) == 0 {
		return problems
	}
	hidden := slices.Clone(problems)
	line, holdsKey := "", false
	for i := range hidden {
		d := &hidden[i]
		if d.Text != line {
			line, holdsKey = d.Text, k.in([]byte(d.Text), false) != nil
		}
		if d.Message, d.Hint, d.File = k.Redact(d.Message), k.Redact(d.Hint), k.Redact(d.File); holdsKey {
			d.Text = ""
		}
	}
	return hidden
}

// HideLines is Hide for a file that could not be read through, so that its keys are not known.
func HideLines(problems diag.List) diag.List {
	var keys Keys
	for _, d := range problems {
		_, found := Remove("", d.Text, VariableName)
		keys = keys.With(d.File, slices.DeleteFunc(found, func(one Found) bool { return !one.IsUnmistakable() })...)
	}
	return keys.Hide(problems)
}
