package verify

import (
	"regexp"
	"slices"
	"strings"
)

// longestToolName is where DSH cuts the name of a server's tool.
const longestToolName = 64

var (
	// hashEnding follows the name of a server's tool that DSH has cut, or in which it has replaced an odd character with _.
	hashEnding   = regexp.MustCompile(`^(mcp__.*)_[0-9a-f]{12}$`)
	oddCharacter = regexp.MustCompile(`[^\w*-]`)
)

// names reports that one of the patterns of a tool list is sure to match a tool as DSH names it.
func names(patterns []string, tool string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		whole := regexp.MustCompile("^" + strings.ReplaceAll(oddCharacter.ReplaceAllString(pattern, "_"), "*", ".*") + "$")
		return whole.MatchString(tool) || len(tool) < longestToolName && whole.MatchString(hashEnding.ReplaceAllString(tool, "$1"))
	})
}

// mayName is like names, but is also true for a pattern that could match the part of a name that DSH has cut off.
func mayName(patterns []string, tool string) bool {
	cut := hashEnding.FindStringSubmatch(tool)
	return names(patterns, tool) || cut != nil && len(tool) == longestToolName && slices.ContainsFunc(patterns, func(pattern string) bool {
		start, _, open := strings.Cut(oddCharacter.ReplaceAllString(pattern, "_"), "*")
		return strings.HasPrefix(start, cut[1]) || open && strings.HasPrefix(cut[1], start)
	})
}
