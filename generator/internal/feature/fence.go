package feature

import (
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/render"
)

// fenceData names the only files of the workspace that an agent may write.
type fenceData struct {
	Globs []string `json:"globs"`
	// Pattern is the globs as one regular expression.
	Pattern string `json:"pattern"`
}

func fenceOf(agent dialect.Document) *fenceData {
	if agent.Writes == nil {
		return nil
	}
	return &fenceData{Globs: agent.Writes, Pattern: filesPattern(agent.Writes)}
}

// describeFence continues the list of an agent's tools.
func describeFence(agent dialect.Document) string {
	switch {
	case agent.Writes == nil:
		return ""
	case len(agent.Writes) == 0:
		return "; writes no file"
	}
	return "; writes only " + render.Text(strings.Join(agent.Writes, ", "))
}
