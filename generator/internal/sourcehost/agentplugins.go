package sourcehost

// AgentPlugins is the Agent Plugins standard, which several source hosts read. It has only skills and MCP servers.
var AgentPlugins = describe(Host{
	Name: "agentplugins", Rank: 900,
	Layout: Layout{
		Manifest: "plugin.json", Schema: "https://agent-plugins.org/schemas/", Servers: []string{"mcp.json"}, ShallowSkills: true,
	},
	RuleSets:  []string{"skills", "claude", "common"},
	Tools:     claudeTools,
	Variables: Variables{Root: []string{"PLUGIN_ROOT"}, Data: []string{"PLUGIN_DATA"}},
	Servers:   Servers{ToolPrefixes: []string{"mcp__{server}__"}, StartInPlugin: true},
})
