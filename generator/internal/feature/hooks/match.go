package hooks

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/sourcehost"
)

var (
	listMatcher   = regexp.MustCompile(`^[\w\- ,|]+$`)
	listSeparator = regexp.MustCompile(`\s*[,|]\s*`)
	// Matchers are JavaScript regular expressions. Go's lack these constructs.
	onlyInJavaScript = regexp.MustCompile(`\(\?<?[=!]|\\[1-9]`)
	onlyInGo         = regexp.MustCompile(`\(\?[A-Za-z]`)
	permissionRule   = regexp.MustCompile(`(?s)^([\w.*-]+)(?:\((.*)\))?$`)
)

// hookToolNames gives upstream's names for each DSH tool.
func hookToolNames(in *feature.Input, form sourcehost.Form) map[string][]string {
	names := map[string][]string{}
	for _, tool := range in.Target.Line.Tools {
		if name := form.Tools.ToUpstream(tool); name != "" {
			names[tool] = []string{name}
			if all, ok := form.Synonyms[name]; ok {
				names[tool] = all
			}
		}
	}
	// Where the shell is PowerShell, a guard on shell commands must still hold.
	names[dsh.ToolPwsh] = slices.Concat(names[dsh.ToolBash], []string{"PowerShell"})
	if in.Spec.Agents.Delegate {
		names[in.Spec.Identifier()+"_agent"] = nonNil(names[dsh.ToolSubagent])
	}
	return names
}

// setMatcher makes the matcher a regular expression, and returns a remark for each name in it that can never match.
func setMatcher(in *feature.Input, hook *hookData, matcher string) (remarks []string, err error) {
	matcher = strings.TrimSpace(matcher)
	if hook.event.Matcher == sourcehost.MatchAll || matcher == "" || matcher == "*" {
		return nil, nil
	}
	subjects := hookSubjects(in, hook)
	if !listMatcher.MatchString(matcher) || hook.event.Matcher != sourcehost.MatchName {
		hook.Matcher, remarks = matcher, unmatchedWords(matcher, subjects)
		// The names of a server's tools are not known before it runs.
		if strings.Contains(strings.ToLower(matcher), "mcp") || hook.onTool() && len(in.Inventory.Servers) > 0 && matcher[0] != '^' {
			subjects = nil
		}
		return remarks, checkPattern(matcher, subjects)
	}
	names := slices.DeleteFunc(listSeparator.Split(matcher, -1), func(name string) bool { return name == "" })
	hook.Matcher = "^(?:" + strings.Join(names, "|") + ")$"
	absent := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return subjects == nil || slices.Contains(subjects, name) || dialect.IsServerTool(name)
	})
	switch len(absent) {
	case 0:
		return nil, nil
	case len(names):
		return nil, fmt.Errorf("nothing in DSH matches %s", matcher)
	}
	return []string{"nothing in DSH matches " + strings.Join(absent, ", ")}, nil
}

// unmatchedWords remarks on the choices of a pattern such as a|b that no tool of DSH's own has in its name.
func unmatchedWords(pattern string, subjects []string) []string {
	if subjects == nil || !listMatcher.MatchString(pattern) {
		return nil
	}
	absent := slices.DeleteFunc(strings.Split(pattern, "|"), func(word string) bool {
		return strings.Contains(word, "mcp") || slices.ContainsFunc(subjects, func(name string) bool { return strings.Contains(name, word) })
	})
	if len(absent) == 0 {
		return nil
	}
	return []string{"none of DSH's own tools matches " + strings.Join(absent, ", ")}
}

