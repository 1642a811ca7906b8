package adapt

import (
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/markdown"
)

// explainRoleFiles gives the prelude's line on the files in a skill's agents/ folder that are not among the plugin's agents.
// Without it, the model would try to start them as it is told to start the others.
func (a *adapter) explainRoleFiles(skill dialect.Document) []string {
	files := a.Payload.Under(path.Join(skill.Dir, "agents"))
	if skill.Kind != dialect.Skill || len(files) == 0 {
		return nil
	}
	agents := a.Inventory.Of(dialect.Agent)
	if len(agents) == 0 {
		return nil
	}
	var roles []string
	for _, file := range files {
		name := strings.TrimSuffix(path.Base(file.Path), path.Ext(file.Path))
		isAgent := slices.ContainsFunc(agents, func(agent dialect.Document) bool { return slices.Contains(agent.Upstream, name) })
		if markdown.IsFile(file.Path) && !isAgent && strings.Contains(skill.Body, name) {
			roles = append(roles, "`"+name+"`")
		}
	}
	if roles == nil {
		return nil
	}
	return []string{"These roles are only files in this skill's `agents/` folder, and no tool starts or loads them by name: " +
		strings.Join(roles, ", ") + ". Read the file and play the role yourself, or give its path to a subagent."}
}
