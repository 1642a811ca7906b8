package feature

import (
	"regexp"
	"strings"
)

var globToken = regexp.MustCompile(`(?s)\\.|\*\*/|/\*\*$|\*\*|\[(?:\\.|[^\]])+\]|.`)

// GlobsPattern gives a regular expression for the paths that a glob matches, and those below them. The guard must also
// match files that do not exist yet, so a list will not do.
func GlobsPattern(globs []string) string {
	choices := make([]string, len(globs))
	for i, glob := range globs {
		choices[i] = globPattern(glob)
	}
	return "^(?:" + strings.Join(choices, "|") + ")(?:/.*)?$"
}

// filesPattern gives a regular expression for just the files that a glob matches: plans-*/** does not match plans-a.md.
func filesPattern(globs []string) string {
	choices := make([]string, len(globs))
	for i, glob := range globs {
		if choices[i] = globPattern(glob); strings.HasSuffix(glob, "/**") {
			choices[i] += "/.+"
		}
	}
	return "^(?:" + strings.Join(choices, "|") + ")$"
}

func globPattern(glob string) string {
	if glob == "." {
		return ".*"
	}
	wildcards := map[string]string{"**/": "(?:.*/)?", "/**": "", "**": ".*", "*": "[^/]*", "?": "[^/]"}
	braces := 0
	return globToken.ReplaceAllStringFunc(glob, func(token string) string {
		pattern, isWildcard := wildcards[token]
		switch {
		case isWildcard:
			return pattern
		case token == "{":
			braces++
			return "(?:"
		case token == "," && braces > 0:
			return "|"
		case token == "}" && braces > 0:
			braces--
			return ")"
		case strings.HasPrefix(token, "[!"):
			return "[^" + token[2:]
		case strings.HasPrefix(token, "["):
			return token
		default:
			return regexp.QuoteMeta(strings.TrimPrefix(token, `\`))
		}
	})
}
