package dialect

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/frontmatter"
	"dshgen/generator/internal/sourcehost"
)

// flag reads a switch that is off when absent or, with absent true, on.
func (g *reading) flag(key string, absent, cautious bool) bool {
	field, _ := g.take(key)
	return g.switchValue(field, absent, cautious)
}

// switchValue gives an unreadable switch the cautious value, so that a typo never grants anything.
func (g *reading) switchValue(field frontmatter.Field, absent, cautious bool) bool {
	if field.Text == "" {
		return absent
	}
	on, ok := field.Bool()
	if !ok {
		g.problems.Add(diag.Warnf(diag.FrontmatterSwitch, field.At, "%s is %q, which is neither true nor false; it was read as %t", field.Key, field.Text, cautious).
			WithHint("write true or false"))
		return cautious
	}
	return on
}

func (g *reading) readSkill() {
	d := &g.document
	d.ModelInvocable = !g.flag("disable-model-invocation", false, true)
	d.UserInvocable = g.flag("user-invocable", true, true)
	hint, _ := g.take("argument-hint")
	d.Hint = hint.Text
	// Claude Code shows this beside the description; DSH shows only the description.
	if when, _ := g.take("when_to_use"); when.Text != "" {
		d.Description += " " + when.Text
	}
}

// readSkillPolicy reads the file that says who may load a skill. Without a manifest, any source host's counts.
func (r *reader) readSkillPolicy(g *reading) {
	for _, host := range sourcehost.All() {
		policy := host.Layout.SkillPolicy
		name := path.Join(folderOf(g.document.Path), policy)
		if policy != "" && (host == r.host || !r.manifest.exists()) && has(r.files, name) {
			r.readPolicyFile(g, name, policy)
			return
		}
	}
}

func (r *reader) readPolicyFile(g *reading, name, label string) {
	text, err := r.source.Plugin.Text(name)
	g.problems.Add(diag.From(err)...)
	fields, problems := frontmatter.ParseYAML(r.source.Plugin.Name(name), text)
	g.problems.Add(problems...)
	for _, field := range fields {
		if field.Key != "policy" {
			g.drop(label+": "+field.Key, "DSH has no such setting for a skill")
			continue
		}
		implicit, _ := field.Fields.Get("allow_implicit_invocation")
		garbled := field.Fields == nil && strings.Contains(field.Text, "false")
		if !g.switchValue(implicit, true, false) || garbled {
			g.document.ModelInvocable = false
		}
	}
}

var hintedKey = regexp.MustCompile(`\b([A-Z][A-Z0-9_]*)=`)

func (g *reading) readCommand(layout sourcehost.Layout) {
	d := &g.document
	hint, _ := g.take("argument-hint")
	d.Hint = strings.Join(strings.Fields(hint.Text), " ")
	if layout.KeyedInput {
		// Only the names in the hint count, as any other may be a variable of the shell.
		for _, key := range hintedKey.FindAllStringSubmatch(d.Hint, -1) {
			d.Invocation.Arguments = append(d.Invocation.Arguments, key[1])
		}
	}
	d.ModelInvocable = !g.flag("disable-model-invocation", !layout.ModelLoadsCommands, true)
	d.UserInvocable = g.flag("user-invocable", true, true)
}

func (g *reading) readAgent(delegated bool) {
	d := &g.document
	d.ModelInvocable = true
	if len(g.fields) == 0 && strings.Count(d.Path, "/") > 1 && strings.HasPrefix(d.Path, "agents/") {
		g.skipped = "it has no header and lies in a subfolder, as an agent's reference pages do"
	}
	if strings.EqualFold(g.fields.Text("kind"), "remote") || len(g.named("agentcardurl", "agentcardjson")) > 0 {
		g.skipped = "it runs on another machine, and the package can only start agents in DSH"
		g.problems.Add(diag.Warnf(diag.AgentRemote, d.At, "agent %s is left off: %s", d.Upstream[0], g.skipped).
			WithHint("to accept that, list it under agents.exclude"))
	}
	if g.skipped == "" {
		g.readLimits(delegated)
		g.readSetup(delegated)
	}
}

func (g *reading) drop(key, reason string) {
	g.document.Dropped = append(g.document.Dropped, Dropped{Key: key, Reason: reason})
}

func (g *reading) dropUnused() {
	for _, field := range g.fields {
		if !slices.Contains(g.used, field.Key) {
			g.drop(field.Key, g.whyUnused(field))
		}
	}
}

func (g *reading) whyUnused(field frontmatter.Field) string {
	switch field.Key {
	case "allowed-tools", "tools", "disallowed-tools", "permissionMode", "sandbox_mode":
		return "DSH grants tools by its own permission mode"
	case "model", "effort", "model_reasoning_effort":
		return "DSH would keep the change as the session's own choice, so it holds only for a subagent, as with context: fork"
	case "temperature":
		return "it runs on the session's model and settings"
	case "hooks":
		return "they run only if the spec lists " + InHeaders + " under hooks.also"
	case "mcpServers", "mcp_servers":
		return "DSH cannot tie servers to one document"
	case "context", "agent", "background", "is_background", "isolation":
		if g.document.Invocation.Fork {
			return "the turn waits for its subagent, which works in the session's workspace"
		}
		return "the model decides whether and how to start a subagent"
	case "maxTurns", "max_turns", "timeout_mins":
		return "it limits only an agent"
	case "skills":
		return "only an agent's list of names is preloaded"
	case "memory":
		return "DSH keeps no memory for an agent between its runs"
	case "globs", "paths":
		return "it is offered whichever files are in use"
	case "disable-model-invocation", "user-invocable":
		return "in DSH, an agent is for the model"
	case "version", "license", "author", "metadata", "compatibility", "tags", "color":
		return "it only describes the document"
	}
	meant := diag.Closest(field.Key, []string{"disable-model-invocation", "user-invocable", "description", "argument-hint", "alwaysApply"})
	if _, given := g.fields.Get(meant); given || !slices.Contains(g.used, meant) {
		return "DSH has no such key"
	}
	g.problems.Add(diag.Warnf(diag.FrontmatterKey, field.At, "%q has no effect, upstream or here", field.Key).WithHint("did you mean %q?", meant))
	return "it looks like a misspelling of " + meant
}
