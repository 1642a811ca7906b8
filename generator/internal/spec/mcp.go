package spec

// MCP selects upstream's MCP servers, and declares the port's own.
type MCP struct {
	Use     []string    `yaml:"use" doc:"Upstream's servers to mount, by name. Defaults to all."`
	Servers Map[Server] `yaml:"servers" doc:"Servers by name. One with upstream's name and no command or url changes upstream's."`
}

// Server is one MCP server. Its texts may hold ${NAME} and ${NAME:-default}, which are filled in at load.
type Server struct {
	Command string                `yaml:"command" doc:"The program of a stdio server. No shell reads it."`
	Args    []string              `yaml:"args" doc:"Its arguments. ${DSH_PLUGIN_ROOT} is the payload, ${DSH_PLUGIN_DATA} the data folder and ${DSH_WORKSPACE} the workspace."`
	Env     Map[string]           `yaml:"env" doc:"Its variables. Write a secret as ${NAME}."`
	Cwd     string                `yaml:"cwd" doc:"The folder that it runs in. A relative one starts from the payload. Defaults to the workspace."`
	URL     string                `yaml:"url" doc:"The address of a streamable HTTP server."`
	Headers Map[string]           `yaml:"headers" doc:"Its request headers. Write a secret as ${NAME}."`
	Tools   []string              `yaml:"tools" doc:"Tools that it always has, as it names them, for gen verify to check."`
	Session Toggle[ServerSession] `yaml:"session" doc:"Binds a stdio server to the session: each has a process of its own."`
}

// ServerSession is how a server is bound to the session.
type ServerSession struct {
	Arguments Map[string] `yaml:"arguments" enum:"id,workspace,none" doc:"Arguments that the model neither sees nor sets, and what fills each in for the tools that take it."`
	IDPrefix  string      `yaml:"idPrefix" doc:"Put before the id, which is the SHA-256 of DSH's session id, in hex."`
	Data      string      `yaml:"data" spec:"path" doc:"Its data folder, under plugin-data in DSH's home. Defaults to the port's name."`
	BareNames bool        `yaml:"bareNames" doc:"Keeps the server's own tool names, without mcp__<server>__."`
	Result    string      `yaml:"result" enum:"text,structured" default:"text" doc:"Which part of a result the model gets."`
}
