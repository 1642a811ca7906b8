// Package spec reads port.yaml. Its structs are the one source of the JSON Schema and the reference.
//
// Tags: yaml names the key; doc describes it; enum lists its values; default is the value of an absent key.
// The spec tag holds any of "required", "glob" (doublestar syntax), "regex" (RE2), "path" (relative, and
// staying inside its root), "dialect" (the name of a source host) and "shorthand" (a plain value in place of the
// struct sets this field).
// A field of type diag.Pos named At is set to the place of its struct. One value may stand for a list of one.
package spec

import (
	"io/fs"
	"strings"

	"dshgen/generator/internal/diag"
)

// FileName is what a spec is called inside its folder.
const FileName = "port.yaml"

// Spec describes one port.
type Spec struct {
	Format       int              `yaml:"spec" spec:"required" doc:"The format of this file. The only format is 1."`
	Name         string           `yaml:"name" doc:"The port's short name, in kebab-case. It names the output folder and the port's tools. Defaults to the package name without its scope and dsh- prefix."`
	Package      Package          `yaml:"package" spec:"required" doc:"The npm package to write."`
	DSH          string           `yaml:"dsh" default:"0.1.0-rc.8" doc:"The DSH release to build for, or auto: that of the dsh on PATH, else the newest that gen is tested with."`
	Source       *Source          `yaml:"source" doc:"Where the upstream plugin comes from."`
	Payload      Payload          `yaml:"payload" doc:"The upstream files to ship."`
	Requires     []string         `yaml:"requires" doc:"Programs that the payload's scripts need. The status tool reports missing ones."`
	Skills       Skills           `yaml:"skills" doc:"Changes to the skills that the dialect finds."`
	Commands     Selection        `yaml:"commands" doc:"Changes to the commands that the dialect finds."`
	Agents       Agents           `yaml:"agents" doc:"Changes to the agents that the dialect finds."`
	Adapt        Adapt            `yaml:"adapt" doc:"How upstream's text is rewritten for DSH."`
	Announce     Toggle[Announce] `yaml:"announce" doc:"The port's section of the system prompt. A port with documents has a short one unless this is false."`
	Status       bool             `yaml:"status" doc:"Adds a <port>_status tool that reports what really registered."`
	Config       Map[ConfigField] `yaml:"config" doc:"The plugin's settings, by name."`
	Hooks        Toggle[Hooks]    `yaml:"hooks" doc:"Runs upstream's hooks: true for all, or a selection."`
	Shell        bool             `yaml:"shell" doc:"Runs the shell lines of skills and commands when they are used, each as a bash call of the session. Without it the model is told to run them."`
	MCP          Toggle[MCP]      `yaml:"mcp" doc:"Mounts MCP servers: true for all of upstream's, or a selection."`
	LSP          bool             `yaml:"lsp" doc:"Gives upstream's language servers to DSH's lsp tool, on a release that can run it."`
	Workflows    bool             `yaml:"workflows" doc:"Runs upstream's workflow scripts in DSH's workflow engine, with a <port>_workflow tool and a command for each."`
	Python       Toggle[Python]   `yaml:"python" doc:"Gives the payload's scripts a Python environment."`
	Scripts      Toggle[Scripts]  `yaml:"scripts" doc:"Adds a <port>_script tool that runs the payload's scripts."`
	NPM          []string         `yaml:"npm" spec:"path" doc:"Folders of the payload whose npm packages the plugin installs at its first start, by their lockfile and with no install script run. The plugin's own is a dot. It implies workingCopy."`
	WorkingCopy  bool             `yaml:"workingCopy" doc:"Runs the plugin from a copy of its package in DSH's home, for scripts that would not work below node_modules."`
	Unneeded     []string         `yaml:"unneeded" doc:"Programs, imports and variables that scripts name, but that the port can do without. Nothing reports them."`
	Bin          bool             `yaml:"bin" doc:"Puts the payload's bin folder at the end of PATH, for hooks, servers and every bash call."`
	Env          Env              `yaml:"env" doc:"Variables for the plugin's processes."`
	Instructions []string         `yaml:"instructions" spec:"glob" doc:"Markdown files of the source to put in every request. One whose header has paths is sent once the model has used such a file."`
	Permissions  Permissions      `yaml:"permissions" doc:"Tool calls to refuse or to ask about, in every session that the port acts in."`
	Project      string           `yaml:"project" doc:"A folder, absolute or from ~/. The port then acts only in sessions that are opened there or below."`
	Protect      []string         `yaml:"protect" spec:"glob" doc:"Files or folders of the installed package, such as payload/hooks, that the model's tools may not write."`
	Host         *Half            `yaml:"host" doc:"The port's own code in the DSH process."`
	Client       *Half            `yaml:"client" doc:"The port's own code in the browser."`
	Tests        Map[Scenario]    `yaml:"tests" doc:"Scenarios by name: what the port must do. They travel in the package, and gen verify runs them."`

	// Folder holds the spec and its own files.
	Folder Folder `yaml:"-"`
	index
}

