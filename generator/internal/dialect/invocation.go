package dialect

import (
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/frontmatter"
)

// Invocation is what a header says about the use of a skill or a command.
type Invocation struct {
	// Arguments names the words of the input, in order. A name that cannot follow a $ is empty.
	Arguments []string
	// Fork runs it in a subagent, and Agent is upstream's name for that one.
	Fork  bool
	Agent string
	// NoShell leaves its shell lines to the model: they are not written for bash, or it is a rule, which comes unasked.
	NoShell bool
}

var argumentName = regexp.MustCompile(`^[A-Za-z_][\w-]*$`)

// readInvocation reads the keys that skills and commands share.
func (g *reading) readInvocation() {
	use := &g.document.Invocation
	if arguments, _ := g.fields.Get("arguments"); arguments.Fields == nil && arguments.Text != "" {
		g.take("arguments")
		for _, name := range arguments.Words() {
			use.Arguments = append(use.Arguments, argumentName.FindString(strings.TrimPrefix(name, "$")))
		}
	}
	if use.Fork = strings.EqualFold(g.fields.Text("context"), "fork"); use.Fork {
		g.take("context")
		agent, _ := g.take("agent")
		use.Agent = agent.Text
		g.readRoute(func(field frontmatter.Field, _ bool) { g.take(field.Key) })
	} else if model, _ := g.fields.Get("model"); TierOf(model.Text) == "" {
		g.take("model")
	}
	if shell, _ := g.take("shell"); shell.Text != "" && !strings.EqualFold(shell.Text, "bash") {
		use.NoShell = true
		g.drop("shell", "the package runs only bash, so the model is told to run its shell lines")
	}
	if g.document.Kind == Skill && g.document.Hint != "" {
		g.drop("argument-hint", "DSH's menu shows a hint only for a command")
	}
	g.readDeniedTools()
}

// readDeniedTools leaves a list that it cannot read whole to be reported as unenforced.
func (g *reading) readDeniedTools() {
	for _, list := range g.named(denyKeys...) {
		if list.Partial || list.Fields != nil {
			continue
		}
		g.take(list.Key)
		g.document.DeniedTools = append(g.document.DeniedTools, list.Words()...)
	}
}

// settleInvocations decides what depends on other documents: which commands are also listed as skills for the model,
// and whether the agent of a fork is known.
func (r *reader) settleInvocations() {
	documents := r.inventory.Documents
	catalog := map[string]bool{}
	for _, d := range documents {
		catalog[d.Name] = catalog[d.Name] || d.Kind == Skill || d.Kind == Agent
	}
	for i := range documents {
		d := &documents[i]
		if d.Kind == Command && d.ModelInvocable && (catalog[d.Name] || !skillName.MatchString(d.Name)) {
			d.ModelInvocable = false
			d.Dropped = append(d.Dropped, Dropped{Key: "use by the model", Reason: "its name is taken among the skills, or is not valid for one; rename it"})
		}
		if !d.Invocation.Fork {
			continue
		}
		if _, known := r.inventory.AgentOf(*d); !known {
			r.lapse("agent", d.Path, d.At, "the plugin has no agent "+d.Invocation.Agent+", so it runs in a subagent with every tool",
				"add that agent to the port, with agents.from")
		}
	}
}

// AgentOf returns the agent that a forked document runs in. One that is not the plugin's own has no Path: it is built
// into the source host, or is another plugin's and then keeps its whole name, plugin:agent.
func (inv *Inventory) AgentOf(forked Document) (agent Document, known bool) {
	written := forked.Invocation.Agent
	if agent, ok := inv.OwnAgent(written); ok {
		return agent, true
	}
	if plugin, _, isQualified := strings.Cut(written, ":"); isQualified && plugin != inv.Plugin.Name {
		return Document{Kind: Agent, Name: written}, true
	}
	return BuiltInAgent(written)
}

// OwnAgent finds one of the plugin's agents by any name that upstream may write for it.
func (inv *Inventory) OwnAgent(written string) (Document, bool) {
	names := []string{strings.TrimPrefix(written, inv.Plugin.Name+":")}
	if _, rest, isQualified := strings.Cut(written, ":"); isQualified && inv.Plugin.Name == "" {
		names = append(names, rest) // Without a manifest, any prefix may be the plugin's name.
	}
	agents := inv.Of(Agent)
	for _, withScope := range []bool{true, false} {
		for _, agent := range agents {
			answers := func(own string) bool {
				return withScope && slices.Contains(names, agent.Scope+own) || !withScope && slices.Contains(names, own)
			}
			if slices.ContainsFunc(agent.Upstream, answers) {
				return agent, true
			}
		}
	}
	return Document{}, false
}

// BuiltInAgent returns one of Claude Code's own agents. For any other name it returns the plain one, and false.
func BuiltInAgent(name string) (agent Document, known bool) {
	for _, reader := range []string{"Explore", "Plan"} {
		if strings.EqualFold(name, reader) {
			return Document{Kind: Agent, Name: reader, DeniedTools: []string{"Write", "Edit", "NotebookEdit", "Agent"}}, true
		}
	}
	return Document{Kind: Agent, Name: "general-purpose"}, name == "" || Fold(name) == "generalpurpose"
}
