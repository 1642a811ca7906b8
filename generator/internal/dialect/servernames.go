package dialect

import (
	"regexp"
	"strings"
)

// ServerPrefix is how the names of one MCP server's tools begin.
type ServerPrefix struct {
	DSH string `json:"dsh"`
	// Upstream has the spelling that upstream's host uses first.
	Upstream []string `json:"upstream"`
}

var notInToolName = regexp.MustCompile(`[^A-Za-z0-9_-]`)

// ServerPrefixes pairs DSH's prefix for each server with upstream's.
func (inv *Inventory) ServerPrefixes() []ServerPrefix {
	prefixes := []ServerPrefix{}
	plugin := notInToolName.ReplaceAllString(inv.Plugin.Name, "_")
	for _, server := range inv.Servers {
		names := strings.NewReplacer("{plugin}", plugin, "{server}", notInToolName.ReplaceAllString(server.Upstream, "_"))
		prefix := ServerPrefix{DSH: "mcp__" + server.Name + "__", Upstream: []string{}}
		for _, pattern := range inv.Host().Servers.ToolPrefixes {
			prefix.Upstream = append(prefix.Upstream, names.Replace(pattern))
		}
		prefixes = append(prefixes, prefix)
	}
	return prefixes
}

// IsServerTool reports whether name is spelled as a tool of an MCP server.
func IsServerTool(name string) bool { return strings.HasPrefix(name, "mcp__") }
