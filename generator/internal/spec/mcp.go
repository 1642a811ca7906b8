package spec

// MCP selects MCP servers.
type MCP struct {
	Use []string `yaml:"use" doc:"Upstream's servers to mount, by name."`
}
