package dialect

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/sourcehost"
)

// Grant is what an agent may use in DSH. In a name, * stands for any text.
type Grant struct {
	// Allow is nil when the agent may use every tool that is not in Deny. It never holds one that is.
	Allow []string
	Deny  []string
	// Commands, if not nil, are the only commands that its bash may run. Whoever starts the agent must enforce them.
	Commands []string
	// Agents are the names in an entry such as Agent(worker), as upstream wrote them.
	Agents []string
	// Lost lists the entries of upstream's lists that could not be carried as written.
	Lost []Dropped
	// Doubtful lists the entries of the deny list that name no tool, with what was denied in their place.
	Doubtful []Dropped
}

// GrantOf maps an agent's tool lists. What DSH cannot express is taken away, never widened:
// allowing Edit(docs/**) allows nothing, and denying Bash(rm:*) denies all of bash.
func (inv *Inventory) GrantOf(agent Document, line *dsh.Line) Grant {
	var grant Grant
	for _, entry := range agent.DeniedTools {
		denied := inv.deniedBy(entry, line, &grant)
		grant.Deny = slices.Concat(grant.Deny, denied, standIns(denied, line))
	}
	if agent.ReadOnly {
		// A shell writes, and so does any agent that this one could start or steer.
		indirect := []string{
			dsh.ToolBash, dsh.ToolPwsh, dsh.ToolTerminalOpen, dsh.ToolTerminalSend, dsh.ToolRunCode, dsh.ToolCordisDefine, dsh.ToolCordisRun,
			dsh.ToolSubagent, dsh.ToolSubagentFork, dsh.ToolSpawnTeammate, dsh.ToolSendMessage, dsh.ToolWorkflow, dsh.ToolRalph,
		}
		grant.Deny = slices.Concat(grant.Deny, line.WriteTools, shipped(indirect, line))
	}
	if slices.Contains(grant.Deny, "*") {
		return Grant{Allow: []string{}, Lost: grant.Lost, Doubtful: grant.Doubtful}
	}
	if agent.Tools != nil {
		grant.Allow = []string{}
	}
	wholeShell := false
	for _, entry := range agent.Tools {
		tool, restricted := inv.resolveTool(entry, line)
		var patterns []string
		if restricted && (tool.Limit == sourcehost.ByPattern || tool.Limit == sourcehost.ByPrefix) {
			patterns = inv.commandPatterns(entry, tool)
		}
		switch {
		case len(tool.DSH) == 0:
			grant.lose(entry, "DSH has no such tool")
		case restricted && patterns == nil && tool.Limit != sourcehost.Ignored, tool.Narrower:
			grant.lose(entry, "DSH cannot allow part of "+tool.DSH[0]+", so this entry allows nothing")
		case slices.Contains(grant.Deny, tool.DSH[0]):
		default:
			grant.Allow = slices.Concat(grant.Allow, tool.DSH, tool.With)
			grant.Commands = append(grant.Commands, patterns...)
			if restricted && tool.Limit == sourcehost.Ignored {
				grant.Agents = append(grant.Agents, strings.FieldsFunc(entry, func(r rune) bool { return strings.ContainsRune("(), ", r) })[1:]...)
			}
			wholeShell = wholeShell || tool.DSH[0] == dsh.ToolBash && patterns == nil
		}
	}
	if wholeShell {
		grant.Commands = nil
	}
	grant.Allow = slices.DeleteFunc(grant.Allow, func(name string) bool { return slices.Contains(grant.Deny, name) })
	slices.Sort(grant.Allow)
	slices.Sort(grant.Deny)
	grant.Allow, grant.Deny = slices.Compact(grant.Allow), slices.Compact(grant.Deny)
	return grant
}

var plainName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)

// deniedBy gives the DSH tools that one entry of a deny list takes away.
func (inv *Inventory) deniedBy(entry string, line *dsh.Line, grant *Grant) []string {
	if tool, restricted := inv.resolveTool(entry, line); len(tool.DSH) > 0 {
		if restricted {
			grant.lose(entry, "DSH cannot deny part of a tool, so all of it is denied")
		}
		return tool.DSH
	}
	name, _, _ := strings.Cut(entry, "(")
	if name == "*" {
		return []string{"*"}
	}
	// Authors mix the source hosts' tool names, so a name that any of them knows is not a typo.
	var tools sourcehost.ToolTable
	for _, host := range sourcehost.All() {
		tools = append(tools, host.Tools...)
	}
	for _, own := range line.Tools {
		tools = append(tools, sourcehost.Tool{Upstream: own, DSH: []string{own}})
	}
	var denied, near []string
	for _, tool := range tools {
		if matches, _ := path.Match(Fold(name), Fold(tool.Upstream)); matches {
			denied = append(denied, shipped(tool.DSH, line)...)
		} else if isTypo(Fold(name), Fold(tool.Upstream)) || sameLetters(Fold(name), Fold(tool.Upstream)) {
			near = append(near, shipped(tool.DSH, line)...)
		}
	}
	slices.Sort(near)
	switch {
	case len(denied) > 0:
		return denied
	case !plainName.MatchString(name):
		grant.Doubtful = append(grant.Doubtful, Dropped{Key: entry, Reason: "it is not a tool's name, so the agent gets no tools"})
		return []string{"*"}
	case len(near) > 0:
		near = slices.Compact(near)
		grant.Doubtful = append(grant.Doubtful, Dropped{Key: entry, Reason: "it looks misspelt, and was taken to deny " + strings.Join(near, ", ")})
		return near
	}
	grant.lose(entry, "DSH has no such tool to deny")
	return nil
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}

// standIns are the tools that would do the work of denied ones.
func standIns(denied []string, line *dsh.Line) []string {
	switch {
	case slices.Contains(denied, dsh.ToolBash):
		return shipped([]string{dsh.ToolPwsh, dsh.ToolTerminalOpen, dsh.ToolTerminalSend}, line)
	case slices.Contains(denied, dsh.ToolWrite), slices.Contains(denied, dsh.ToolEdit):
		return shipped([]string{dsh.ToolStrReplaceEditor, dsh.ToolApplyPatch}, line)
	}
	return nil
}

func (g *Grant) lose(entry, reason string) {
	g.Lost = append(g.Lost, Dropped{Key: entry, Reason: reason})
}

// resolveTool reads one entry of a tool list, such as Read or Bash(git log:*).
func (inv *Inventory) resolveTool(entry string, line *dsh.Line) (tool sourcehost.Tool, restricted bool) {
	name, restriction, restricted := strings.Cut(entry, "(")
	restricted = restricted && restriction != "*)"
	if pattern, ok := inv.ServerToolPattern(name); ok {
		return sourcehost.Tool{DSH: []string{pattern}}, restricted
	}
	tools := inv.Host().Tools
	if i := slices.IndexFunc(tools, func(tool sourcehost.Tool) bool { return strings.EqualFold(tool.Upstream, name) }); i >= 0 {
		tool = tools[i]
	}
	tool.DSH, tool.With = shipped(tool.DSH, line), shipped(tool.With, line)
	return tool, restricted
}

func shipped(tools []string, line *dsh.Line) []string {
	return slices.DeleteFunc(slices.Clone(tools), func(name string) bool { return !slices.Contains(line.Tools, name) })
}
