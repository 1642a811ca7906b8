title: MCP servers
codes:
  mcp-left-off:
    traits: [about-upstream-code]

  mcp-partial:
    traits: [about-upstream-code]

  mcp-secret:
    traits: [about-upstream-code]

  mcp-server:
    traits: [about-upstream-code]

  mcp-unknown:
    traits: [about-upstream-code]
