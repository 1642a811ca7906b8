package licence

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/google/licensecheck"

	"dshgen/generator/internal/charset"
	"dshgen/generator/internal/source"
)

// longestText is well above the longest licence that is recognised.
const longestText = 64 << 10

// recognised lists the licences that are detected from their text. It leaves out the GNU licences, whose texts do not
// say whether later versions apply. A scanner for all that the library knows would also take a second to build.
var recognised = []string{
	"MIT", "MIT-0", "ISC", "0BSD", "BSD-2-Clause", "BSD-3-Clause", "Apache-2.0", "MPL-2.0", "BSL-1.0", "Zlib", "Unlicense", "CC0-1.0",
	"CC-BY-4.0", "CC-BY-SA-4.0", "CC-BY-ND-4.0", "CC-BY-NC-4.0", "CC-BY-NC-SA-4.0", "CC-BY-NC-ND-4.0",
}

var scanner = sync.OnceValues(func() (*licensecheck.Scanner, error) {
	return licensecheck.NewScanner(slices.DeleteFunc(licensecheck.BuiltinLicenses(), func(known licensecheck.License) bool {
		return known.URL != "" || !slices.Contains(recognised, known.ID)
	}))
})

var (
	// opening matches what may stand above a licence's terms: its title, and who holds the copyright.
	opening = regexp.MustCompile(`(?i)\A(?:[\s#*=_-]*(?:(?:the )?(?:(?:MIT|ISC|BSD(?: [23]-clause)?) )?licen[cs]e(?: \(\w+\))?|` +
		`(?:copyright|\(c\)|©).*|all rights reserved\.?)[ \t*]*\n)+`)
	// terms matches words that show a copyright line to hold licence terms, and not just a name and a year.
	terms = regexp.MustCompile(`(?i)\b(?:use[ds]?|only|no|not|non|may|must|except|without|licensed|commercial\w*|permi\w+|prohibit\w*)\b|禁止|不得|商用|商业|仅`)
	// restriction matches limits that authors add to a licence in the place that is meant for their name.
	restriction = regexp.MustCompile(`(?i)non-?commercial|(?:personal|educational|internal) (?:use|purposes)`)
)

// Recognise returns the SPDX name of upstream's nearest licence files, if each is that licence and nothing else.
// For any other text it returns "". The package then points at that text, which is never wrong.
func Recognise(src *source.Source) string {
	files := upstreamFiles(src, licenceFile)
	var names []string
	for _, file := range files {
		if path.Dir(file.Path) != path.Dir(files[0].Path) {
			break
		}
		if file.Size > longestText {
			return ""
		}
		data, _ := file.Read() // An unreadable text is an unknown one.
		text, _ := charset.Decode(file.Path, data)
		names = append(names, nameOf(text))
	}
	if names = slices.Compact(names); len(names) != 1 {
		return ""
	}
	return names[0]
}

func nameOf(text string) string {
	known, err := scanner()
	head := opening.FindString(text)
	if err != nil || terms.MatchString(head) {
		return ""
	}
	body := text[len(head):]
	coverage := known.Scan([]byte(body))
	if coverage.Percent < 100 || len(coverage.Match) != 1 {
		return ""
	}
	name := coverage.Match[0].ID
	if !strings.Contains(name, "-NC-") && restriction.MatchString(body) {
		return ""
	}
	return name
}
