package generator

import (
	"context"
	"path/filepath"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/scaffold"
	"dshgen/generator/internal/spec"
	"dshgen/specs"
)

// InitOptions adjust Init. The zero value writes ./specs/<port>/.
type InitOptions struct {
	// Dir is the port's folder or, with All, the folder that gets one for each plugin.
	Dir string
	// Plugin chooses one plugin of a source that has several, and All every one that is in the source itself.
	Plugin string
	All    bool
	// Progress, if set, is told of slow steps.
	Progress func(string)
}

// InitResult is what Init wrote.
type InitResult struct {
	Ports []NewPort `json:"ports"`
	// Others are the source's plugins that got no port.
	Others      []OtherPlugin `json:"others"`
	Diagnostics Diagnostics   `json:"diagnostics"`
}

// NewPort is a port that Init wrote. One that was scaffolded or copied has only its names and its spec.
type NewPort struct {
	Name    string `json:"name"`
	Package string `json:"package"`
	Spec    string `json:"spec"`
	Dialect string `json:"dialect,omitempty"`
	// Contents is the counts below in words.
	Contents     string `json:"-"`
	Skills       int    `json:"skills"`
	Commands     int    `json:"commands"`
	Agents       int    `json:"agents"`
	Instructions int    `json:"instructions"`
	Hooks        int    `json:"hooks"`
	Servers      int    `json:"servers"`

	Renames []Rename `json:"renames"`
	// Runs describes each hook, shell line and MCP server that the spec turns on.
	Runs []string `json:"runs"`
	// Attention lists what the author should look at.
	Attention []string `json:"attention"`
}

// Rename is a rename entry that Init wrote.
type Rename struct {
	// Section is "skills", "commands" or "agents".
	Section string `json:"section"`
	From    string `json:"from"`
	To      string `json:"to"`
	Reason  string `json:"reason"`
}

// OtherPlugin is a plugin that got no port.
type OtherPlugin struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	// Reason is empty when the plugin was simply not chosen.
	Reason string `json:"reason,omitempty"`
}

// Init writes a spec for the plugin at source: a folder, a git URL, owner/repo, a link into a
// repository or npm:name. Given a built-in port's name it copies that port, and given "" it
// scaffolds one. It overwrites nothing. The result is never nil.
func Init(ctx context.Context, source string, options InitOptions) (*InitResult, error) {
	written, problems := scaffold.Init(ctx, scaffold.Request{
		Source: source, Dir: options.Dir, Plugin: options.Plugin, All: options.All, Builtins: specs.FS, Progress: options.Progress,
	})
	result := &InitResult{Ports: []NewPort{}, Others: []OtherPlugin{}, Diagnostics: append(Diagnostics{}, problems.Sorted()...)}
	for _, port := range written.Ports {
		result.Ports = append(result.Ports, newPort(port))
	}
	for _, other := range written.Others {
		result.Others = append(result.Others, OtherPlugin(other))
	}
	return result, failure(problems)
}

func newPort(written scaffold.Port) NewPort {
	port := NewPort{
		Name: written.Name, Package: written.Package, Spec: filepath.Join(written.Dir, spec.FileName),
		Renames: []Rename{}, Runs: append([]string{}, written.Runs...), Attention: append([]string{}, written.Attention...),
	}
	for _, edit := range written.Edits {
		if edit.Name != "" {
			port.Renames = append(port.Renames, Rename{Section: edit.Section, From: edit.Key, To: edit.Name, Reason: edit.Reason})
		}
	}
	if found := written.Inventory; found != nil {
		port.Dialect, port.Contents = found.Dialect, scaffold.Contents(found)
		port.Skills, port.Commands = len(found.Of(dialect.Skill)), len(found.Of(dialect.Command))
		port.Agents, port.Instructions = len(found.Of(dialect.Agent)), len(found.Of(dialect.Instruction))
		port.Hooks, port.Servers = len(found.Hooks), len(found.Servers)
	}
	return port
}
