// Package dialect finds what an upstream plugin holds, whichever source host it was written for.
package dialect

import (
	"encoding/json"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/sourcehost"
)

// Inventory is everything found in a plugin. Paths in it are relative to the plugin's folder.
type Inventory struct {
	Dialect string
	Plugin  Plugin
	// Documents are in order of kind, then name.
	Documents []Document
	Hooks     []Hook
	Servers   []Server
	Settings  []Setting
	// LanguageServers keep what only they have, such as their extensions, in Options.
	LanguageServers []Server
	// Workflows are those that the spec runs.
	Workflows []Workflow
	// Permissions are the spec's rules that can be enforced.
	Permissions []Permission
	// Unlisted are the folders of skills that the plugin's marketplace entry leaves out.
	Unlisted []string
	// Skipped lists each component that is not carried.
	Skipped []Skipped
	// Unenforced lists upstream's restrictions that the package does not enforce.
	Unenforced []Restriction
}

// Plugin is the metadata that upstream declares.
type Plugin struct {
	Name, Version, Description, Author, License, Homepage string
}

// Kind is what a document becomes in DSH.
type Kind string

const (
	// Skill is loaded by the model or the user.
	Skill Kind = "skill"
	// Command is a prompt that the user sends by name.
	Command Kind = "command"
	// Agent is a role for a subagent.
	Agent Kind = "agent"
	// Instruction is in every request, as Cursor's always-on rules and Gemini's context file are.
	Instruction Kind = "instruction"
)

// Document is a skill, command, agent or standing instruction.
type Document struct {
	Kind Kind
	// Name is valid in DSH, with the spec's renames and prefix applied.
	Name string
	// Upstream lists the names by which upstream's text may call it, the declared one first.
	Upstream []string
	Path     string
	// At is where upstream names it.
	At diag.Pos
	// Dir is what its relative references resolve against; "" is the plugin's folder.
	Dir string

	Description string
	// DescriptionAt is in the spec when the spec replaced the description.
	DescriptionAt diag.Pos
	// Hint describes a command's input.
	Hint                          string
	ModelInvocable, UserInvocable bool
	// Style marks an instruction that is an output style. One that is Forced holds without being picked.
	Style, Forced bool
	// Files are the globs, as written, of the project's files that bring a rule into the conversation.
	Files []string

	// Tools are the upstream tools that an agent may use, as written; nil allows all.
	Tools       []string
	DeniedTools []string
	ReadOnly    bool
	// Writes, if not nil, are the globs of the only workspace files that an agent may write.
	Writes []string
	// MaxTurns and TimeoutMinutes limit an agent's run; 0 is no limit.
	MaxTurns, TimeoutMinutes float64
	Setup                    Setup
	// Scope holds the subfolders of an agent's file, each followed by a colon.
	Scope      string
	Invocation Invocation

	// Body is the text after the frontmatter: UTF-8, with LF line ends.
	Body string
	// BodyLine is the line of the file on which Body starts.
	BodyLine int
	// Dropped lists the frontmatter keys that have no effect in DSH.
	Dropped []Dropped
}

// Dropped is a key that is not carried.
type Dropped struct{ Key, Reason string }

// Skipped is a component that is not carried.
type Skipped struct{ What, Path, Reason string }

// Hook is one handler as upstream declares it. Whether it can run is the hooks feature's decision.
type Hook struct {
	// Event is spelled as upstream spells it.
	Event   string
	Matcher string
	// Owner is the path of the document in whose header it is, if any.
	Owner string
	// Type is "command" unless upstream says otherwise.
	Type    string
	Command string
	// TimeoutSeconds is 0 when upstream gives none.
	TimeoutSeconds float64
	// Options holds every other key of the handler, such as async and if.
	Options map[string]json.RawMessage
	At      diag.Pos
}

// Server is an MCP server as upstream declares it, with its variables unexpanded.
type Server struct {
	// Name is valid in DSH; Upstream is the name as upstream spells it.
	Name, Upstream string
	// Transport is "stdio", "http" or "sse", inferred where upstream gives none.
	Transport string
	Command   string
	Args      []string
	Env       map[string]string
	Dir       string
	URL       string
	Headers   map[string]string
	// Options holds every other key, such as oauth.
	Options map[string]json.RawMessage
	At      diag.Pos
}

// Host describes the program that the plugin was written for.
func (inv *Inventory) Host() *sourcehost.Host { return sourcehost.Named(inv.Dialect) }

// Of returns the documents of one kind.
func (inv *Inventory) Of(kind Kind) []Document {
	var documents []Document
	for _, document := range inv.Documents {
		if document.Kind == kind {
			documents = append(documents, document)
		}
	}
	return documents
}
