package setup

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/secret"
)

// takeServers writes the MCP servers where the source host's plugins have them, which may be the manifest.
func (g *gathering) takeServers(manifest table) {
	keys := g.host.Home.Keys
	declared := g.read(g.places().Servers, g.projectState(g.place)...).merged(keys.Servers)
	servers := table{}
	for _, name := range declared.keys() {
		server := asTable(declared[name])
		if g.item.Disabled.Server(name) || server["enabled"] == false || server["disabled"] == true {
			g.leaveOut(Identity{}, "MCP server "+name, "it is disabled")
		} else if server != nil {
			if clean := g.cleanServer(name, server); g.isFirst("MCP server "+name, g.serverDigest(name, clean)) {
				servers[name] = clean
			}
		}
	}
	if len(servers) == 0 {
		return
	}
	if file := g.host.ServerFiles()[0]; file == g.host.Layout.Manifest {
		manifest["mcpServers"] = servers
	} else {
		g.addJSON(file, table{"mcpServers": servers})
	}
}

// serverDigest is the same for a server that two source hosts declare, each in its own words.
func (g *gathering) serverDigest(name string, server table) [sha256.Size]byte {
	essence := maps.Clone(server)
	maps.DeleteFunc(essence, func(key string, value any) bool {
		isEmpty := slices.Contains([]string{"map[]", "[]"}, fmt.Sprint(value))
		return isEmpty || key == "type" || key == "enabled" || strings.Contains(strings.ToLower(key), "timeout")
	})
	text := strings.ReplaceAll(fmt.Sprint(name, essence), g.host.Variables.Workspace[0], "WORKSPACE")
	return sha256.Sum256([]byte(text))
}

// cleanServer copies a server's settings, with variables in place of credentials and of this machine's folders.
func (g *gathering) cleanServer(name string, server table) table {
	workspace := "${" + g.host.Variables.Workspace[0] + "}"
	variables := secret.Variables{Owner: name}
	var clean func(key string, value any) any
	clean = func(key string, value any) any {
		switch value := value.(type) {
		case string:
			if strings.HasSuffix(key, "env_var") || key == "env_vars" {
				return value // It names a variable.
			}
			text, found := variables.Remove(key, value)
			g.keys = g.keys.With(g.dir, found...)
			return portable(g.place, text, workspace)
		case []any:
			words, items := asTexts(value), slices.Clone(value)
			for i, item := range value {
				if key == "args" && len(words) == len(value) {
					items[i] = clean(secret.FlagBefore(words, i), item)
				} else {
					items[i] = clean(key, item)
				}
			}
			return items
		case map[string]any:
			members := map[string]any{}
			for _, member := range table(value).keys() {
				if members[member] = value[member]; key != secret.HeaderVariables {
					members[member] = clean(member, value[member])
				}
			}
			return members
		}
		return value
	}
	cleaned := asTable(clean("", map[string]any(server)))
	// In a plugin, a relative folder would start from the plugin's own.
	if dir := cleaned.text("cwd"); dir != "" && !path.IsAbs(dir) && !strings.ContainsAny(dir, "$:~") {
		cleaned["cwd"] = path.Join(workspace, dir)
	}
	return cleaned
}
