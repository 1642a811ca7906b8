// Package manifest writes the files through which npm and DSH know a plugin, and checks those of any plugin.
package manifest

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/spec"
)

// The paths that a written manifest has or names.
const (
	PackageFile = "package.json"
	PatchFile   = "cordis.patch.yml"
	HostFile    = "index.js"
	ClientFile  = "client.js"
)

// Input is what the manifest needs from the other stages.
type Input struct {
	Spec        *spec.Spec
	Target      dsh.Target
	Description string
	License     string
	Private     bool
	// HostImports are the npm packages that the bundled code leaves to DSH. Any others are ignored.
	HostImports  []string
	Dependencies []Dependency
	// Client reports that the package has a client half.
	Client bool
	// Icon is a path in the package, or empty.
	Icon string
	// Files are the paths of all the other files in the package.
	Files []string
}

// Dependency is an npm package that is installed with the plugin.
type Dependency struct {
	Name, Range string
	At          diag.Pos
}

type packageJSON struct {
	Name                 string              `json:"name"`
	Version              string              `json:"version"`
	Description          string              `json:"description,omitempty"`
	Keywords             []string            `json:"keywords"`
	License              string              `json:"license,omitempty"`
	Author               string              `json:"author,omitempty"`
	Homepage             string              `json:"homepage,omitempty"`
	Repository           *repository         `json:"repository,omitempty"`
	Private              bool                `json:"private,omitempty"`
	Icon                 string              `json:"icon,omitempty"`
	Type                 string              `json:"type"`
	Main                 string              `json:"main"`
	Exports              map[string]string   `json:"exports"`
	Files                []string            `json:"files"`
	Engines              engines             `json:"engines"`
	DSH                  dshField            `json:"dsh"`
	Dependencies         map[string]string   `json:"dependencies,omitempty"`
	PeerDependencies     map[string]string   `json:"peerDependencies"`
	PeerDependenciesMeta map[string]peerMeta `json:"peerDependenciesMeta"`
	PublishConfig        *publishConfig      `json:"publishConfig,omitempty"`
}

type repository struct {
	Type string `json:"type"`
	URL  string `json:"url"`
}

type engines struct {
	DSH  string `json:"dsh"`
	Node string `json:"node,omitempty"`
}

type dshField struct {
	Bundle struct {
		Patch string `json:"patch"`
	} `json:"bundle"`
	Client  *clientField `json:"client,omitempty"`
	Engines engines      `json:"engines"`
}

type clientField struct {
	Platform string `json:"platform"`
}

type peerMeta struct {
	Optional bool `json:"optional"`
}

type publishConfig struct {
	Tag string `json:"tag"`
}

// Write returns package.json and the patch file that mounts the plugin.
func Write(in Input) ([]fileset.File, diag.List) {
	name := in.Spec.Package.Name
	dependencies, problems := collectDependencies(in.Dependencies)
	problems.Add(checkName(name, in.Target, in.Spec.ValueAt("package", "name"))...)
	if problems.Failed() {
		return nil, problems
	}

	manifest := identity(in)
	manifest.Dependencies = dependencies
	manifest.addEntries(in)
	manifest.addTuple(in)
	file, err := fileset.JSON(PackageFile, manifest)
	if err != nil {
		return nil, diag.From(err)
	}
	// An npm name is plain ASCII, which Go and YAML quote alike.
	patch := fmt.Sprintf("- insert:\n    - id: %q\n      name: %q\n", name, name)
	return []fileset.File{fileset.Text(PatchFile, patch), file}, problems
}

func identity(in Input) packageJSON {
	written := in.Spec.Package
	manifest := packageJSON{
		Name:        written.Name,
		Version:     Version(in.Spec, in.Target),
		Description: in.Description,
		Keywords:    []string{"deepseek-harness", "dsh", "dsh-plugin"},
		License:     in.License,
		Author:      written.Author,
		Homepage:    written.Homepage,
		Private:     in.Private,
	}
	if written.Repository != "" {
		manifest.Repository = &repository{Type: "git", URL: written.Repository}
	}
	if !in.Private {
		// A bare `npm publish` of a build for another release must not move "latest".
		manifest.PublishConfig = &publishConfig{Tag: DistTag(in.Spec, in.Target)}
	}
	return manifest
}

func (m *packageJSON) addEntries(in Input) {
	m.Type = "module"
	m.Main = "./" + HostFile
	m.DSH.Bundle.Patch = "./" + PatchFile
	// DSH silently ignores a client half, an icon and locale files unless these are exported.
	m.Exports = map[string]string{".": m.Main, "./" + PackageFile: "./" + PackageFile}
	if slices.ContainsFunc(in.Files, func(file string) bool { return path.Dir(file) == "locale" }) {
		m.Exports["./locale/*.json"] = "./locale/*.json"
	}
	if in.Client {
		m.Exports["./client"] = "./" + ClientFile
		m.DSH.Client = &clientField{Platform: "web"}
	}
	if in.Icon != "" {
		m.Icon = "./" + in.Icon
	}

	m.Files = []string{PatchFile}
	for _, file := range in.Files {
		top, _, _ := strings.Cut(file, "/")
		m.Files = append(m.Files, top)
	}
	slices.Sort(m.Files)
	m.Files = slices.Compact(m.Files)
}

func (m *packageJSON) addTuple(in Input) {
	line, tuple := in.Target.Line, "^"+in.Target.Version
	m.Engines = engines{DSH: tuple, Node: line.Node}
	m.DSH.Engines = engines{DSH: ">=" + in.Target.Version}

	m.PeerDependencies = map[string]string{dsh.Package: tuple}
	for _, name := range in.HostImports {
		switch {
		case dsh.IsReleasePackage(name):
			m.PeerDependencies[name] = tuple
		case name == dsh.CordisPackage:
			m.PeerDependencies[name] = line.Cordis
		case name == dsh.SchemasteryPackage:
			m.PeerDependencies[name] = line.Schemastery
		case dsh.IsHostPackage(name):
			m.PeerDependencies[name] = "*"
		}
	}
	m.PeerDependenciesMeta = map[string]peerMeta{}
	for name := range m.PeerDependencies {
		m.PeerDependenciesMeta[name] = peerMeta{Optional: true}
	}
}
