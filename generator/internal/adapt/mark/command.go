package mark

import (
	"regexp"
	"strings"

	"dshgen/generator/internal/shell"
)

// fromUser matches the marks whose values the user gives.
var fromUser = regexp.MustCompile(`\x00\x06(input|word-\d+|setting)(?:=[^\x07]*)?\x07`)

// QuoteCommand quotes every path, all input and every setting in a shell command, so that each stays text.
// With splits, input that is a whole argument gives one argument for each of its words.
func QuoteCommand(command string, splits bool) string {
	found := fromUser.FindAllStringSubmatchIndex(command, -1)
	spans := make([]shell.Span, len(found))
	for i, at := range found {
		spans[i] = shell.Span{Start: at[0], End: at[1]}
	}
	var out strings.Builder
	from := 0
	for i, slot := range shell.Slots(Masked(command), spans) {
		if slot == shell.SlotArgument && !splits {
			slot = shell.SlotWord
		}
		afterName := found[i][3]
		out.WriteString(command[from:afterName] + "-" + string(slot))
		from = afterName
	}
	command = out.String() + command[from:]
	return quotePaths(command, func(int) []shell.Quoting { return quotingsInCommand(command) })
}

func quotingsInCommand(command string) (quotings []shell.Quoting) {
	for _, place := range shell.Places(Masked(command), pathOffsets(command)) {
		quotings = append(quotings, place.Quoting)
	}
	return quotings
}

// Masked puts letters in place of each mark, so that a shell parser reads it as part of a word. Offsets stay.
func Masked(text string) string {
	return pattern.ReplaceAllStringFunc(text, func(mark string) string { return strings.Repeat("x", len(mark)) })
}
