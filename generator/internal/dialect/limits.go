package dialect

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/frontmatter"
)

// The keys that limit an agent, normalised by Fold. No source host reads all of them, but each says plainly what its
// author forbids.
var (
	allowKeys    = []string{"tools", "allowedtools", "includetools", "enabledtools"}
	denyKeys     = []string{"disallowedtools", "deniedtools", "denytools", "excludetools", "disabledtools", "blockedtools", "forbiddentools"}
	toolLimitKey = slices.Concat(allowKeys, denyKeys, []string{"readonly", "permissionmode", "sandboxmode"})
)

// Fold drops the differences of letter case, hyphens and underscores between two spellings of a name.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || r == ' ' {
			return -1
		}
		return r
	}, strings.ToLower(name))
}

// named returns the header's fields that have one of these folded keys, in the order of the keys.
func (g *reading) named(keys ...string) (found []frontmatter.Field) {
	for _, key := range keys {
		for _, field := range g.fields {
			if Fold(field.Key) == key {
				found = append(found, field)
			}
		}
	}
	return found
}

// takeLimits marks as carried, and returns, the fields that have these keys or a misspelling of the first.
func (g *reading) takeLimits(keys ...string) []frontmatter.Field {
	found := g.named(keys...)
	for _, field := range g.fields {
		if key := Fold(field.Key); !slices.Contains(toolLimitKey, key) && isTypo(key, keys[0]) {
			g.problems.Add(diag.Warnf(diag.FrontmatterKey, field.At, "%q looks like a misspelt limit on the agent, and was read as one", field.Key).
				WithHint("correct the key"))
			found = append(found, field)
		}
	}
	for _, field := range found {
		g.used = append(g.used, field.Key)
	}
	return slices.DeleteFunc(found, func(field frontmatter.Field) bool {
		return field.Text == "" && field.Items == nil && field.Fields == nil
	})
}

// isTypo allows an edit distance of one in a short word, and two in a long one.
func isTypo(word, meant string) bool {
	distance := levenshtein.ComputeDistance(word, meant)
	return distance == 1 || distance == 2 && len(meant) > 10
}

// readLimits reads all that an agent's header forbids. What cannot be read leaves the agent no tool.
func (g *reading) readLimits(delegated bool) {
	d := &g.document
	unread, hasUnread := g.unreadLimit()
	var limiting []frontmatter.Field
	if lists := g.takeLimits(allowKeys...); len(lists) > 0 && !allowsAll(lists[0]) {
		d.Tools, limiting = toolsIn(lists[0]), append(limiting, lists[0])
	}
	for _, list := range g.takeLimits(denyKeys...) {
		if list.Partial || list.Fields != nil && len(toolsIn(list)) < len(list.Fields) {
			unread, hasUnread = list.At, true
		}
		if tools := toolsIn(list); len(tools) > 0 {
			d.DeniedTools, limiting = append(d.DeniedTools, tools...), append(limiting, list)
		}
	}
	limiting = slices.Concat(limiting, g.readReadOnly(), g.readNumber("maxturns", &d.MaxTurns), g.readNumber("timeoutmins", &d.TimeoutMinutes))
	if hasUnread {
		d.Tools = []string{}
		g.problems.Add(diag.Warnf(diag.AgentLimit, unread, "this limit on the agent cannot be read, so the agent gets no tools").
			WithHint("start the file with a header between two --- lines, and write each list as names with commas between them"))
	}
	for _, field := range limiting {
		if !delegated {
			g.drop(field.Key, "a role skill cannot limit an agent; agents.delegate enforces it")
			g.lapse(field, "a role skill cannot limit an agent", "set agents.delegate")
		}
	}
}

func allowsAll(list frontmatter.Field) bool {
	tools := toolsIn(list)
	return slices.Contains(tools, "*") || len(tools) == 1 && slices.Contains([]string{"all", "inherit"}, strings.ToLower(tools[0])) ||
		strings.EqualFold(list.Text, "all tools")
}

// toolsIn reads a list of tools, or the keys of a mapping that are switched on.
func toolsIn(list frontmatter.Field) []string {
	tools := list.Words()
	for _, tool := range list.Fields {
		if on, _ := tool.Bool(); on {
			tools = append(tools, tool.Key)
		}
	}
	return tools
}

// readReadOnly returns the fields that make the agent read-only.
func (g *reading) readReadOnly() (limiting []frontmatter.Field) {
	for _, field := range g.takeLimits("readonly") {
		if g.switchValue(field, false, true) {
			limiting = append(limiting, field)
		}
	}
	for _, field := range g.named("permissionmode", "sandboxmode") {
		if mode := Fold(field.Text); mode == "plan" || mode == "readonly" {
			g.used, limiting = append(g.used, field.Key), append(limiting, field)
		}
	}
	g.document.ReadOnly = len(limiting) > 0
	return limiting
}

// readNumber returns the fields that set a limit.
func (g *reading) readNumber(key string, limit *float64) (limiting []frontmatter.Field) {
	const largest = 10_000
	for _, field := range g.takeLimits(key) {
		if number, err := strconv.ParseFloat(field.Text, 64); err == nil && number > 0 {
			*limit, limiting = min(number, largest), append(limiting, field)
			continue
		}
		g.problems.Add(diag.Warnf(diag.AgentLimit, field.At, "%s is %q, which is not a positive number, so it limits nothing", field.Key, field.Text).
			WithHint("write a number, such as 10"))
	}
	return limiting
}

var possibleKey = regexp.MustCompile(`^[ \t\x{A0}\x{FEFF}\x{200B}]*["']?([A-Za-z][\w-]*)["']?[ \t]*[:：=]`)

// unreadLimit finds a line that limits the agent's tools and that did not become a field, because the header is broken.
func (g *reading) unreadLimit() (diag.Pos, bool) {
	const searchedBodyLines = 40
	for _, field := range g.fields {
		// With a character in it that no editor shows, any key may be a limit.
		if strings.ContainsFunc(field.Key, func(r rune) bool { return !unicode.IsPrint(r) }) {
			return field.At, true
		}
	}
	doubtful := len(g.fields) == 0 || g.problems.Has(diag.Warning) || strings.HasPrefix(strings.TrimSpace(g.document.Body), "---")
	if !doubtful {
		return diag.Pos{}, false
	}
	lines := strings.Split(g.text, "\n")
	for i, line := range lines[:min(len(lines), g.document.BodyLine+searchedBodyLines)] {
		if key := possibleKey.FindStringSubmatch(line); key != nil && slices.Contains(toolLimitKey, Fold(key[1])) && len(g.named(Fold(key[1]))) == 0 {
			return diag.Pos{File: g.document.At.File, Line: i + 1, Column: 1, Text: line}, true
		}
	}
	return diag.Pos{}, false
}
