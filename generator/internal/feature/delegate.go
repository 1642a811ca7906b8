package feature

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/render"
)

type delegateData struct {
	Tool   string          `json:"tool"`
	Agents []delegateAgent `json:"agents"`
	// General adds a plain subagent, and lets a call choose a tier.
	General bool `json:"general,omitempty"`
	// Tiers names the setting of each tier, in a package that has them.
	Tiers map[string]string `json:"tiers,omitempty"`
}

type delegateAgent struct {
	Name string `json:"name"`
	// FullName is what upstream, and so another plugin, calls it: kit:review:security.
	FullName string `json:"fullName"`
	// Aliases are upstream's other spellings of its name.
	Aliases []string `json:"aliases,omitempty"`
	// Unlisted marks an agent that is not also a skill.
	Unlisted bool `json:"unlisted,omitempty"`
	// File is empty for an agent that is built into the source host.
	File string `json:"file"`
	// Dir is the folder in the payload that its relative paths start from.
	Dir string `json:"dir"`
	// Allow is nil when the agent may use every tool that is not denied.
	Allow []string `json:"allow" ts:"string[] | null"`
	Deny  []string `json:"deny,omitempty"`
	// Commands, if any, are the patterns that its bash is held to.
	Commands []string   `json:"commands,omitempty"`
	Fence    *fenceData `json:"fence,omitempty"`
	Tier     string     `json:"tier,omitempty"`
	Effort   string     `json:"effort,omitempty"`
	// Starts, if any, are the only agents that it may start.
	Starts []string `json:"starts,omitempty"`
	// Skills are preloaded from the package, and OtherSkills from wherever DSH finds them.
	Skills      []preloadedSkill `json:"skills,omitempty"`
	OtherSkills []string         `json:"otherSkills,omitempty"`
	// MaxSteps limits its model requests, and TimeoutMs its whole run.
	MaxSteps  int `json:"maxSteps,omitempty"`
	TimeoutMs int `json:"timeoutMs,omitempty"`
}

// Delegate adds the tool that starts an agent as a real subagent.
func Delegate(in *Input) (Part, diag.List) {
	if !in.Spec.Agents.Delegate {
		return Part{}, nil
	}
	documents := in.Documents(dialect.Agent)
	general := in.choosesModels()
	if len(documents) == 0 && !general && !in.Inventory.NeedsDelegate() {
		return Part{}, diag.List{diag.Warnf(diag.AgentNone, in.Spec.At("agents", "delegate"), "there is no agent to delegate to").
			WithHint("remove delegate, or point agents.from at the agents' files")}
	}
	part := Part{Name: "delegate"}
	data := delegateData{Tool: in.agentTool(), Agents: []delegateAgent{}, General: general}
	if general || slices.ContainsFunc(in.Adapted.Documents, func(d adapt.Document) bool { return d.Setup.Tier != "" }) {
		data.Tiers, part.Config = tierSettings()
	}
	var problems diag.List
	var rows [][]string
	for _, d := range documents {
		grant := in.grantOf(d.Document)
		for _, lost := range grant.Lost {
			part.Skipped = append(part.Skipped, dialect.Skipped{What: fmt.Sprintf("%s for agent %s", lost.Key, d.Name), Path: d.Path, Reason: lost.Reason})
			problems.Add(diag.Notef(diag.AgentTool, d.At, "agent %s lists %s: %s", d.Name, lost.Key, lost.Reason))
		}
		problems.Add(in.checkGrant(d.Document, grant)...)
		skills, otherSkills, found := in.preloads(d)
		problems.Add(found...)
		data.Agents = append(data.Agents, delegateAgent{
			Name: d.Name, File: d.File, Dir: d.Dir, Allow: grant.Allow, Deny: grant.Deny, Commands: grant.Commands,
			FullName: cmp.Or(in.Inventory.Plugin.Name, in.Spec.Name) + ":" + d.ScopedName(),
			Aliases:  slices.DeleteFunc(slices.Clone(d.Upstream), func(name string) bool { return name == d.Name }),
			Unlisted: !d.ModelInvocable, Fence: fenceOf(d.Document), Starts: grant.Agents,
			Tier: string(d.Setup.Tier), Effort: d.Setup.Effort, Skills: skills, OtherSkills: otherSkills,
			MaxSteps: int(math.Ceil(d.MaxTurns)), TimeoutMs: int(math.Ceil(d.TimeoutMinutes * 60_000)),
		})
		if !d.ModelInvocable {
			part.Files = append(part.Files, filesOf(d)...)
		}
		rows = append(rows, []string{render.Code(d.Name), describeGrant(grant) + describeFence(d.Document), cmp.Or(string(d.Setup.Tier), "the session's")})
	}
	part.Host = &Code{Module: "host/features/delegate.ts", Inject: []string{"tools", "subagents"}, Data: data}
	part.Promises.Tools, part.Promises.Agents = []string{data.Tool}, data.promised()
	if general {
		rows = append(rows, []string{render.Code("general-purpose"), "all", "chosen in the call"})
	}
	if len(rows) > 0 {
		part.Compatibility = []Section{{Title: "Delegated agents", Body: fmt.Sprintf("%s starts each with these tools, less those that the profile lacks.\n\n%s",
			render.Code(data.Tool), render.Table([]string{"Agent", "Tools", "Model"}, rows))}}
	}
	return part, problems
}

