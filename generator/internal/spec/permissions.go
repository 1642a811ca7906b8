package spec

// Permissions are the tool calls that the port refuses or asks about, in Claude Code's rule syntax.
type Permissions struct {
	Deny []string `yaml:"deny" doc:"Calls to refuse, such as WebSearch, Read(./.env), Edit(~/notes/**), Bash(git push *) or WebFetch(domain:example.com)."`
	Ask  []string `yaml:"ask" doc:"Calls that the user must approve, in the same form. Where DSH cannot ask, they are refused."`
}
