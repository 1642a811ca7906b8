// Package scenarios checks the spec's tests, and puts them among the package's promises.
package scenarios

import (
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/spec"
)

// Plan adds no code: gen verify runs the scenarios. It comes after the config feature, whose fields they may set.
func Plan(in *feature.Input) (feature.Part, diag.List) {
	if len(in.Spec.Tests) == 0 {
		return feature.Part{}, nil
	}
	part := feature.Part{Name: "tests", Auxiliary: true}
	var problems diag.List
	for _, entry := range in.Spec.Tests {
		c := checker{in: in, name: entry.Key}
		scenario := promise.Scenario{Name: entry.Key, Config: c.config(entry.Value.Config), Files: plain(entry.Value.Files)}
		for _, step := range entry.Value.Steps {
			scenario.Steps = append(scenario.Steps, stepOf(step))
		}
		c.scenario(entry.Value, scenario)
		problems.Add(c.problems...)
		part.Promises.Scenarios = append(part.Promises.Scenarios, scenario)
	}
	return part, problems
}

func stepOf(given spec.Step) promise.Step {
	step := promise.Step{
		User: given.User, Tool: given.Tool, Args: plain(given.Args), Rejects: !given.Approve,
		Returns: promise.Texts(given.Returns), Refused: promise.Texts(given.Refused),
		Sent: promise.Texts(given.Sent), Asks: promise.Texts(given.Asks), Leaves: map[string]promise.Texts{},
	}
	for _, file := range given.Leaves {
		step.Leaves[file.Key] = promise.Texts(file.Value)
	}
	if child := given.Subagent; child != nil {
		step.Subagent = &promise.Subagent{Sent: promise.Texts(child.Sent), Says: child.Says}
		for _, call := range child.Calls {
			step.Subagent.Calls = append(step.Subagent.Calls, stepOf(spec.Step{Call: call}))
		}
	}
	return step
}

func plain[T any](entries spec.Map[T]) map[string]T {
	values := map[string]T{}
	for _, entry := range entries {
		values[entry.Key] = entry.Value
	}
	return values
}
