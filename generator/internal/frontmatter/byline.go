package frontmatter

import (
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
)

var (
	keyLine = regexp.MustCompile(`^([A-Za-z_][\w.-]*)[ \t]*:(?:[ \t]+|$)`)
	// knownKeyLine ends a description, even one that has run over several lines. These keys also take a full-width colon,
	// or no space after one.
	knownKeyLine = regexp.MustCompile(`^((?i:tools|(?:dis)?allowed[-_]?tools|read[-_]?only)|name|description|version|license|author|metadata|compatibility|tags|model|color|effort|` +
		`argument-hint|disable-model-invocation|user-invocable|when_to_use|` +
		`hooks|context|agent|skills|memory|maxTurns|permissionMode|is_background|globs|paths|alwaysApply)[ \t]*[:：]`)
	// dialogueLine is a line of the sample conversations that agents' descriptions hold.
	dialogueLine = regexp.MustCompile(`^(?:user|assistant|[A-Z]\w*):`)
	colon        = regexp.MustCompile(`[:：]`)
	blockMarker  = regexp.MustCompile(`^[|>][+-]?$`)
)

// readByLine cuts the block at its keys and reads each alone, so one bad line costs no other key.
func (b block) readByLine() (Fields, diag.List) {
	var fields Fields
	var problems diag.List
	starts := append(b.keyLines(), len(b.lines))
	if stray := slices.IndexFunc(b.lines[:starts[0]], func(line string) bool { return !isFiller(line) }); stray >= 0 {
		problems.Add(diag.Warnf(diag.FrontmatterSyntax, b.at(stray), "this line of the header belongs to no key, and was ignored").
			WithHint("write it as key: value, with a plain colon"))
	}
	for i, start := range starts[:len(starts)-1] {
		entry := b.slice(start, starts[i+1])
		if strict, ok := entry.readStrictly(); ok && len(strict) == 1 {
			fields = append(fields, strict[0])
			continue
		}
		field := entry.readLiterally()
		fields = append(fields, field)
		switch {
		case field.Key == "argument-hint" || field.Key == "globs": // The source hosts' own guides show these as no valid YAML.
		case field.Key == "description" && !slices.ContainsFunc(entry.lines[1:], func(line string) bool { return !isFiller(line) }):
			// One line can be read in no other way, so nothing is lost.
			problems.Add(diag.Notef(diag.FrontmatterSyntax, field.At, "the description is not valid YAML, and was read as plain text").
				WithHint("put it in quotes"))
		default:
			problems.Add(diag.Warnf(diag.FrontmatterSyntax, field.At, "the value of %q is not valid YAML, and was read as plain text", field.Key).
				WithHint(`write %s: "…" on one line, or indent the text with spaces under %[1]s: |`, field.Key))
		}
	}
	return fields, problems
}

// keyLines returns the indexes of the lines that start a key.
func (b block) keyLines() []int {
	var starts []int
	inDescription, ranOn := false, false
	for i, line := range b.lines {
		switch {
		case knownKeyLine.MatchString(line), keyLine.MatchString(line) && !ranOn && (!inDescription || !dialogueLine.MatchString(line)):
			starts = append(starts, i)
			inDescription, ranOn = strings.HasPrefix(line, "description"), false
		case inDescription && !isFiller(line) && line[0] != ' ' && line[0] != '\t':
			ranOn = true
		}
	}
	return starts
}

// readLiterally takes all that follows the block's key as text.
func (b block) readLiterally() Field {
	parts := colon.Split(b.lines[0], 2)
	key, first := parts[0], parts[1]
	field := Field{Key: strings.TrimSpace(key), At: b.at(0)}
	var lines []string
	if first = strings.TrimSpace(first); first != "" && !blockMarker.MatchString(first) {
		lines = append(lines, first)
	}
	for _, line := range b.lines[1:] {
		if strings.TrimSpace(line) != "" && line[0] != '#' {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	field.Text = unquote(strings.Join(lines, "\n"))
	return field
}

func unquote(text string) string {
	for _, quote := range []string{`"`, "'"} {
		if len(text) > 1 && strings.HasPrefix(text, quote) && strings.HasSuffix(text, quote) {
			return text[1 : len(text)-1]
		}
	}
	return text
}
