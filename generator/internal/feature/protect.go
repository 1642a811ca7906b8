package feature

import (
	"fmt"
	"regexp"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/render"
)

type protectData struct {
	Globs      []string `json:"globs"`
	Pattern    string   `json:"pattern"`
	Tools      []string `json:"tools"`
	ScriptTool string   `json:"scriptTool"`
}

func protect(in *Input) (Part, diag.List) {
	globs := in.Spec.Protect
	if len(globs) == 0 {
		return Part{}, nil
	}
	data := protectData{Globs: globs, Pattern: globsPattern(globs), Tools: in.Target.Line.WriteTools, ScriptTool: scriptTool(in.Spec)}
	var listed []string
	for _, glob := range globs {
		listed = append(listed, render.Code(glob))
	}
	return Part{
		Name: "protect", Safety: true,
		Host: &Code{Module: "host/features/protect.ts", Inject: []string{"tools"}, Data: data},
		Readme: []Section{{Title: "Write guard", Body: fmt.Sprintf(
			"The tools `%s` may not change these files of the plugin, by any path or link: %s. Shell commands are left to DSH's sandbox.",
			strings.Join(data.Tools, "`, `"), strings.Join(listed, ", "))}},
	}, nil
}

var globToken = regexp.MustCompile(`(?s)\\.|\*\*/|/\*\*$|\*\*|\[(?:\\.|[^\]])+\]|.`)

// globsPattern gives a regular expression for the paths that a glob names, or that lie below one.
// The guard must also match files that do not exist yet, so a list will not do.
func globsPattern(globs []string) string {
	choices := make([]string, len(globs))
	for i, glob := range globs {
		choices[i] = globPattern(glob)
	}
	return "^(?:" + strings.Join(choices, "|") + ")(?:/.*)?$"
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