func (in *Input) agentTool() string { return in.Spec.Identifier() + "_agent" }

// grantOf also denies the ways around an agent's tool lists: other agents, and tools whose effects are unknown.
// The result has Agents only if the agent may start no others, and then by their names in DSH.
func (in *Input) grantOf(agent dialect.Document) dialect.Grant {
	grant, delegateTool := in.Inventory.GrantOf(agent, in.Target.Line), in.agentTool()
	named := in.ownAgents(grant.Agents)
	grant.Agents = nil
	permits := func(tool string) bool {
		return (grant.Allow == nil || slices.Contains(grant.Allow, tool)) && !slices.Contains(grant.Deny, tool)
	}
	starters := []string{
		dsh.ToolSubagent, dsh.ToolSubagentFork, dsh.ToolSpawnTeammate, dsh.ToolSendMessage, dsh.ToolWorkflow, dsh.ToolRalph, delegateTool,
	}
	isStarter := func(tool string) bool { return slices.Contains(starters, tool) }
	// An agent that is given the whole shell, and denied nothing, can write without another agent's help.
	wholeShell := slices.Contains(grant.Allow, dsh.ToolBash) && grant.Commands == nil && len(grant.Deny) == 0
	switch writes := wholeShell || slices.ContainsFunc(in.Target.Line.WriteTools, permits); {
	case agent.Writes != nil:
		keepOnly(&grant, slices.Concat(readingTools, in.Target.Line.WriteTools), permits, "it could write outside agents.writes")
	case writes && slices.Contains(grant.Allow, dsh.ToolSubagent):
		grant.Allow = append(grant.Allow, delegateTool)
	case writes && !permits(dsh.ToolSubagent):
		grant.Deny = append(grant.Deny, starters...)
	case writes:
	case agent.ReadOnly, grant.Allow == nil && !permits(dsh.ToolBash):
		keepOnly(&grant, readingTools, permits, "a read-only agent gets only tools that are known not to write")
	case named != nil && len(grant.Deny) == 0:
		withhold(&grant, isStarter, "an agent without write tools starts only the agents that it names, with "+delegateTool)
		grant.Allow, grant.Agents = append(grant.Allow, delegateTool), named
	default:
		withhold(&grant, isStarter, "an agent without write tools could write through another agent")
		grant.Deny = append(grant.Deny, starters...)
	}
	if len(in.Inventory.Workflows) > 0 && slices.Contains(grant.Allow, dsh.ToolWorkflow) {
		grant.Allow = append(grant.Allow, in.Spec.WorkflowTool())
	}
	if grant.Allow != nil && !slices.ContainsFunc(grant.Deny, dialect.IsServerTool) {
		grant.Deny = nil // Nothing in it is allowed anyway.
	}
	return grant
}

