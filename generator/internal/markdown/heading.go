package markdown

import "strings"

// headingScanner reads the lines outside fences in order, and remembers the paragraph that an underline would make a heading.
type headingScanner struct {
	inParagraph bool
	// canBeTitle is false for a paragraph that is indented, or is in a list, a quote, a table or an HTML block.
	canBeTitle bool
	start      int
	// inList is true from a list item to the next line that is not indented.
	inList bool
}

// read returns the heading that a line completes.
func (s *headingScanner) read(text string, current line) (Heading, bool) {
	margin, content := text[current.start:current.content], strings.TrimRight(text[current.content:current.end], " \t")
	isPlain := len(margin) <= 3 && strings.Trim(margin, " ") == ""
	if !s.inParagraph && margin == "" && content != "" || current.item {
		s.inList = current.item
	}
	if isPlain {
		if level, title := hashHeading(content); level > 0 {
			*s = headingScanner{}
			return Heading{Start: current.start, End: current.end, Level: level, Title: title}, true
		}
		if level := underlineLevel(content); level > 0 && s.inParagraph && s.canBeTitle {
			s.inParagraph = false
			title := strings.Join(strings.Fields(text[s.start:current.start]), " ")
			return Heading{Start: s.start, End: current.end, Level: level, Title: title}, true
		}
	}
	switch {
	case content == "", isPlain && isRule(content):
		s.inParagraph = false
	case current.item, current.quoted, content[0] == '|':
		s.inParagraph, s.canBeTitle = true, false
	case !s.inParagraph:
		s.inParagraph, s.canBeTitle, s.start = true, isPlain && !s.inList && content[0] != '<', current.start
	}
	return Heading{}, false
}

// hashHeading reads a line such as "## Title". The level of any other line is 0.
func hashHeading(content string) (level int, title string) {
	level = runLength(content, '#')
	if level == 0 || level > 6 || level == len(content) || content[level] != ' ' && content[level] != '\t' {
		return 0, ""
	}
	title = strings.TrimSpace(content[level:])
	if bare := strings.TrimRight(title, "#"); strings.HasSuffix(bare, " ") {
		title = strings.TrimSpace(bare)
	}
	return level, title
}

func underlineLevel(content string) int {
	switch len(content) {
	case 0:
		return 0
	case runLength(content, '='):
		return 1
	case runLength(content, '-'):
		return 2
	}
	return 0
}

func isRule(content string) bool {
	return len(content) >= 3 && strings.IndexByte("-*_", content[0]) >= 0 && runLength(content, content[0]) == len(content)
}
