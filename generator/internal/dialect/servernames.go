package dialect

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// ServerPrefix is how the names of one MCP server's tools begin.
type ServerPrefix struct {
	DSH string `json:"dsh"`
	// Upstream lists upstream's spellings. The source host's usual one is first.
	Upstream []string `json:"upstream"`
}

var notInToolName = regexp.MustCompile(`[^A-Za-z0-9_-]`)

// InToolName spells a plugin's or a server's name as the source hosts do inside a tool's name.
func InToolName(name string) string { return notInToolName.ReplaceAllString(name, "_") }

// ServerPrefixes pairs DSH's prefix for each server with upstream's.
func (inv *Inventory) ServerPrefixes() []ServerPrefix {
	prefixes := []ServerPrefix{}
	plugin := InToolName(inv.Plugin.Name)
	for _, server := range inv.Servers {
		names := strings.NewReplacer("{plugin}", plugin, "{server}", InToolName(server.Upstream))
		prefix := ServerPrefix{DSH: "mcp__" + server.Name + "__", Upstream: []string{}}
		for _, pattern := range inv.Host().Servers.ToolPrefixes {
			prefix.Upstream = append(prefix.Upstream, names.Replace(pattern))
		}
		prefixes = append(prefixes, prefix)
	}
	return prefixes
}

// OtherServerPrefixes gives upstream's prefixes for a server that is not the plugin's own, with {server} left in.
// Such a server may come from another plugin, whose name only the texts that mention it can tell.
func (inv *Inventory) OtherServerPrefixes(texts []string) []string {
	plain, ofPlugins := []string{}, []string{}
	for _, pattern := range inv.Host().Servers.ToolPrefixes {
		start, _, needsPlugin := strings.Cut(pattern, "{plugin}")
		if !needsPlugin {
			plain = append(plain, pattern)
			continue
		}
		mention := regexp.MustCompile(regexp.QuoteMeta(start) + "(" + pluginInToolName + ")")
		for _, found := range mention.FindAllStringSubmatch(strings.Join(texts, "\n"), -1) {
			if found[1] != inv.Plugin.Name {
				ofPlugins = append(ofPlugins, strings.Replace(pattern, "{plugin}", found[1], 1))
			}
		}
	}
	slices.Sort(ofPlugins)
	return append(plain, slices.Compact(ofPlugins)...)
}

const pluginInToolName = `[A-Za-z0-9-]+`

// ServerToolPattern respells an entry of a tool list as DSH names MCP tools, with * for any text.
// A bare server stands for all of its tools. It reports false for an entry that names no MCP tool.
func (inv *Inventory) ServerToolPattern(entry string) (string, bool) {
	// The longest prefix wins, as one server's name may start with another's.
	pattern, longest := "", 0
	prefixes := inv.Host().Servers.ToolPrefixes
	for _, server := range inv.ServerPrefixes() {
		for i, prefix := range server.Upstream {
			tool, ok := strings.CutPrefix(entry, prefix)
			if entry == strings.TrimRight(prefix, "_") {
				tool, ok = "*", true
			}
			if ok && len(prefix) > longest && strings.Contains(prefixes[i], "{server}") {
				pattern, longest = server.DSH+tool, len(prefix)
			}
		}
	}
	if longest > 0 {
		return pattern, true
	}
	for _, prefix := range append(slices.Clone(prefixes), "mcp__{server}__") {
		if parts := entryPattern(prefix).FindStringSubmatch(entry); parts != nil {
			return "mcp__" + cmp.Or(parts[1], "*") + "__" + cmp.Or(parts[2], "*"), true
		}
	}
	return "", false
}

// entryPattern matches the entries that start with a prefix. Its groups are the server and the tool.
func entryPattern(prefix string) *regexp.Regexp {
	start, end, hasServer := strings.Cut(prefix, "{server}")
	start = strings.Replace(regexp.QuoteMeta(start), `\{plugin\}`, pluginInToolName, 1)
	if !hasServer {
		return regexp.MustCompile("(?i)^" + start + "()(.+)$")
	}
	return regexp.MustCompile("(?i)^" + start + "([^_].*?)(?:" + regexp.QuoteMeta(end) + "(.*))?$")
}

// IsServerTool reports whether name is spelled as DSH spells a tool of an MCP server.
func IsServerTool(name string) bool { return strings.HasPrefix(name, "mcp__") }
