package dialect

import (
	"regexp"
	"strings"

	"dshgen/generator/internal/sourcehost"
)

// rootInPattern stands for the plugin's folder in a command pattern. host/agents/shell-rules.ts fills it in.
const rootInPattern = "%PLUGIN_ROOT%"

// patternSeparator is a comma before a program's name. Any other belongs to a command, as in `cut -d, -f1`.
var patternSeparator = regexp.MustCompile(`,\s+([\pL./%])`)

// commandPatterns reads an entry such as Bash(git log:*, git diff) into patterns in which * is any text.
// An entry that is not closed gives none.
func (inv *Inventory) commandPatterns(entry string, tool sourcehost.Tool) (patterns []string) {
	_, list, _ := strings.Cut(entry, "(")
	list, closed := strings.CutSuffix(list, ")")
	if !closed {
		return nil
	}
	for _, name := range inv.Host().Variables.Root {
		list = strings.NewReplacer("${"+name+"}", rootInPattern, "$"+name, rootInPattern).Replace(list)
	}
	// A NUL, which no pattern holds, marks each comma that separates two.
	marked := patternSeparator.ReplaceAllString(strings.ReplaceAll(list, ":*,", ":*\x00"), "\x00$1")
	for pattern := range strings.SplitSeq(marked, "\x00") {
		pattern = strings.TrimSpace(pattern)
		start, isPrefix := strings.CutSuffix(pattern, ":*")
		switch {
		case start == "":
		case isPrefix, tool.Limit == sourcehost.ByPrefix && !strings.HasSuffix(pattern, "*"):
			patterns = append(patterns, start+" *")
		default:
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}
