package update

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

// parser reads the text of a spec.
type parser func(text string) (*spec.Spec, diag.List)

// setting is one value that an update changes in a spec.
type setting struct {
	section, key string
	// sibling is a key that the section always has, beside which a missing key is added.
	sibling string
	value   string
	get     func(*spec.Spec) string
}

// edit returns the text of a spec with one value changed and every other byte kept.
// YAML has too many ways to write a value to edit it blind, so each attempt is parsed to see if it worked.
func edit(parse parser, text string, change setting) (string, error) {
	port, problems := parse(text)
	if port == nil {
		return "", problems
	}
	if change.get(port) == change.value {
		return text, nil
	}
	at := port.At(change.section, change.key)
	attempts := insertions(text, port.At(change.section, change.sibling), change)
	if at != port.At(change.section) {
		attempts = replacements(text, port.ValueAt(change.section, change.key).Line, change.get(port), change.value)
	}
	for _, attempt := range attempts {
		if edited, _ := parse(attempt); edited != nil && change.get(edited) == change.value {
			return attempt, nil
		}
	}
	return "", diag.Errorf(diag.UpdateEdit, at, "cannot change %s.%s in the form that it is written", change.section, change.key).
		WithHint("set it to %s by hand, or write it as a plain value in a UTF-8 file", change.value)
}

// mostAttempts bounds the parsing where the old value also stands in comments nearby.
const mostAttempts = 8

// replacements tries each occurrence of the old value, from its line on.
func replacements(text string, line int, old, value string) []string {
	var attempts []string
	for from := lineStart(text, line); old != "" && len(attempts) < mostAttempts; {
		found := strings.Index(text[from:], old)
		if found < 0 {
			break
		}
		from += found + len(old)
		attempts = append(attempts, text[:from-len(old)]+value+text[from:])
	}
	return attempts
}

// insertions tries a new line beside the sibling's, for a block mapping, and a new member, for a flow mapping.
func insertions(text string, sibling diag.Pos, change setting) []string {
	start, end := lineStart(text, sibling.Line), lineStart(text, sibling.Line+1)
	line := text[start:end]
	lineEnd := "\n"
	if strings.Contains(text, "\r\n") {
		lineEnd = "\r\n"
	}
	indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
	added := indent + change.key + ": " + change.value + lineEnd
	if !strings.HasSuffix(line, "\n") {
		added = lineEnd + strings.TrimSuffix(added, lineEnd)
	}
	attempts := []string{text[:end] + added + text[end:], text[:start] + added + text[start:]}

	characters := []rune(line)
	key := start + len(string(characters[:min(max(sibling.Column-1, 0), len(characters))]))
	flow := text[:key] + change.key + ": " + change.value + ", " + text[key:]
	if strings.HasPrefix(text[key:], `"`) {
		flow = text[:key] + strconv.Quote(change.key) + ": " + strconv.Quote(change.value) + ", " + text[key:]
	}
	if before := strings.TrimSpace(text[:key]); strings.HasSuffix(before, "{") || strings.HasSuffix(before, ",") {
		return slices.Insert(attempts, 0, flow)
	}
	return append(attempts, flow)
}

func lineStart(text string, line int) int {
	offset := 0
	for range line - 1 {
		next := strings.IndexByte(text[offset:], '\n')
		if next < 0 {
			return len(text)
		}
		offset += next + 1
	}
	return offset
}

// save replaces the spec in one step, unless someone has changed it since it was read.
func save(file, old, text string) error {
	file, err := filepath.EvalSymlinks(file)
	if err != nil {
		return err
	}
	if current, err := os.ReadFile(file); err != nil {
		return err
	} else if string(current) != old {
		return diag.Errorf(diag.UpdateEdit, diag.Pos{File: file}, "the spec changed while it was being updated").WithHint("run gen update again")
	}
	info, err := os.Stat(file)
	if err != nil {
		return err
	}
	incoming, err := os.CreateTemp(filepath.Dir(file), ".gen-staging-")
	if err != nil {
		return err
	}
	defer os.Remove(incoming.Name())
	_, err = incoming.WriteString(text)
	if err := errors.Join(err, incoming.Chmod(info.Mode()), incoming.Sync(), incoming.Close()); err != nil {
		return err
	}
	return os.Rename(incoming.Name(), file)
}
