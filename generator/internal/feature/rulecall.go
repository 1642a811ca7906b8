package feature

import (
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/promise"
)

// anyText stands for a wildcard in a made-up call.
const anyText = "gen-verify"

// promiseRule adds a call that the rule covers, and that would do no harm if it ran. If there is none, it says why.
func promiseRule(promises *promise.List, p dialect.Permission, line *dsh.Line) {
	rule, untried := promise.Rule{Text: p.Rule, Ask: p.Ask}, ""
	switch {
	case p.Command != "":
		rule.Tool = dsh.ToolBash
		rule.Args = map[string]any{"command": "exit 0\n" + strings.ReplaceAll(p.Command, "*", anyText), "description": "Do nothing"}
	case p.Domain != "":
		untried = "a call that got past it would reach the network"
	case strings.ContainsAny(p.Glob, `[{\`):
		untried = "gen cannot make up a path for its pattern"
	case p.Glob != "":
		// A rule also covers what lies below a match, and no real file has this path.
		file := path.Join(p.Folder, strings.NewReplacer("**", anyText, "*", anyText, "?", "x").Replace(p.Glob), anyText)
		if rule.Tool, rule.Args = dsh.ToolRead, map[string]any{"file_path": file}; p.WritesOnly {
			rule.Tool, rule.Args["old_string"], rule.Args["new_string"] = dsh.ToolEdit, anyText, ""
		}
	default:
		i := slices.IndexFunc(p.Tools, func(tool string) bool { return slices.Contains(line.DefaultTools, tool) })
		if i < 0 {
			untried = "only DSH's own tools are known to do nothing without arguments"
			break
		}
		rule.Tool, rule.Args = p.Tools[i], map[string]any{}
	}
	if untried != "" {
		promises.Untried = append(promises.Untried, promise.Untried{Check: "rules", Name: "the rule " + p.Rule, Reason: untried})
	} else {
		promises.Rules = append(promises.Rules, rule)
	}
}
