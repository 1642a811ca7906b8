package feature

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/promise"
)

// invocableData is a skill, a command or an agent's role.
type invocableData struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	File        string `json:"file"`
	// Dir is the folder in the payload that its relative paths start from.
	Dir   string `json:"dir"`
	Model bool   `json:"model"`
	User  bool   `json:"user"`
	// Aliases are upstream's spellings of it, such as kit:tidy.
	Aliases []string `json:"aliases,omitempty"`
	// Deny lists the tools that are refused while it is in force.
	Deny   []string    `json:"deny,omitempty"`
	Fork   *forkData   `json:"fork,omitempty"`
	Attach *attachData `json:"attach,omitempty"`
}

// forkData is the subagent that a document runs in.
type forkData struct {
	Agent string `json:"agent"`
	// Foreign marks another plugin's agent, which is looked for by that name when it is needed.
	Foreign bool `json:"foreign,omitempty"`
	// Tier and Effort are the document's, and win over the agent's.
	Tier   string `json:"tier,omitempty"`
	Effort string `json:"effort,omitempty"`
	// Tool starts the agent, if the port delegates to it. The fields below are then unused.
	Tool string `json:"tool,omitempty"`
	// Setting holds the user's model for the tier.
	Setting string `json:"setting,omitempty"`
	// File holds its instructions, if it has any.
	File string `json:"file,omitempty"`
	// Allow is nil when it may use every tool that is not denied.
	Allow []string `json:"allow" ts:"string[] | null"`
	Deny  []string `json:"deny,omitempty"`
	// Commands, if any, are the patterns that its bash is held to.
	Commands []string `json:"commands,omitempty"`
}

// invoking gathers the documents of one part, with the runtime modules and the services that they need.
type invoking struct {
	*Input
	part              Part
	modules, services []string
	problems          diag.List
}

func (v *invoking) need(module string, more ...string) {
	v.modules = sortedSet(append(v.modules, "host/invoke/"+module+".ts"))
	v.services = sortedSet(append(v.services, more...))
}

func sortedSet(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

func (v *invoking) add(d adapt.Document) invocableData {
	data := invocableData{Name: d.Name, Description: d.Description, File: d.File, Dir: d.Dir, Model: d.ModelInvocable, User: d.UserInvocable}
	v.part.Files = append(v.part.Files, filesOf(d)...)
	if d.Kind == dialect.Agent {
		return data
	}
	data.Aliases = v.aliasesOf(d.Document)
	v.addShellLines(d)
	if data.Deny = v.deniedBy(d.Document); data.Deny != nil {
		v.need("limits", "tools")
	}
	if d.Invocation.Fork {
		v.need("fork", "subagents", "tools")
		data.Fork = v.forkOf(d.Document)
		v.route(data.Fork, d.Setup)
	}
	if data.Attach = v.attachOf(d.Document); data.Attach != nil {
		v.need("attach", "tools")
	}
	return data
}

func (v *invoking) addShellLines(d adapt.Document) {
	leave := func(command, why string) {
		v.part.Skipped = append(v.part.Skipped, dialect.Skipped{
			What: "the shell line " + command, Path: d.Path, Reason: why + ", so the model is told to run it",
		})
	}
	for _, line := range d.ShellLines {
		switch {
		case line.Runs:
			v.need("shell")
			v.part.Runs = append(v.part.Runs, fmt.Sprintf("When %s is used, as a bash call of the session: %s", d.Name, line.Command))
		case d.Files != nil:
			leave(line.Command, "a rule comes unasked")
		case !v.Spec.Shell:
			leave(line.Command, "the spec does not set shell: true")
		}
	}
}

// route gives a fork its document's model and effort.
func (v *invoking) route(fork *forkData, setup dialect.Setup) {
	fork.Tier, fork.Effort = string(setup.Tier), setup.Effort
	// Another plugin's agent follows that plugin's settings.
	if fork.Tier != "" && !fork.Foreign {
		var settings map[string]string
		settings, v.part.Config = tierSettings()
		fork.Setting = settings[fork.Tier]
	}
}

func (v *invoking) promiseSkill(d adapt.Document, user bool) {
	v.part.Promises.Skills = append(v.part.Promises.Skills,
		promise.Skill{Name: d.Name, Model: d.ModelInvocable, User: user, File: d.File, Fork: d.Invocation.Fork})
}

func (in *Input) aliasesOf(d dialect.Document) (aliases []string) {
	plugin := cmp.Or(in.Inventory.Plugin.Name, in.Spec.Name)
	for _, name := range append([]string{d.Name}, d.Upstream...) {
		aliases = append(aliases, plugin+":"+name)
		// Gemini CLI gives a command in a subfolder a name with a colon. No name in DSH has one, so it cannot clash.
		if slices.Contains([]byte(name), ':') {
			aliases = append(aliases, name)
		}
	}
	return sortedSet(aliases)
}

func (v *invoking) deniedBy(d dialect.Document) []string {
	grant := v.Inventory.GrantOf(dialect.Document{DeniedTools: d.DeniedTools}, v.Target.Line)
	for _, lost := range grant.Lost {
		v.part.Skipped = append(v.part.Skipped, dialect.Skipped{What: lost.Key + " in the disallowed tools of " + d.Name, Path: d.Path, Reason: lost.Reason})
	}
	for _, entry := range grant.Doubtful {
		v.problems.Add(diag.Warnf(diag.AgentLimit, d.At, "%s %s disallows %q: %s", d.Kind, d.Name, entry.Key, entry.Reason).
			WithHint("write each tool's name as its host does, with commas between them"))
	}
	if grant.Allow != nil {
		return []string{"*"}
	}
	return grant.Deny
}

func (in *Input) forkOf(d dialect.Document) *forkData {
	agent, _ := in.Inventory.AgentOf(d)
	if strings.Contains(agent.Name, ":") {
		return &forkData{Agent: agent.Name, Foreign: true}
	}
	if agent.Path != "" && in.Spec.Agents.Delegate {
		return &forkData{Agent: agent.Name, Tool: in.agentTool()}
	}
	grant := in.grantOf(agent)
	fork := &forkData{Agent: agent.Name, Allow: grant.Allow, Deny: grant.Deny, Commands: grant.Commands}
	for _, adapted := range in.Documents(dialect.Agent) {
		if adapted.Path == agent.Path {
			fork.File = adapted.File
		}
	}
	return fork
}
