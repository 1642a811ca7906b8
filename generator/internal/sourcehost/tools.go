package sourcehost

import (
	"slices"

	"dshgen/generator/internal/dsh"
)

// Tool pairs one of upstream's tools with the DSH tools that do its work.
type Tool struct {
	Upstream string
	// DSH has the nearest tool first. A given line or profile may lack any of them.
	DSH []string
	// With lists tools that an agent needs beside them, such as those that manage background commands.
	With []string
	// Narrower reports that upstream's tool can do less, so allowing it does not allow DSH's.
	Narrower bool
	// Limit says what parentheses after its name mean, in an agent's list of tools.
	Limit Limit
}

// Limit is a meaning of the parentheses in an entry such as Bash(git log:*). With the zero Limit, the entry allows nothing.
type Limit int

const (
	// ByPattern lists the commands that a shell may run, in which * is any text.
	ByPattern Limit = iota + 1
	// ByPrefix lists the words that a shell's commands must start with.
	ByPrefix
	// Ignored means that the source host gives a subagent the whole tool.
	Ignored
)

// ToolTable lists a source host's tools. The first row that has a DSH tool gives upstream's name for it.
type ToolTable []Tool

// jobTools manage the commands that a shell leaves in the background.
var jobTools = []string{dsh.ToolJobOutput, dsh.ToolJobList, dsh.ToolJobKill}

// with adds the rows of other whose names t lacks.
func (t ToolTable) with(other ToolTable) ToolTable {
	return slices.Concat(t, slices.DeleteFunc(slices.Clone(other), func(tool Tool) bool { return t.ToDSH(tool.Upstream) != nil }))
}

// ToDSH returns the DSH tools for one of upstream's, or nil.
func (t ToolTable) ToDSH(upstream string) []string {
	if i := slices.IndexFunc(t, func(tool Tool) bool { return tool.Upstream == upstream }); i >= 0 {
		return t[i].DSH
	}
	return nil
}

// ToUpstream returns upstream's name for a DSH tool, or "".
func (t ToolTable) ToUpstream(name string) string {
	if i := slices.IndexFunc(t, func(tool Tool) bool { return slices.Contains(tool.DSH, name) }); i >= 0 {
		return t[i].Upstream
	}
	return ""
}
