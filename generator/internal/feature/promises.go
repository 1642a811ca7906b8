package feature

import (
	"path"
	"slices"

	"dshgen/generator/internal/promise"
)

func (d delegateData) promised() []promise.Agent {
	agents := make([]promise.Agent, len(d.Agents))
	for i, agent := range d.Agents {
		agents[i] = promise.Agent{Name: agent.Name, Tool: d.Tool, File: agent.File, Allow: agent.Allow, Deny: agent.Deny}
	}
	return agents
}

// promised names one script for each interpreter that the tool needs.
func (d scriptsData) promised() []promise.Script {
	var scripts []promise.Script
	for _, name := range d.Scripts {
		if !slices.ContainsFunc(scripts, func(kept promise.Script) bool { return path.Ext(kept.Path) == path.Ext(name) }) {
			scripts = append(scripts, promise.Script{Tool: d.Tool, Path: name})
		}
	}
	return scripts
}
