package dialect

import (
	"fmt"
	"slices"

	"dshgen/generator/internal/diag"
)

// ServerKey stands for an MCP server among the names of documents, none of which it can equal.
func ServerKey(name string) string { return "mcp:" + name }

// renameServers gives a new name to each server whose own belongs to another plugin.
func (r *reader) renameServers(taken map[string]string) (edits []Edit) {
	for i := range r.inventory.Servers {
		server := &r.inventory.Servers[i]
		holder := taken[ServerKey(server.Name)]
		if holder == "" {
			continue
		}
		base := r.spec.Name + "-" + server.Name
		server.Name = r.freeServerName(base)
		for number := 2; taken[ServerKey(server.Name)] != ""; number++ {
			server.Name = r.freeServerName(fmt.Sprintf("%s-%d", base[:min(len(base), longestServerName-4)], number))
		}
		edits = append(edits, Edit{Section: "mcp", Key: server.Upstream, Name: server.Name, Reason: holder + " has a server of that name"})
	}
	return edits
}

// applyServerNames applies the spec's mcp.rename.
func (r *reader) applyServerNames() {
	for _, entry := range r.spec.MCP.Value.Rename {
		servers := r.inventory.Servers
		i := slices.IndexFunc(servers, func(server Server) bool { return server.Upstream == entry.Key })
		switch {
		case i < 0:
			r.unmatched(diag.Errorf(diag.DialectUnknownName, entry.At, "mcp.rename: upstream has no server %q", entry.Key).
				WithHint("give the server's name as upstream spells it"))
		case servers[i].Name != entry.Value && r.freeServerName(entry.Value) != entry.Value:
			r.problems.Add(diag.Errorf(diag.NameInvalid, r.spec.ValueAt("mcp", "rename", entry.Key), "a server cannot be called %q", entry.Value).
				WithHint("use at most %d letters, digits, - and _, and no other server's name", longestServerName))
		default:
			servers[i].Name = entry.Value
		}
	}
}
