package setup

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/secret"
)

// takePermissions gathers what the settings forbid, as rules in Claude Code's syntax.
func (g *gathering) takePermissions() {
	keys, rules := g.host.Home.Keys, &g.item.Permissions
	for _, rule := range g.config.texts(keys.Deny...) {
		g.addRule(&rules.Deny, g.respell(rule))
	}
	for _, rule := range g.config.texts(keys.Ask...) {
		g.addRule(&rules.Ask, g.respell(rule))
	}
	for _, name := range g.places().Ignore {
		g.takeIgnored(g.path(name))
	}
	if folder := g.host.Layout.Policies; folder != "" {
		entries, _ := os.ReadDir(g.path(folder)) // Most people have none.
		for _, entry := range entries {
			switch name := filepath.Join(g.path(folder), entry.Name()); filepath.Ext(name) {
			case ".toml":
				g.takePolicies(name)
			case ".rules":
				g.takePrefixRules(name)
			}
		}
	}
	for _, file := range g.config {
		for _, key := range keys.Restrictions {
			if file.get(key) != nil {
				g.notEnforced(file.name, key)
			}
		}
	}
}

func (g *gathering) addRule(rules *[]string, rule string) {
	for _, found := range secret.CertainIn("", rule) {
		rule = strings.ReplaceAll(rule, found.Value, "*")
	}
	if !slices.Contains(*rules, rule) {
		*rules = append(*rules, rule)
	}
}

func (g *gathering) notEnforced(file, what string) {
	g.review("a restriction is not enforced")
	g.problems.Add(diag.Warnf(diag.ImportPartial, diag.Pos{File: file}, "%s is not enforced in DSH", what).
		WithHint("say what it forbids under permissions in the spec of %s, if a rule can", g.item.Name))
}

// respell writes one of the source host's rules in Claude Code's syntax, with paths that mean the same in a spec.
func (g *gathering) respell(rule string) string {
	tool, limit, isLimited := strings.Cut(strings.TrimSuffix(strings.TrimSpace(rule), ")"), "(")
	isForeign := g.host.Home.RuleTools != nil
	if known := g.host.Home.RuleTools[tool]; known != "" {
		tool = known
	}
	switch {
	case !isLimited:
		return tool
	case tool == "Bash" && isForeign:
		// A command's first words, which Cursor may follow with a colon and its arguments.
		return "Bash(" + strings.TrimSuffix(strings.TrimSuffix(strings.Replace(limit, ":", " ", 1), "*"), " ") + " *)"
	case tool == "Mcp":
		return "mcp__" + strings.Replace(limit, ":", "__", 1)
	case tool == "WebFetch" && isForeign:
		return "WebFetch(domain:" + limit + ")"
	case !slices.Contains([]string{"Read", "Edit", "Write"}, tool) || !strings.HasPrefix(limit, "/"):
		return tool + "(" + limit + ")"
	case isForeign || strings.HasPrefix(limit, "//"):
		limit = "/" + strings.TrimLeft(limit, "/")
	case g.project:
		return tool + "(" + limit + ")"
	default:
		limit = g.dir + limit // In the user's settings, / is the folder of that file.
	}
	if limit = withTilde(limit); limit[0] != '~' {
		limit = "/" + limit
	}
	return tool + "(" + limit + ")"
}

func (g *gathering) takeIgnored(name string) {
	text, ok := g.text(name)
	g.item.Partial = g.item.Partial || !ok
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			g.addRule(&g.item.Permissions.Deny, "Read("+line+")")
		}
	}
}

func (g *gathering) rulesFor(decision string) *[]string {
	switch decision {
	case "deny", "forbidden":
		return &g.item.Permissions.Deny
	case "ask_user", "prompt":
		return &g.item.Permissions.Ask
	}
	return nil
}

// takePolicies reads a file of [[rule]] tables. It carries those that name only tools, or the start of a command.
func (g *gathering) takePolicies(name string) {
	file := g.settings(g.place, name)
	g.item.Partial = g.item.Partial || file.damaged
	for _, item := range asList(file.get("rule")) {
		policy := asTable(item)
		rules := g.rulesFor(policy.text("decision"))
		tools, prefixes, server := asTexts(policy["toolName"]), asTexts(policy["commandPrefix"]), policy.text("mcpName")
		switch {
		case rules == nil:
		case policy["argsPattern"] != nil, policy["commandRegex"] != nil, policy["modes"] != nil, policy["subagent"] != nil, slices.Contains(tools, "*") && server == "":
			g.notEnforced(name, "a rule with a pattern, a mode or no tool")
		case prefixes != nil:
			for _, prefix := range prefixes {
				g.addRule(rules, "Bash("+strings.TrimSpace(prefix)+" *)")
			}
		case tools == nil && server != "":
			g.addRule(rules, "mcp__"+server)
		default:
			for _, tool := range tools {
				if server != "" {
					tool = "mcp__" + server + "__" + tool
				}
				g.addRule(rules, g.respell(tool))
			}
		}
	}
}

var (
	starlarkComment = regexp.MustCompile(`(?m)^\s*#.*$`)
	ruleDecision    = regexp.MustCompile(`\bdecision\s*=\s*["'](\w+)`)
	rulePattern     = regexp.MustCompile(`\bpattern\s*=\s*(\[(?:[^\[\]]|\[[^\[\]]*\])*\])`)
	trailingComma   = regexp.MustCompile(`,\s*\]`)
)

// takePrefixRules reads calls of prefix_rule whose pattern is written out: words, or lists of words to choose from.
func (g *gathering) takePrefixRules(name string) {
	text, ok := g.text(name)
	g.item.Partial = g.item.Partial || !ok
	for _, call := range strings.Split(starlarkComment.ReplaceAllString(text, ""), "prefix_rule(")[1:] {
		decision, pattern := ruleDecision.FindStringSubmatch(call), rulePattern.FindStringSubmatch(call)
		if decision == nil || g.rulesFor(decision[1]) == nil {
			continue
		}
		var words []any
		if pattern == nil || json.Unmarshal([]byte(trailingComma.ReplaceAllString(strings.ReplaceAll(pattern[1], "'", `"`), "]")), &words) != nil {
			g.notEnforced(name, "a rule whose pattern is not written out")
			continue
		}
		commands := []string{""}
		for _, word := range words {
			var longer []string
			for _, start := range commands {
				for _, choice := range asTexts(word) {
					longer = append(longer, start+choice+" ")
				}
			}
			commands = longer
		}
		for _, command := range commands {
			g.addRule(g.rulesFor(decision[1]), "Bash("+command+"*)")
		}
	}
}