// hookSubjects lists all that a hook's matcher will be tested against, or nil if that is not known.
func hookSubjects(in *feature.Input, hook *hookData) []string {
	switch {
	case hook.event.Subjects != nil:
		return hook.event.Subjects
	case !hook.onTool(), hook.event.Matcher == sourcehost.MatchCommand:
		return nil
	}
	names := hookToolNames(in, hook.form)
	unmapped := slices.DeleteFunc(slices.Clone(in.Target.Line.Tools), func(tool string) bool { return names[tool] != nil })
	if hook.Moment == sourcehost.MomentPermission {
		// Claude Code asks about a plan or a question as a permission. DSH's tools ask by themselves.
		delete(names, dsh.ToolExitPlanMode)
		delete(names, dsh.ToolAskUserQuestion)
	}
	return slices.Concat(append(slices.Collect(maps.Values(names)), unmapped)...)
}

func checkPattern(matcher string, subjects []string) error {
	if onlyInJavaScript.MatchString(matcher) {
		// Go cannot run it, but can still tell whether the rest is well formed.
		matcher, subjects = onlyInJavaScript.ReplaceAllStringFunc(matcher, func(part string) string {
			return map[bool]string{true: "(?:", false: "."}[part[0] == '(']
		}), nil
	}
	pattern, err := regexp.Compile(matcher)
	switch {
	case err != nil, onlyInGo.MatchString(matcher):
		return errors.New("its matcher is not a valid regular expression")
	case subjects != nil && !slices.ContainsFunc(subjects, pattern.MatchString):
		return fmt.Errorf("nothing in DSH matches %s", matcher)
	}
	return nil
}

// hookCondition is Claude Code's `if`, as regular expressions.
type hookCondition struct {
	// Tools are upstream's names, in which * stands for any text.
	Tools []string `json:"tools"`
	// Command is for one simple command, and Path for a path in the workspace.
	Command string `json:"command,omitempty"`
	// Open is set if the command pattern constrains more than the program's name, so that a shell expansion could make it
	// match.
	Open bool   `json:"open,omitempty"`
	Path string `json:"path,omitempty"`
}

func readCondition(in *feature.Input, h *hookData, raw json.RawMessage) (*hookCondition, error) {
	if !h.onTool() {
		return nil, errors.New("it has an if, so Claude Code never runs it on this event")
	}
	unsupported := fmt.Errorf("its if, %s, cannot be honoured, and without that it would run too often", raw)
	var rule string
	if json.Unmarshal(raw, &rule) != nil || !permissionRule.MatchString(rule) {
		return nil, unsupported
	}
	parts := permissionRule.FindStringSubmatch(rule)
	tool, pattern := parts[1], parts[2]
	condition := &hookCondition{Tools: []string{tool}}
	switch isServer := dialect.IsServerTool(tool); {
	case tool == "Edit", tool == "MultiEdit":
		// An Edit rule covers every tool that changes a file.
		tool, condition.Tools = "Edit", []string{"Edit", "Write"}
	case isServer && strings.Count(tool, "__") == 1:
		condition.Tools = append(condition.Tools, tool+"__*")
	case !isServer && !strings.Contains(tool, "*") && !slices.Contains(hookSubjects(in, h), tool):
		return nil, fmt.Errorf("nothing in DSH matches its if, %s", raw)
	}
	switch {
	case pattern == "", pattern == "*":
	case tool == "Bash":
		condition.Command, condition.Open = commandPattern(pattern)
	case slices.Contains([]string{"Edit", "Read", "Write"}, tool) && !strings.HasPrefix(pattern, "//") && !strings.HasPrefix(pattern, "~"):
		if !strings.Contains(pattern, "/") {
			pattern = "**/" + pattern
		}
		condition.Path = feature.GlobsPattern([]string{strings.Trim(strings.TrimPrefix(pattern, "./"), "/")})
	default:
		return nil, unsupported
	}
	return condition, nil
}

// commandPattern reads a pattern such as "git push:*" or "git * main".
func commandPattern(pattern string) (expression string, open bool) {
	tail := "$"
	if strings.HasSuffix(pattern, ":*") || strings.HasSuffix(pattern, " *") {
		pattern, tail = pattern[:len(pattern)-2], "(?: |$)"
	}
	return "^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + tail, strings.Contains(pattern, " ")
}
