// Package charset reads text files as people's editors save them.
package charset

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dshgen/generator/internal/diag"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns data as UTF-8 with LF line ends and no byte order mark. Data is UTF-8, or UTF-16 with its
// byte order mark. Nothing is guessed: anything else is refused, with a diagnostic placed in file.
func Decode(file string, data []byte) (string, error) {
	decoded, err := withoutByteOrderMark(data)
	if err != nil {
		return "", diag.Errorf(diag.TextEncoding, diag.Pos{File: file}, "this is not text: %v", err).WithHint("save the file as UTF-8")
	}
	text := string(decoded)
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	offset, problem := strings.IndexByte(text, 0), "this is a zero byte, which no text holds"
	if offset < 0 && !utf8.Valid(data) {
		// Damaged UTF-16 decodes to the same replacement character as a byte that is not UTF-8.
		offset, problem = strings.IndexRune(text, utf8.RuneError), "the bytes here are not UTF-8 text"
	}
	if offset < 0 {
		return text, nil
	}
	at := diag.NewLines(file, text).Offset(offset)
	at.Text = strings.ToValidUTF8(at.Text, "\uFFFD")
	return "", diag.Errorf(diag.TextEncoding, at, "%s", problem).WithHint("save the file as UTF-8")
}

// withoutByteOrderMark decodes data as its mark says. No mark starts with ASCII, so most files need no copy.
func withoutByteOrderMark(data []byte) ([]byte, error) {
	if len(data) > 0 && data[0] < utf8.RuneSelf {
		return data, nil
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return decoded, err
}
