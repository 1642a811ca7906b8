package spec

// Hooks selects upstream's hooks.
type Hooks struct {
	Events     []string `yaml:"events" doc:"The events to run hooks for, as upstream spells them. Defaults to all."`
	Exclude    []string `yaml:"exclude" doc:"Leaves off each hook whose command holds one of these texts, such as a script's name."`
	StopLimit  int      `yaml:"stopLimit" default:"8" doc:"How many times in a row hooks may keep an agent from stopping."`
	FailClosed bool     `yaml:"failClosed" doc:"Refuses the tool call or prompt when a hook that guards it fails in any way. Source hosts let it pass."`
}
