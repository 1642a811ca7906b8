package feature

import "regexp"

// serverPrefix is how the names of one MCP server's tools begin.
type serverPrefix struct {
	DSH string `json:"dsh"`
	// Upstream has the spelling that upstream's host uses first.
	Upstream []string `json:"upstream"`
}

var notInToolName = regexp.MustCompile(`[^A-Za-z0-9_-]`)

func (in *Input) serverPrefixes() []serverPrefix {
	prefixes := []serverPrefix{}
	plugin := notInToolName.ReplaceAllString(in.Inventory.Plugin.Name, "_")
	for _, server := range in.Inventory.Servers {
		name := notInToolName.ReplaceAllString(server.Upstream, "_")
		prefixes = append(prefixes, serverPrefix{
			DSH:      "mcp__" + server.Name + "__",
			Upstream: []string{"mcp__plugin_" + plugin + "_" + name + "__", "mcp__" + name + "__"},
		})
	}
	return prefixes
}
