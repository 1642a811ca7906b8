package spec

// MCP selects upstream's MCP servers, and declares the port's own.
type MCP struct {
	Use     []string    `yaml:"use" doc:"Upstream's servers to mount, by name. Defaults to all."`
	Rename  Map[string] `yaml:"rename" doc:"New names for upstream's servers. Their tools, and the texts that name those, follow."`
	Servers Map[Server] `yaml:"servers" doc:"Servers by name. One with upstream's name and no command or url changes upstream's."`

	Login        bool `yaml:"login" doc:"Lets users log in with OAuth to each remote server that declares a login or is given no credentials."`
	SSE          bool `yaml:"sse" doc:"Mounts upstream's SSE servers, and tries SSE with a server that refuses streamable HTTP."`
	Instructions bool `yaml:"instructions" doc:"Where DSH's client drops a server's instructions, starts or calls the server once more to read them."`
}

// Server is one MCP server. Its texts may hold ${NAME} and ${NAME:-default}, which are filled in at load.
type Server struct {
	Command   string                `yaml:"command" doc:"The program of a stdio server. No shell reads it."`
	Args      []string              `yaml:"args" doc:"Its arguments. ${DSH_PLUGIN_ROOT} is the payload, ${DSH_PLUGIN_DATA} the data folder and ${DSH_WORKSPACE} the workspace."`
	Env       Map[string]           `yaml:"env" doc:"Its variables. Write a secret as ${NAME}."`
	Cwd       string                `yaml:"cwd" doc:"The folder that it runs in. A relative one starts from the payload. Defaults to the workspace."`
	URL       string                `yaml:"url" doc:"The address of a remote server."`
	SSE       bool                  `yaml:"sse" doc:"It speaks SSE, and not streamable HTTP."`
	Login     Toggle[ServerLogin]   `yaml:"login" doc:"Lets users log in to it with OAuth: true, or what discovery cannot tell."`
	Headers   Map[string]           `yaml:"headers" doc:"Its request headers. Write a secret as ${NAME}."`
	TimeoutMs int                   `yaml:"timeoutMs" doc:"How long a call of one of its tools may take. Defaults to upstream's limit, or else 60 s."`
	Tools     []string              `yaml:"tools" doc:"Tools that it always has, as it names them, for gen verify to check."`
	Session   Toggle[ServerSession] `yaml:"session" doc:"Binds a stdio server to the session: each has a process of its own."`
}

// ServerLogin is how users log in to a server. Its texts may hold variables, as the server's do.
type ServerLogin struct {
	ClientID     string   `yaml:"clientId" doc:"A client that was registered beforehand, for a server without dynamic registration."`
	ClientSecret string   `yaml:"clientSecret" doc:"That client's secret, written as ${NAME}."`
	Redirect     string   `yaml:"redirect" doc:"The redirect that the client was registered with, such as http://localhost:8080/callback. Defaults to a free port."`
	Scopes       []string `yaml:"scopes" doc:"The scopes to ask for. Defaults to those that the server names."`
	MetadataURL  string   `yaml:"metadataUrl" doc:"The authorization server's metadata, if the server does not lead to it."`
}

// ServerSession is how a server is bound to the session.
type ServerSession struct {
	Arguments Map[string] `yaml:"arguments" enum:"id,workspace,none" doc:"Arguments that the model neither sees nor sets, and what fills each in for the tools that take it."`
	IDPrefix  string      `yaml:"idPrefix" doc:"Put before the id, which is the SHA-256 of DSH's session id, in hex."`
	Data      string      `yaml:"data" spec:"path" doc:"Its data folder, under plugin-data in DSH's home. Defaults to the port's name."`
	BareNames bool        `yaml:"bareNames" doc:"Keeps the server's own tool names, without mcp__<server>__."`
	Result    string      `yaml:"result" enum:"text,structured" default:"text" doc:"Which part of a result the model gets."`
}
