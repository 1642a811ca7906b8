package spec

// Selection changes one kind of document. Names in it are upstream's.
type Selection struct {
	From     []string    `yaml:"from" spec:"glob" doc:"Where to look, in place of the dialect's places."`
	Exclude  []string    `yaml:"exclude" spec:"glob" doc:"Names or paths to leave out."`
	Rename   Map[string] `yaml:"rename" doc:"New names, by upstream name or path. A renamed document gets no prefix."`
	Prefix   string      `yaml:"prefix" doc:"Put before each name."`
	Describe Map[string] `yaml:"describe" doc:"New descriptions, by name. DSH cuts a skill's at 500 characters."`
}

// Skills changes the skills.
type Skills struct {
	Selection  `yaml:",inline"`
	Invocation string `yaml:"invocation" enum:"user,model,both" doc:"Who may load every skill. By default each keeps upstream's policy."`
}

// Agents changes the agents, which become skills that only the model loads.
type Agents struct {
	Selection `yaml:",inline"`
	Delegate  bool          `yaml:"delegate" doc:"Adds a <port>_agent tool that starts an agent as a subagent, with its persona and only its tools."`
	Unlisted  []string      `yaml:"unlisted" spec:"glob" doc:"Names or paths of agents that are not also skills, and so stay out of each request's catalog. Needs delegate."`
	Writes    Map[[]string] `yaml:"writes" spec:"glob" doc:"The only files of the workspace that an agent may write, by its name or path. It then has no shell, and starts no agent. Needs delegate."`
}
