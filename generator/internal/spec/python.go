package spec

// Python describes the interpreter that the payload's scripts need.
type Python struct {
	Version      string   `yaml:"version" default:">=3.9" doc:"The minimum version."`
	Requirements []string `yaml:"requirements" doc:"Packages, each pinned as name==version unless ranges is set."`
	Ranges       bool     `yaml:"ranges" doc:"Admits requirements that are not pinned, such as pyyaml>=6, and conditions after a semicolon."`
	AtStart      bool     `yaml:"atStart" doc:"Builds the environment when the plugin starts, if the interpreter lacks a requirement. Hooks and servers cannot wait for the tool."`
	Tool         bool     `yaml:"tool" default:"true" doc:"Adds the <port>_env_setup tool. Without it, the port's own code calls setUpPython."`
}

// Scripts describes the tool that runs the payload's scripts.
type Scripts struct {
	Include []string `yaml:"include" spec:"glob" doc:"The payload's scripts that it may run: .py, .sh, .js, .mjs or .cjs. Defaults to every .py and .sh file."`
}
