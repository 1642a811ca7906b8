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
	// With are tools that an agent needs beside them, such as those that tend background commands.
	With []string
	// Narrower reports that upstream's tool can do less, so allowing it does not allow DSH's.
	Narrower bool
}

// ToolTable lists a host's tools. The first row that has a DSH tool gives upstream's name for it.
type ToolTable []Tool

// jobTools tend the commands that a shell leaves in the background.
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
