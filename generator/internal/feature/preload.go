package feature

import (
	"slices"
	"strings"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
)

// preloadedSkill is one of the package's documents, which follows an agent's instructions.
type preloadedSkill struct {
	Name string `json:"name"`
	File string `json:"file"`
	Dir  string `json:"dir"`
}

// preloads sorts an agent's skills into the package's own, and the names of those to look for when it starts.
func (in *Input) preloads(agent adapt.Document) (own []preloadedSkill, others []string, problems diag.List) {
	if len(agent.Setup.Skills) == 0 {
		return nil, nil, nil
	}
	documents := slices.Concat(in.Documents(dialect.Skill), in.Documents(dialect.Command))
	for _, written := range agent.Setup.Skills {
		name, isOwn := strings.CutPrefix(strings.TrimPrefix(written, "/"), in.Inventory.Plugin.Name+":")
		i := slices.IndexFunc(documents, func(d adapt.Document) bool {
			return slices.ContainsFunc(d.Upstream, func(upstream string) bool { return dialect.Fold(upstream) == dialect.Fold(name) })
		})
		other := dialect.Slug(name[strings.LastIndex(name, ":")+1:])
		switch {
		case i >= 0 && (documents[i].ModelInvocable || in.Spec.Skills.Invocation == "user"):
			own = append(own, preloadedSkill{Name: documents[i].Name, File: documents[i].File, Dir: documents[i].Dir})
		case i >= 0:
			problems.Add(diag.Notef(diag.AgentSkill, agent.At, "agent %s does not preload %s: only the user may load it, here as upstream", agent.Name, written))
		case isOwn || other == "":
			problems.Add(diag.Warnf(diag.AgentSkill, agent.At, "agent %s preloads %s, which the package does not have", agent.Name, written).
				WithHint("carry that skill, or list the agent under agents.exclude"))
		default:
			others = append(others, other)
			problems.Add(diag.Notef(diag.AgentSkill, agent.At, "agent %s preloads %s only where the user has a skill named %s", agent.Name, written, other))
		}
	}
	return own, others, problems
}