// Folder is where a spec lives.
type Folder struct {
	FS fs.FS
	// Dir is the folder on disk, as the user named it. It is empty for a built-in port.
	Dir string
	// Label prefixes the folder's files in diagnostics.
	Label string
}

// Package is the identity of the npm package.
type Package struct {
	Name         string      `yaml:"name" spec:"required" doc:"The npm name, which is also the id of the plugin's row in DSH."`
	Version      string      `yaml:"version" default:"0.1.0" doc:"A semantic version."`
	Title        Localized   `yaml:"title" doc:"The name that DSH shows. Defaults to the port's name, as words."`
	Description  Localized   `yaml:"description" doc:"One sentence. Defaults to upstream's."`
	License      string      `yaml:"license" doc:"An SPDX expression. Defaults to upstream's."`
	Author       string      `yaml:"author" doc:"The author of the port."`
	Homepage     string      `yaml:"homepage" doc:"A URL."`
	Repository   string      `yaml:"repository" doc:"The URL of the port's repository."`
	Private      bool        `yaml:"private" doc:"Keeps the package out of registries."`
	Icon         string      `yaml:"icon" spec:"path" doc:"An SVG, PNG, JPEG or WebP file beside the spec, of at most 256 KiB. DSH shows it from 0.1.7. Defaults to the title's initials."`
	Notice       string      `yaml:"notice" doc:"Attribution and terms, for NOTICE.md and the README."`
	Readme       string      `yaml:"readme" spec:"path" doc:"A Markdown file beside the spec, placed in the package's README."`
	Dependencies Map[string] `yaml:"dependencies" doc:"npm packages that the host half imports, with their ranges. DSH installs them with the plugin."`
}

// Announce is the port's section of the system prompt.
type Announce struct {
	Order int         `yaml:"order" default:"40" doc:"Its place in the prompt; 40 is between the persona and the tool guidance."`
	Text  string      `yaml:"text" doc:"A Go template with sprig's repeatable functions. It sees .Name, .Package, .Upstream, .Root, .RootVariable, and the lists of names .Skills, .UserSkills, .Commands, .Agents and .UserOnly (what the model cannot load)."`
	When  Map[string] `yaml:"when" doc:"Further text, by the name of a boolean config field. It is added while that field is true."`
}

// Half is a port's own TypeScript for DSH's process (host) or for the browser (client).
type Half struct {
	Entry    string   `yaml:"entry" spec:"required,path" doc:"The module, beside the spec, that exports apply."`
	Inject   []string `yaml:"inject" doc:"Services that must exist before it runs."`
	Services []string `yaml:"services" doc:"Services that other plugins provide, so that inject may name them."`
	Slots    []string `yaml:"slots" doc:"Client half only: slots that other plugins provide."`
	Safety   bool     `yaml:"safety" doc:"Host half only: the code is a guard or an approval. It runs first, and if it throws, every tool call is refused."`
	Tools    []string `yaml:"tools" doc:"Host half only: the tools that it always registers, for gen verify to check."`
}

// At returns the place of a key, such as At("adapt", "rules", 2, "find"), or of its nearest parent.
func (s *Spec) At(path ...any) diag.Pos { return s.place(path, keyMark) }

// ValueAt is like At, for the key's value.
func (s *Spec) ValueAt(path ...any) diag.Pos { return s.place(path, "") }

// Identifier is the port's name as tool names use it.
func (s *Spec) Identifier() string { return strings.ReplaceAll(s.Name, "-", "_") }

// WorkflowTool is the tool that runs upstream's workflows.
func (s *Spec) WorkflowTool() string { return s.Identifier() + "_workflow" }

// RootVariable is set to the payload's folder in every shell call.
func (s *Spec) RootVariable() string { return "DSH_" + strings.ToUpper(s.Identifier()) + "_ROOT" }

// PythonWrapper is the path of the Python wrapper inside the package.
func (s *Spec) PythonWrapper() string { return "bin/" + s.Name + "-python" }
