package hooks

import (
	"errors"
	"regexp"
	"slices"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/feature"
)

var errNotDelegated = errors.New("without agents.delegate, the package cannot tell when its agent runs")

// checkAgentMatcher finds a hook that waits for a kind of subagent which the package never starts, such as one that is
// built into the source host.
func checkAgentMatcher(in *feature.Input, hook *hookData, written string) (remarks []string, err error) {
	pattern, _ := regexp.Compile(hook.Matcher) // One that only JavaScript can run is not checked.
	if !hook.event.MatchesAgents || pattern == nil || pattern.MatchString(hook.form.PlainAgent) {
		return nil, nil
	}
	names := upstreamNames(in)
	for _, agent := range in.Documents(dialect.Agent) {
		if !slices.ContainsFunc(names[agent.Name], pattern.MatchString) {
			continue
		}
		if !in.Spec.Agents.Delegate {
			return nil, errNotDelegated
		}
		return nil, nil
	}
	return []string{written + " matches neither DSH's own subagent, " + hook.form.PlainAgent + ", nor an agent of this plugin"}, nil
}
