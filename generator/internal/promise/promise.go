// Package promise lists what a generated package says it provides in DSH. A build writes the list into port.json, and
// `gen verify` checks each item.
package promise

// File is the package's runtime data; the list is its "promises" member.
const File = "port.json"

// Format is the version of File that a build writes, and the last that gen verify can read.
const Format = 1

// List is what must be seen with the default config.
type List struct {
	Skills   []Skill   `json:"skills,omitempty"`
	Commands []Command `json:"commands,omitempty"`
	// Tools are names in the model's first request.
	Tools []string `json:"tools,omitempty"`
	// Sections are texts in the system prompt, with placeholders.
	Sections []Section `json:"sections,omitempty"`
	// Variables must be set by the user. While one is unset, a report that names it is not a failure.
	Variables []string `json:"variables,omitempty"`

	// A package from an earlier gen has none of the following.
	Hooks   []Hook   `json:"hooks,omitempty"`
	Servers []Server `json:"servers,omitempty"`
	Agents  []Agent  `json:"agents,omitempty"`
	Scripts []Script `json:"scripts,omitempty"`
	// Protected are globs of the package's files that the model may not write.
	Protected []string `json:"protected,omitempty"`
	// Programs must be installed by the user.
	Programs        []string         `json:"programs,omitempty"`
	Scenarios       []Scenario       `json:"scenarios,omitempty"`
	Rules           []Rule           `json:"rules,omitempty"`
	Workflows       []Workflow       `json:"workflows,omitempty"`
	LanguageServers []LanguageServer `json:"languageServers,omitempty"`
	Untried         []Untried        `json:"untried,omitempty"`
}

// Skill must be listed with this policy, and load whole.
type Skill struct {
	Name  string `json:"name"`
	Model bool   `json:"model"`
	User  bool   `json:"user"`
	// File holds the text, with placeholders; it is relative to the package.
	File string `json:"file"`
	// Fork reports that the text goes to a subagent.
	Fork bool `json:"fork,omitempty"`
}

// Command must be listed, and succeed when dispatched.
type Command struct {
	Name string `json:"name"`
	// File holds the prompt that must reach the model, with the user's input in it.
	// It is empty for a command that only answers the user.
	File string `json:"file,omitempty"`
	// Input is a harmless input for a command without a prompt.
	Input string `json:"input,omitempty"`
	// Fork reports that the prompt goes to a subagent.
	Fork bool `json:"fork,omitempty"`
}

// Section must be in the system prompt.
type Section struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Hook must start.
type Hook struct {
	Event string `json:"event"`
	// Label is its command as upstream wrote it.
	Label string `json:"label"`
}

// Name is what a report calls the hook.
func (h Hook) Name() string { return "the " + h.Event + " hook " + h.Label }

// Server must list its tools and stay up.
type Server struct {
	Name string `json:"name"`
	// Prefix starts the names of its tools.
	Prefix string `json:"prefix"`
	// PerSession marks one that has no process until a session calls it.
	PerSession bool `json:"perSession,omitempty"`
	// Variables must be set before it can start.
	Variables []string `json:"variables,omitempty"`
	// Login is the variable that may hold its access token.
	Login string `json:"login,omitempty"`
	// Remote marks one that has a URL. The package leaves it off while NoRemote is set.
	Remote bool `json:"remote,omitempty"`
}

// NoRemote is the variable that keeps a package from calling its remote servers.
const NoRemote = "GEN_NO_REMOTE_SERVERS"

// Agent must start with its instructions and its tools.
type Agent struct {
	Name string `json:"name"`
	// Tool starts it.
	Tool string `json:"tool"`
	// File holds its instructions, with placeholders.
	File string `json:"file"`
	// Allow is nil for all tools. In both lists, * matches any text.
	Allow []string `json:"allow"`
	Deny  []string `json:"deny,omitempty"`
}

// Script is a path in the payload that Tool must run.
type Script struct {
	Tool string `json:"tool"`
	Path string `json:"path"`
}

// Rule is a permission rule, with a harmless call that it must refuse or ask about.
type Rule struct {
	Text string         `json:"text"`
	Ask  bool           `json:"ask,omitempty"`
	Tool string         `json:"tool"`
	Args map[string]any `json:"args"`
}

// Workflow must load in DSH's engine when Tool is called with its name.
type Workflow struct {
	Name string `json:"name"`
	Tool string `json:"tool"`
	// File holds its script.
	File string `json:"file"`
}

// LanguageServer must start for a file that has the extension.
type LanguageServer struct {
	Name      string `json:"name"`
	Command   string `json:"command"`
	Extension string `json:"extension"`
	// Variables must be set before it can start.
	Variables []string `json:"variables,omitempty"`
}

// Untried is something that the package holds and that gen verify cannot try. The check lists it as not run.
type Untried struct {
	Check  string `json:"check"`
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// Suspended is the list for a part that does not run under gen verify: it only names the part's hooks and servers as untried.
func (l *List) Suspended(reason string) (left List) {
	for _, hook := range l.Hooks {
		left.Untried = append(left.Untried, Untried{"hooks", hook.Name(), reason})
	}
	for _, server := range l.Servers {
		left.Untried = append(left.Untried, Untried{"servers", "the server " + server.Name, reason})
	}
	return left
}

// Add appends another list's promises.
func (l *List) Add(other List) {
	l.Skills = append(l.Skills, other.Skills...)
	l.Commands = append(l.Commands, other.Commands...)
	l.Tools = append(l.Tools, other.Tools...)
	l.Sections = append(l.Sections, other.Sections...)
	l.Variables = append(l.Variables, other.Variables...)
	l.Hooks = append(l.Hooks, other.Hooks...)
	l.Servers = append(l.Servers, other.Servers...)
	l.Agents = append(l.Agents, other.Agents...)
	l.Scripts = append(l.Scripts, other.Scripts...)
	l.Protected = append(l.Protected, other.Protected...)
	l.Programs = append(l.Programs, other.Programs...)
	l.Scenarios = append(l.Scenarios, other.Scenarios...)
	l.Rules = append(l.Rules, other.Rules...)
	l.Workflows = append(l.Workflows, other.Workflows...)
	l.LanguageServers = append(l.LanguageServers, other.LanguageServers...)
	l.Untried = append(l.Untried, other.Untried...)
}
