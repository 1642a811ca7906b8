package spec

// Python describes the interpreter that the payload's scripts need.
type Python struct {
	Version      string   `yaml:"version" doc:"The least version, as >=3.11."`
	Requirements []string `yaml:"requirements" doc:"Packages, each pinned as name==version."`
}

// Scripts describes the tool that runs the payload's scripts.
type Scripts struct {
	Include []string `yaml:"include" spec:"glob" doc:"The scripts that it may run. Defaults to every .py and .sh file."`
}
