package dialect

import (
	"path"
	"slices"

	"dshgen/generator/internal/diag"
)

// applyAgentKeys applies the keys of the spec that only agents have.
func (r *reader) applyAgentKeys(agent *Document) {
	if slices.ContainsFunc(r.spec.Agents.Unlisted, agent.matches) {
		agent.ModelInvocable = false
	}
	if entry, ok := lookup(r.spec.Agents.Writes, *agent); ok {
		agent.Writes = append([]string{}, entry.Value...)
	}
}

// checkAgentKeys refuses those keys without the tool that gives them effect, and reports their entries that name no agent.
func (r *reader) checkAgentKeys(agents []Document, report func(list, key string, at diag.Pos)) {
	given := r.spec.Agents
	needDelegate := func(key, consequence string) {
		r.problems.Add(diag.Errorf(diag.AgentDelegate, r.spec.At("agents", key), "agents.%s needs agents.delegate: %s", key, consequence).
			WithHint("set delegate: true, or remove %s", key))
	}
	if !given.Delegate && len(given.Unlisted) > 0 {
		needDelegate("unlisted", "nothing else could start these agents")
	}
	if !given.Delegate && len(given.Writes) > 0 {
		needDelegate("writes", "a skill cannot limit what is written")
	}
	for i, pattern := range given.Unlisted {
		if !slices.ContainsFunc(agents, func(d Document) bool { return d.matches(pattern) }) {
			report("unlisted", pattern, r.spec.ValueAt("agents", "unlisted", i))
		}
	}
	for _, entry := range given.Writes {
		if !slices.ContainsFunc(agents, func(d Document) bool { return slices.Contains(d.keys(), path.Clean(entry.Key)) }) {
			report("writes", entry.Key, entry.At)
		}
	}
}
