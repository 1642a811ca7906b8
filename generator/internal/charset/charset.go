// Package charset reads text files as people's editors save them.
package charset

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"dshgen/generator/internal/diag"
)

// Decode returns data as UTF-8 with LF line ends and no byte order mark.
// It takes UTF-8 and UTF-16. A legacy code page cannot be told from another, so it is refused
// with a diagnostic placed in file.
func Decode(file string, data []byte) (string, error) {
	if order, ok := utf16Order(data); ok {
		if decoded, err := unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	text := strings.TrimPrefix(string(data), "\uFEFF")
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	}
	if offset := firstUnreadable(text); offset >= 0 {
		at := diag.NewLines(file, text).Offset(offset)
		at.Text = strings.ToValidUTF8(at.Text, "\uFFFD")
		return "", diag.Errorf(diag.TextEncoding, at, "byte 0x%02X is not UTF-8 text", text[offset]).
			WithHint("save the file as UTF-8")
	}
	return text, nil
}

// utf16Order goes by the byte order mark, else by the zero byte of a leading ASCII character.
func utf16Order(data []byte) (unicode.Endianness, bool) {
	switch {
	case len(data) < 2 || len(data)%2 != 0:
		return unicode.BigEndian, false
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), data[0] != 0 && data[1] == 0:
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), data[0] == 0 && data[1] != 0:
		return unicode.BigEndian, true
	}
	return unicode.BigEndian, false
}

func firstUnreadable(text string) int {
	if utf8.ValidString(text) {
		return strings.IndexByte(text, 0)
	}
	for offset, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[offset:], "\uFFFD") {
			return offset
		}
	}
	return -1
}
