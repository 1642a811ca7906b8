package feature

import (
	"fmt"
	"hash/crc32"
	"html"
	"strings"
	"unicode"

	"dshgen/generator/internal/fileset"
)

// monogramColours are all dark enough for white letters, and stand out on both of DSH's themes.
var monogramColours = []string{"#2563eb", "#7c3aed", "#c026d3", "#e11d48", "#c2410c", "#4d7c0f", "#0f766e", "#0e7490"}

// monogram is the icon of a package that has none: the title's initials, on a colour that the package's name picks.
func monogram(title, packageName string) fileset.File {
	var initials []rune
	for word := range strings.FieldsFuncSeq(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		// A lone letter after the first word is "a" or the like.
		if letters := []rune(word); len(initials) == 0 || len(initials) == 1 && len(letters) > 1 {
			initials = append(initials, unicode.ToUpper(letters[0]))
		}
	}
	colour := monogramColours[crc32.ChecksumIEEE([]byte(packageName))%uint32(len(monogramColours))]
	return fileset.Bytes("icon.svg", fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
  <rect width="64" height="64" rx="14" fill="%s"/>
  <text x="32" y="42" fill="#fff" font-family="system-ui, sans-serif" font-size="27" font-weight="600" text-anchor="middle">%s</text>
</svg>
`, colour, html.EscapeString(string(initials))))
}
