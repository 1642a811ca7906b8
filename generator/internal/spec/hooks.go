package spec

// Hooks selects upstream's hooks.
type Hooks struct {
	Events     []string `yaml:"events" doc:"The events to run hooks for, as upstream spells them. Defaults to all."`
	Also       []string `yaml:"also" doc:"Turns on hooks that are off by default: an event such as SessionEnd; the type http, prompt or agent; headers, for those in the header of a skill, command or agent; or settings, for those whose command names a setting."`
	Exclude    []string `yaml:"exclude" doc:"Leaves off each hook whose command holds one of these texts, such as a script's name."`
	StopLimit  *int     `yaml:"stopLimit" doc:"How many times in a row hooks may keep an agent from stopping. By default a loop goes on while it makes progress, up to 1,000 times."`
	FailClosed bool     `yaml:"failClosed" doc:"Refuses the tool call or prompt when a hook that guards it fails in any way. Source hosts let it pass."`
}
