// Package mark stands in for what is only known once a package is installed, until the text is written out.
// A mark starts with a zero byte, which no decoded text holds, so upstream's text can never pose as one.
package mark

import (
	"regexp"
	"strconv"
	"strings"

	"dshgen/generator/internal/placeholder"
)

const (
	// Lead starts every mark.
	Lead = "\x00"
	// Package is the installed package's folder, and Payload the payload's.
	Package = Lead + "\x01"
	Payload = Package + payloadFolder
	// Input is what the user typed after a command.
	Input = Lead + "\x02"

	inDoubleQuotes = Lead + "\x03"
	inSingleQuotes = Lead + "\x04"
	word           = Lead + "\x05"
	payloadFolder  = "/payload"
)

var pattern = regexp.MustCompile(`\x00(?:[\x01-\x04]|\x05\d+;)`)

// Word is one word of the input, counted from 0.
func Word(index int) string { return word + strconv.Itoa(index) + ";" }

// Path is the installed place of a payload file or folder.
func Path(file string) string {
	if file == "" || file == "." {
		return Payload
	}
	return Payload + "/" + file
}

// ForRuntime returns text with the placeholders that the runtime fills in.
func ForRuntime(text string) string {
	if text = placeholder.Escape(text); !strings.Contains(text, Lead) {
		return text
	}
	return pattern.ReplaceAllStringFunc(text, func(mark string) string {
		switch mark {
		case Package:
			return placeholder.Root
		case inDoubleQuotes:
			return placeholder.RootInDoubleQuotes
		case inSingleQuotes:
			return placeholder.RootInSingleQuotes
		case Input:
			return placeholder.Input
		}
		index, _ := strconv.Atoi(mark[len(word) : len(mark)-1])
		return placeholder.Word(index)
	})
}

// ForDisk returns text that the model reads as it is. Paths start from a shell variable that holds
// the payload's folder. The text must not hold Input or a Word.
func ForDisk(text, variable string) string {
	if !strings.Contains(text, Lead) {
		return text
	}
	plain := "${" + variable + "}"
	unquoted := `'"` + plain + `"'`
	return strings.NewReplacer(
		Payload, plain, Package, plain+"/..",
		inDoubleQuotes+payloadFolder, plain, inDoubleQuotes, plain+"/..",
		inSingleQuotes+payloadFolder, unquoted, inSingleQuotes, unquoted+"/..",
	).Replace(text)
}

// ForPeople returns text for a message or a diff.
func ForPeople(text string) string {
	return pattern.ReplaceAllStringFunc(text, func(mark string) string {
		switch {
		case mark == Input:
			return "<input>"
		case strings.HasPrefix(mark, word):
			return "<word " + mark[len(word):len(mark)-1] + ">"
		}
		return "<package>"
	})
}
