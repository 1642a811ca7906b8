package spec

// The types of a ConfigField.
const (
	BooleanField = "boolean"
	NumberField  = "number"
	IntegerField = "integer"
	StringField  = "string"
	EnumField    = "enum"
	ListField    = "list"
	PathField    = "path"
	SecretField  = "secret"
)

// ConfigField is one setting of the plugin.
type ConfigField struct {
	Type        string    `yaml:"type" json:"type" spec:"required" enum:"boolean,number,integer,string,enum,list,path,secret" doc:"A list holds strings. A path may start with ~. A secret is kept in DSH's credential store."`
	Default     any       `yaml:"default" json:"default" ts:"boolean | number | string | readonly string[]" doc:"The value when the user gives none. Without it: false, 0, empty, or an enum's first choice."`
	Min         *float64  `yaml:"min" json:"min,omitempty" doc:"The minimum value."`
	Max         *float64  `yaml:"max" json:"max,omitempty" doc:"The maximum value."`
	Values      []string  `yaml:"values" json:"values,omitempty" doc:"The choices of an enum."`
	Live        bool      `yaml:"live" json:"live,omitempty" doc:"It changes without a restart."`
	Command     string    `yaml:"command" json:"command,omitempty" doc:"For a live boolean: a command that takes on, off or status."`
	Switches    []string  `yaml:"switches" json:"switches,omitempty" doc:"For a boolean: the features that it turns on and off."`
	Variable    string    `yaml:"variable" json:"variable,omitempty" doc:"The variable in which hooks and servers find it. DSH's own variable of that name stands in while the user gives no value."`
	Required    bool      `yaml:"required" json:"required,omitempty" doc:"The plugin needs a value. A server that names its variable stays off without one."`
	Label       Localized `yaml:"label" json:"label,omitzero" doc:"Its name on the settings card."`
	Description Localized `yaml:"description" json:"description,omitzero" doc:"What it does, for the README and the card."`
}
