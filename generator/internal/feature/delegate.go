package feature

import (
	"fmt"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/render"
)

type delegateData struct {
	Tool   string          `json:"tool"`
	Agents []delegateAgent `json:"agents"`
}

type delegateAgent struct {
	Name string `json:"name"`
	File string `json:"file"`
	// Dir is the folder in the payload that its relative paths start from.
	Dir string `json:"dir"`
	// Allow is nil when the agent may use every tool that is not denied.
	Allow []string `json:"allow" ts:"string[] | null"`
	Deny  []string `json:"deny,omitempty"`
}

// Delegate adds the tool that starts an agent as a real subagent.
func Delegate(in *Input) (Part, diag.List) {
	if !in.Spec.Agents.Delegate {
		return Part{}, nil
	}
	documents := in.Documents(dialect.Agent)
	if len(documents) == 0 {
		return Part{}, diag.List{diag.Warnf(diag.AgentNone, in.Spec.At("agents", "delegate"), "there is no agent to delegate to").
			WithHint("remove delegate, or point agents.from at the agents' files")}
	}
	part := Part{Name: "delegate"}
	data := delegateData{Tool: in.Spec.Identifier() + "_agent"}
	var problems diag.List
	var rows [][]string
	for _, d := range documents {
		grant := in.grantOf(d.Document, data.Tool)
		for _, lost := range grant.Lost {
			part.Skipped = append(part.Skipped, dialect.Skipped{What: fmt.Sprintf("%s for agent %s", lost.Key, d.Name), Path: d.Path, Reason: lost.Reason})
			problems.Add(diag.Notef(diag.AgentTool, d.At, "agent %s lists %s: %s", d.Name, lost.Key, lost.Reason))
		}
		data.Agents = append(data.Agents, delegateAgent{Name: d.Name, File: d.File, Dir: d.Dir, Allow: grant.Allow, Deny: grant.Deny})
		rows = append(rows, []string{render.Code(d.Name), describeGrant(grant)})
	}
	part.Host = &Code{Module: "host/features/delegate.ts", Inject: []string{"tools", "subagents"}, Data: data}
	part.Promises.Tools, part.Promises.Agents = []string{data.Tool}, data.promised()
	part.Compatibility = []Section{{Title: "Delegated agents", Body: fmt.Sprintf(
		"%s starts each with these tools, less those that the profile lacks.\n\n%s", render.Code(data.Tool), render.Table([]string{"Agent", "Tools"}, rows))}}
	return part, problems
}

// grantOf closes the ways round an agent's tool lists: other agents, and tools whose effects are unknown.
func (in *Input) grantOf(agent dialect.Document, delegateTool string) dialect.Grant {
	grant := dialect.GrantOf(in.Inventory.Host().Tools, agent, in.Target.Line)
	grant.Allow, grant.Deny = in.serverToolPatterns(grant.Allow), in.serverToolPatterns(grant.Deny)
	permits := func(tool string) bool {
		return (grant.Allow == nil || slices.Contains(grant.Allow, tool)) && !slices.Contains(grant.Deny, tool)
	}
	starters := []string{
		dsh.ToolSubagent, dsh.ToolSubagentFork, dsh.ToolSpawnTeammate, dsh.ToolSendMessage, dsh.ToolWorkflow, dsh.ToolRalph, delegateTool,
	}
	switch writes := slices.ContainsFunc(in.Target.Line.WriteTools, permits); {
	case writes && slices.Contains(grant.Allow, dsh.ToolSubagent):
		grant.Allow = append(grant.Allow, delegateTool)
	case writes && !permits(dsh.ToolSubagent):
		grant.Deny = append(grant.Deny, starters...)
	case writes:
	case agent.ReadOnly, grant.Allow == nil && !permits(dsh.ToolBash):
		readers := []string{
			dsh.ToolGlob, dsh.ToolGrep, dsh.ToolRead, dsh.ToolReadImage, dsh.ToolSkill, dsh.ToolTodoWrite, dsh.ToolWebFetch, dsh.ToolWebSearch,
		}
		withhold(&grant, func(tool string) bool { return !slices.Contains(readers, tool) }, "a read-only agent gets only tools that are known not to write")
		grant.Allow = slices.DeleteFunc(readers, func(tool string) bool { return !permits(tool) })
	default:
		withhold(&grant, func(tool string) bool { return slices.Contains(starters, tool) }, "an agent without write tools could write through another agent")
		grant.Deny = append(grant.Deny, starters...)
	}
	if grant.Allow != nil && !slices.ContainsFunc(grant.Deny, dialect.IsServerTool) {
		grant.Deny = nil // Nothing in it is allowed anyway.
	}
	return grant
}

func withhold(grant *dialect.Grant, unsafe func(tool string) bool, reason string) {
	for _, tool := range grant.Allow {
		if unsafe(tool) {
			grant.Lost = append(grant.Lost, dialect.Dropped{Key: tool, Reason: reason})
		}
	}
	grant.Allow = slices.DeleteFunc(grant.Allow, unsafe)
}

// serverToolPatterns respells MCP tools as DSH names them. A bare server stands for all of its tools.
func (in *Input) serverToolPatterns(tools []string) []string {
	patterns := slices.Clone(tools)
	for i, tool := range patterns {
		if !dialect.IsServerTool(tool) {
			continue
		}
		if strings.Count(tool, "__") == 1 && !strings.HasSuffix(tool, "*") {
			tool += "__*"
		}
		for _, server := range in.Inventory.ServerPrefixes() {
			for _, upstream := range server.Upstream {
				if rest, ok := strings.CutPrefix(tool, upstream); ok {
					tool = server.DSH + rest
				}
			}
		}
		patterns[i] = tool
	}
	return patterns
}

func describeGrant(grant dialect.Grant) string {
	text := strings.Join(grant.Allow, ", ")
	switch {
	case grant.Allow == nil:
		text = "all"
	case text == "":
		text = "none"
	}
	if len(grant.Deny) > 0 {
		text += ", but not " + strings.Join(grant.Deny, ", ")
	}
	return render.Text(text)
}
