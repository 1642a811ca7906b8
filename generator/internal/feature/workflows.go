package feature

import (
	"fmt"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/promise"
)

type workflowsData struct {
	Tool      string         `json:"tool"`
	Workflows []workflowData `json:"workflows"`
	// AgentTypes maps each name that a script may give as agentType to one of Agents, or to "" for a plain subagent.
	AgentTypes map[string]string `json:"agentTypes"`
	Agents     []delegateAgent   `json:"agents,omitempty"`
	// Models gives the tier of each model that a script names, and Tiers the setting of each tier.
	Models map[string]string `json:"models,omitempty"`
	Tiers  map[string]string `json:"tiers,omitempty"`
}

type workflowData struct {
	Meta workflowMeta `json:"meta"`
	// Names are all by which a call may ask for it.
	Names []string `json:"names"`
	// Path is upstream's file in the payload, and File the body in the package.
	Path string `json:"path"`
	File string `json:"file"`
}

type workflowMeta struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	WhenToUse   string          `json:"whenToUse,omitempty"`
	Phases      []workflowPhase `json:"phases,omitempty"`
}

type workflowPhase struct {
	Title  string `json:"title"`
	Detail string `json:"detail,omitempty"`
}

// Workflows adds the tool that runs upstream's saved workflows in DSH's workflow engine.
func Workflows(in *Input) (Part, diag.List) {
	if len(in.Inventory.Workflows) == 0 {
		return Part{}, nil
	}
	part := Part{Name: "workflows"}
	data := workflowsData{Tool: in.Spec.WorkflowTool(), AgentTypes: map[string]string{"general-purpose": ""}, Models: map[string]string{}}
	data.addOwnAgents(in)
	var problems diag.List
	for i, w := range in.Inventory.Workflows {
		for _, name := range w.AgentTypes {
			if _, known := data.AgentTypes[name]; !known && !data.addBuiltInAgent(in, name) {
				problems.Add(diag.Warnf(diag.WorkflowAgent, w.At, "workflow %s starts the agent %q, which this package cannot start; the run will fail there", w.Meta.Name, name).
					WithHint("if it is one of the plugin's agents, set agents.delegate; else list %s under commands.exclude", w.Path))
			}
		}
		for _, model := range w.Models {
			data.Models[model] = string(dialect.TierOf(model))
		}
		entry := workflowData{
			Meta:  workflowMeta{Name: w.Meta.Name, Description: w.Meta.Description, WhenToUse: w.Meta.WhenToUse},
			Names: []string{w.Meta.Name, in.Inventory.Plugin.Name + ":" + w.Meta.Name}, Path: w.Path, File: fmt.Sprintf("documents/workflows/%d.txt", i+1),
		}
		for _, phase := range w.Meta.Phases {
			if phase.Title != "" {
				entry.Meta.Phases = append(entry.Meta.Phases, workflowPhase(phase))
			}
		}
		// The rules write a qualified name as that of the workflow's command.
		if i := slices.IndexFunc(in.Inventory.Documents, func(d dialect.Document) bool { return d.Path == w.Path }); i >= 0 {
			entry.Names = append(entry.Names, in.Inventory.Documents[i].Name)
		}
		data.Workflows = append(data.Workflows, entry)
		part.Files = append(part.Files, fileset.Text(entry.File, w.Body))
		part.Promises.Workflows = append(part.Promises.Workflows, promise.Workflow{Name: w.Meta.Name, Tool: data.Tool, File: entry.File})
		part.Runs = append(part.Runs, fmt.Sprintf("The workflow script %s, when the model calls %s.", w.Path, data.Tool))
	}
	if len(data.Models) > 0 && data.Tiers == nil {
		data.Tiers, part.Config = tierSettings()
	}
	part.Host = &Code{Module: "host/features/workflows.ts", Inject: []string{"tools"}, Data: data}
	part.Promises.Tools = []string{data.Tool}
	return part, problems
}

// addOwnAgents takes the agents as the delegate tool starts them, so that a script can bypass none of their limits.
func (w *workflowsData) addOwnAgents(in *Input) {
	for _, part := range in.Earlier {
		if part.Host == nil {
			continue
		}
		if data, ok := part.Host.Data.(delegateData); ok {
			w.Agents, w.Tiers = slices.Clone(data.Agents), data.Tiers
			for _, d := range in.Inventory.Of(dialect.Agent) {
				for _, name := range append([]string{d.ScopedName()}, d.Upstream...) {
					w.AgentTypes[name], w.AgentTypes[in.Inventory.Plugin.Name+":"+name] = d.Name, d.Name
				}
			}
		}
	}
}

// addBuiltInAgent reports whether the source host has an agent of that name.
func (w *workflowsData) addBuiltInAgent(in *Input, name string) bool {
	agent, known := dialect.BuiltInAgent(name)
	if _, isOwn := in.Inventory.OwnAgent(name); !known || isOwn {
		return false
	}
	grant := in.grantOf(agent)
	w.Agents = append(w.Agents, delegateAgent{Name: agent.Name, FullName: agent.Name, Allow: grant.Allow, Deny: grant.Deny})
	w.AgentTypes[name] = agent.Name
	return true
}