// ownAgents gives the names in DSH of those that are the plugin's.
func (in *Input) ownAgents(written []string) (names []string) {
	for _, name := range written {
		if agent, ok := in.Inventory.OwnAgent(name); ok {
			names = append(names, agent.Name)
		}
	}
	return names
}

// readingTools are known not to write.
var readingTools = []string{
	dsh.ToolGlob, dsh.ToolGrep, dsh.ToolRead, dsh.ToolReadImage, dsh.ToolSkill, dsh.ToolTodoWrite, dsh.ToolWebFetch, dsh.ToolWebSearch,
}

// keepOnly leaves an agent those of the safe tools that upstream permits it.
func keepOnly(grant *dialect.Grant, safe []string, permits func(tool string) bool, reason string) {
	withhold(grant, func(tool string) bool { return !slices.Contains(safe, tool) }, reason)
	grant.Allow = slices.DeleteFunc(slices.Clone(safe), func(tool string) bool { return !permits(tool) })
	grant.Commands = nil
}

func withhold(grant *dialect.Grant, unsafe func(tool string) bool, reason string) {
	for _, tool := range grant.Allow {
		if unsafe(tool) {
			grant.Lost = append(grant.Lost, dialect.Dropped{Key: tool, Reason: reason})
		}
	}
	grant.Allow = slices.DeleteFunc(grant.Allow, unsafe)
}

// checkGrant warns of a deny list that had to be guessed at, and of an agent that is left with none of the tools that it lists.
func (in *Input) checkGrant(agent dialect.Document, grant dialect.Grant) (problems diag.List) {
	for _, entry := range grant.Doubtful {
		problems.Add(diag.Warnf(diag.AgentLimit, agent.At, "agent %s is denied %q: %s", agent.Name, entry.Key, entry.Reason).
			WithHint("write each tool's name as its host does, with commas between them"))
	}
	absent := slices.DeleteFunc(slices.Clone(grant.Allow), in.mayProvide)
	if len(agent.Tools) > 0 && len(absent) == len(grant.Allow) && len(grant.Doubtful) == 0 {
		problems.Add(diag.Warnf(diag.AgentNoTools, agent.At, "agent %s would have no tools: it lists only %s, which neither DSH nor this package can give it",
			agent.Name, strings.Join(agent.Tools, ", ")).WithHint("mount a server that it needs under mcp, or list the agent under agents.exclude"))
		return problems
	}
	for _, tool := range absent {
		problems.Add(diag.Notef(diag.AgentTool, agent.At, "agent %s lists %s: the package has no such server, so the user must add it", agent.Name, tool))
	}
	return problems
}

// mayProvide reports whether a granted tool is DSH's own, or could be one of a server that the spec wants.
func (in *Input) mayProvide(tool string) bool {
	if !dialect.IsServerTool(tool) {
		return true
	}
	choice := in.Spec.MCP.Value
	servers := choice.Servers.Keys()
	for _, server := range in.Inventory.Servers {
		isChosen := func(name string) bool { return name == server.Name || name == server.Upstream }
		if choice.Use == nil || slices.ContainsFunc(slices.Concat(choice.Use, choice.Servers.Keys()), isChosen) {
			servers = append(servers, server.Name)
		}
	}
	return in.Spec.MCP.On && slices.ContainsFunc(servers, func(server string) bool {
		start, _, isPattern := strings.Cut(tool, "*")
		prefix := "mcp__" + server + "__"
		return strings.HasPrefix(tool, prefix) || isPattern && strings.HasPrefix(prefix, start)
	})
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
	if grant.Commands != nil {
		text += "; bash runs only " + strings.Join(grant.Commands, ", ")
	}
	if grant.Agents != nil {
		text += "; it starts only " + strings.Join(grant.Agents, ", ")
	}
	return render.Text(text)
}
