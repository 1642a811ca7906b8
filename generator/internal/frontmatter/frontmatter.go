// Package frontmatter reads the YAML header of a Markdown document, as real authors write it.
package frontmatter

import (
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
)

// Document is a Markdown file, split at the end of its header.
type Document struct {
	Fields Fields
	Body   string
	// BodyLine is the line of the file on which Body starts.
	BodyLine int
}

var (
	opening = regexp.MustCompile(`\A(?:[ \t]*\n)*---+[ \t]*\n`)
	// lateOpening matches a header's opening line after comments or a title. A horizontal rule below a title is common,
	// so a header's key must come next.
	lateOpening = regexp.MustCompile(`\A((?:[ \t]*\n|#+ .*\n|<!--(?:[^-]|-[^-]|--+[^->])*--+>[ \t]*\n)+?---+[ \t]*\n)(?i:name|description|tools)[ \t]*:`)
	closing     = regexp.MustCompile(`(?m)^---+[ \t]*(?:\n|\z)`)
	blank       = regexp.MustCompile(`(?m)^[ \t]*\n|\z`)
)

// Parse splits text, which has LF line ends, and reads its header. Diagnostics call the text file.
// It never fails: a header that is not YAML is read line by line, with a warning.
func Parse(file, text string) (Document, diag.List) {
	plain := Document{Body: text, BodyLine: 1}
	start := len(opening.FindString(text))
	var problems diag.List
	if start == 0 {
		if start = lateStart(text); start == 0 {
			return plain, nil
		}
		problems.Add(diag.Notef(diag.FrontmatterSyntax, diag.Pos{File: file, Line: 1, Column: 1}, "the lines above the header are left out").
			WithHint("move them below the header"))
	}
	end := closing.FindStringIndex(text[start:])
	closed := end != nil
	if !closed {
		end = blank.FindStringIndex(text[start:])
	}
	header := newBlock(file, text[start:start+end[0]], 1+strings.Count(text[:start], "\n"))
	if header.isProse() {
		return plain, nil
	}
	fields, found := header.read()
	problems.Add(found...)
	if !closed {
		problems.Add(diag.Warnf(diag.FrontmatterUnclosed, diag.Pos{File: file, Line: header.first - 1, Column: 1, Text: "---"},
			"the header has no closing ---, so it was read up to the first blank line").
			WithHint("add a line holding only --- after the last key"))
	}
	body := start + end[1]
	return Document{Fields: fields, Body: text[body:], BodyLine: 1 + strings.Count(text[:body], "\n")}, problems
}

// lateStart gives the offset of a closed header that does not start the text, or 0.
func lateStart(text string) int {
	const searchedBytes = 8 << 10
	if text == "" || !strings.ContainsRune("#<\n", rune(text[0])) {
		return 0
	}
	found := lateOpening.FindStringSubmatch(text[:min(len(text), searchedBytes)])
	if found == nil || !closing.MatchString(text[len(found[1]):]) {
		return 0
	}
	return len(found[1])
}

// ParseYAML reads a whole file as Parse reads a header.
func ParseYAML(file, text string) (Fields, diag.List) { return newBlock(file, text, 1).read() }

// block is a run of a file's lines.
type block struct {
	file  string
	lines []string
	// first is the number of lines[0] in the file.
	first int
}

func newBlock(file, text string, first int) block {
	return block{file: file, lines: strings.Split(strings.TrimSuffix(text, "\n"), "\n"), first: first}
}

func (b block) slice(from, to int) block {
	return block{file: b.file, lines: b.lines[from:to], first: b.first + from}
}

func (b block) at(index int) diag.Pos {
	return diag.Pos{File: b.file, Line: b.first + index, Column: 1, Text: b.lines[index]}
}

// isProse reports whether the block has no key at all. The opening --- is then a horizontal rule.
func (b block) isProse() bool {
	hasColon := slices.ContainsFunc(b.lines, func(line string) bool { return strings.ContainsAny(line, ":：") })
	hasText := slices.ContainsFunc(b.lines, func(line string) bool { return !isFiller(line) })
	return hasText && !hasColon
}

func (b block) read() (Fields, diag.List) {
	fields, ok := b.readStrictly()
	var problems diag.List
	if !ok {
		fields, problems = b.readByLine()
	}
	for i := range fields {
		problems.Add(fields[i].keepSourceText()...)
	}
	fields, repeats := withoutRepeats(fields)
	return fields, append(problems, repeats...)
}

// withoutRepeats keeps the last value of a key, as lenient YAML readers do.
func withoutRepeats(fields Fields) (Fields, diag.List) {
	var kept Fields
	var problems diag.List
	places := map[string]int{}
	for _, field := range fields {
		i, seen := places[field.Key]
		if !seen {
			places[field.Key] = len(kept)
			kept = append(kept, field)
			continue
		}
		problems.Add(diag.Warnf(diag.FrontmatterRepeatedKey, field.At, "%q is also set on line %d; this value is used", field.Key, kept[i].At.Line).
			WithHint("remove one of the two"))
		kept[i] = field
	}
	return kept, problems
}

func isFiller(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}
