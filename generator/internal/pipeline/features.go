package pipeline

import (
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/feature/config"
	"dshgen/generator/internal/feature/hooks"
	"dshgen/generator/internal/feature/scenarios"
	"dshgen/generator/internal/feature/servers"
)

// planParts returns the parts of a package.
func planParts(in feature.Input) ([]feature.Part, diag.List) {
	planners := []feature.Planner{
		feature.Protect, feature.Permissions, hooks.Plan, feature.Root, feature.Environment, feature.Skills, feature.Agents, feature.Commands, feature.Delegate,
		feature.Workflows, feature.Styles, feature.Instructions, feature.Announce, servers.Plan, servers.PlanLanguageServers,
		feature.Python, feature.PythonSetup, feature.Scripts,
		feature.PythonAtStart, feature.WorkingCopy, feature.NPM, feature.Unmet,
		feature.HostHalf, feature.ClientHalf, feature.Status, feature.Display,
		feature.Project, // After all that add tools.
		config.Plan,     // After all that add fields or are switched by them.
		scenarios.Plan,
	}
	var problems diag.List
	for _, plan := range planners {
		part, found := plan(&in)
		problems.Add(found...)
		if part.Name != "" {
			in.Earlier = append(in.Earlier, part)
		}
	}
	return in.Earlier, problems
}
