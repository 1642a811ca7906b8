package sourcehost

import (
	"maps"
	"slices"
)

// Hooks says how a source host reads hooks.
type Hooks struct {
	// Forms are the hook formats that it runs, its own first. An event belongs to the first form that has it.
	Forms []Form
	// OtherGuards are the events at which its hooks can refuse something, and that no form has.
	OtherGuards []string
	// TimeoutInMs reports that a hook's timeout counts milliseconds, and not seconds.
	TimeoutInMs bool
}

// Form is one hook format: the events, and the input and output of their hooks.
type Form struct {
	// Name names its runtime module, and what that module exports.
	Name string
	// Events holds those that DSH can give, as upstream spells them.
	Events map[string]Event
	// Types lists the types of hook that the source host runs besides commands.
	Types []string
	// TimeoutSeconds applies where neither the hook nor its event gives one.
	TimeoutSeconds float64
	// Tools gives the names that matchers and scripts see.
	Tools ToolTable
	// Synonyms lists, for a name in Tools, all that the same tool is called, the usual one first.
	// Only a true synonym belongs here: a hook on NotebookEdit must not fire for every edit.
	Synonyms map[string][]string
	// PlainAgent is what matchers call a subagent that has no instructions of its own.
	PlainAgent string
	// RelativePaths reports that a relative path in a command starts from the plugin's folder.
	RelativePaths bool
	// DescribesServers reports that a hook is told the command or the address of an MCP tool's server.
	DescribesServers bool
}

// Module is the path, under templates/runtime, of the code that writes its input and reads its output.
func (f Form) Module() string { return "host/hooks/" + f.Name + ".ts" }

// Event is something that a hook can wait for.
type Event struct {
	Moment         Moment
	Matcher        Matcher
	TimeoutSeconds float64
	// LoopLimit is how often one hook may keep the agent going, unless it says otherwise. 0 is no limit.
	LoopLimit int
	// OptIn reports that its hooks run only if the spec names it under hooks.also. Every event that is added needs this,
	// so that an earlier spec runs no more code than it did.
	OptIn bool
	// Subjects lists all that its matcher is tested against in DSH, where that is a fixed set.
	Subjects []string
	// MatchesAgents reports that its matcher is tested against the kind of a subagent.
	MatchesAgents bool
	// ModelEndsTurn reports that a prompt hook's refusal also ends the turn, unless the hook says otherwise.
	ModelEndsTurn bool
}

// The types of hook.
const (
	TypeCommand = "command"
	TypeHTTP    = "http"
	TypePrompt  = "prompt"
	TypeAgent   = "agent"
	// TypeServerTool calls a tool of an MCP server. No package runs it.
	TypeServerTool = "mcp_tool"
)

// HeaderHooks says how the hooks in a document's header are read. Only Claude Code has them, whichever source host the
// rest of the plugin serves.
var HeaderHooks = Claude.Hooks

// SkillVariable holds, for a hook in a header, the folder of its document.
const SkillVariable = "CLAUDE_SKILL_DIR"

// endSeconds is how long a hook of a session's end may take. DSH gives its plugins five seconds to unload.
const endSeconds = 4

var compactionTriggers = []string{"manual", "auto"}

func joinEvents(events, more map[string]Event) map[string]Event {
	joined := maps.Clone(events)
	maps.Copy(joined, more)
	return joined
}

// Matcher says what an event does with a hook's matcher.
type Matcher int

const (
	// MatchName tests a name, such as the tool's. Plain words are a list of whole names.
	MatchName Matcher = iota
	// MatchPattern searches a name, even with plain words.
	MatchPattern
	// MatchCommand searches a text that is not known before the hook runs, such as a shell command.
	MatchCommand
	// MatchAll ignores the matcher.
	MatchAll
)

// Find looks an event up, as upstream spells it.
func (h Hooks) Find(name string) (Form, Event, bool) {
	for _, form := range h.Forms {
		if event, ok := form.Events[name]; ok {
			return form, event, true
		}
	}
	return Form{}, Event{}, false
}

// IsGuard reports whether a hook of this event can refuse something.
func (h Hooks) IsGuard(name string) bool {
	_, event, _ := h.Find(name)
	return event.Moment.Guards() || slices.Contains(h.OtherGuards, name)
}
