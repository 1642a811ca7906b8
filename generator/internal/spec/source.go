package spec

import "dshgen/generator/internal/diag"

// Source names the upstream plugin: exactly one of Git, NPM, Archive and Path.
type Source struct {
	Git       string `yaml:"git" doc:"A repository URL."`
	Commit    string `yaml:"commit" doc:"With git: the full commit hash."`
	Ref       string `yaml:"ref" doc:"With git: the branch or tag that gen update follows. Defaults to the repository's HEAD. With npm: the range or tag that it follows, by default latest."`
	NPM       string `yaml:"npm" doc:"A package as name@version."`
	Integrity string `yaml:"integrity" doc:"With npm: the tarball's integrity, as sha512-…."`
	Registry  string `yaml:"registry" doc:"With npm: the URL of the registry. Defaults to the one that npm is set to."`
	Archive   string `yaml:"archive" doc:"The https URL of a zip file."`
	SHA256    string `yaml:"sha256" doc:"With archive: the file's SHA-256, as 64 hexadecimal digits."`
	Path      string `yaml:"path" doc:"A folder, relative to the spec."`
	Dir       string `yaml:"dir" spec:"path" doc:"The plugin's folder inside the source."`
	Dialect   string `yaml:"dialect" spec:"dialect" doc:"The source host: the program that the plugin was written for. Detected if absent; none ships files without looking for documents."`
	Plugin    string `yaml:"plugin" doc:"The plugin's entry in the source's marketplace, where that entry is its manifest."`
	At        diag.Pos
}

// Payload selects the upstream files to ship.
type Payload struct {
	Include []string    `yaml:"include" spec:"glob" doc:"Files or folders to ship. Defaults to the whole plugin."`
	Exclude []string    `yaml:"exclude" spec:"glob" doc:"Files or folders to leave out."`
	Add     Map[string] `yaml:"add" spec:"path" doc:"Files or folders beside the spec to add, as path in the payload: path beside the spec."`
}

// ParseAs reads data as if it were the spec called name, so that a new pin can be tried before it is saved.
func ParseAs(folder Folder, name string, data []byte) (*Spec, diag.List) {
	return parse(folder, name, data)
}
