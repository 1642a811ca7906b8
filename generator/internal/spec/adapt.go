package spec

// Adapt says how upstream's text is rewritten.
type Adapt struct {
	Use   []string `yaml:"use" doc:"Opt-in rule sets, beside the dialect's own: a built-in name, or a file beside the spec."`
	Files []string `yaml:"files" spec:"glob" doc:"Payload files that the model reads itself, adapted too."`
}
