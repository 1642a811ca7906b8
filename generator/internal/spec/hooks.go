package spec

// Hooks selects upstream's hooks.
type Hooks struct {
	Events []string `yaml:"events" doc:"The events to run hooks for. Defaults to all."`
}
