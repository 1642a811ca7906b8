package promise

// The variables that are filled in, in every text of a scenario.
const (
	RootVariable      = "${DSH_PLUGIN_ROOT}"
	WorkspaceVariable = "${DSH_WORKSPACE}"
)

// Scenario is one of the spec's tests. The spec's reference describes each member.
type Scenario struct {
	Name   string            `json:"name"`
	Config map[string]any    `json:"config,omitempty"`
	Files  map[string]string `json:"files,omitempty"`
	Steps  []Step            `json:"steps"`
}

// Step has either User or Tool.
type Step struct {
	User    string         `json:"user,omitempty"`
	Tool    string         `json:"tool,omitempty"`
	Args    map[string]any `json:"args,omitempty"`
	Returns Texts          `json:"returns,omitzero"`
	Refused Texts          `json:"refused,omitzero"`
	Sent    Texts          `json:"sent,omitzero"`
	Asks    Texts          `json:"asks,omitzero"`
	// Rejects makes the user say no to the question.
	Rejects bool `json:"rejects,omitempty"`
	// Leaves has zero Texts for a file that must not exist.
	Leaves   map[string]Texts `json:"leaves,omitempty"`
	Subagent *Subagent        `json:"subagent,omitempty"`
}

// Subagent must be started by its step.
type Subagent struct {
	Sent  Texts  `json:"sent,omitzero"`
	Calls []Step `json:"calls,omitempty"`
	Says  string `json:"says"`
}

// Texts lists the strings that a text must contain, and those that it must not.
type Texts struct {
	Has   []string `json:"has,omitempty"`
	Lacks []string `json:"lacks,omitempty"`
}

// IsZero reports that nothing is demanded.
func (t Texts) IsZero() bool { return len(t.Has)+len(t.Lacks) == 0 }
