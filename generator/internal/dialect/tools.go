package dialect

import (
	"slices"
	"strings"

	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/sourcehost"
)

// Grant is what an agent may use in DSH. Names that start with mcp__ are passed on as upstream wrote them.
type Grant struct {
	// Allow is nil when the agent may use every tool that is not in Deny. It never holds one that is.
	Allow []string
	Deny  []string
	// Lost lists the entries of upstream's lists that could not be carried as written.
	Lost []Dropped
}

// GrantOf maps an agent's tool lists. What DSH cannot express is taken away, never widened:
// allowing Bash(git log:*) allows nothing, and denying it denies all of bash.
func GrantOf(tools sourcehost.ToolTable, agent Document, line *dsh.Line) Grant {
	var grant Grant
	for _, entry := range agent.DeniedTools {
		tool, restricted := resolveTool(tools, entry, line)
		grant.Deny = slices.Concat(grant.Deny, tool.DSH, standIns(tool.DSH, line))
		if restricted && len(tool.DSH) > 0 {
			grant.lose(entry, "DSH cannot deny part of a tool, so all of it is denied")
		}
	}
	if agent.ReadOnly {
		// A shell writes, and so does any agent that this one could start or steer.
		indirect := []string{
			dsh.ToolBash, dsh.ToolPwsh, dsh.ToolTerminalOpen, dsh.ToolTerminalSend, dsh.ToolRunCode, dsh.ToolCordisDefine, dsh.ToolCordisRun,
			dsh.ToolSubagent, dsh.ToolSubagentFork, dsh.ToolSpawnTeammate, dsh.ToolSendMessage, dsh.ToolWorkflow, dsh.ToolRalph,
		}
		grant.Deny = slices.Concat(grant.Deny, line.WriteTools, shipped(indirect, line))
	}
	if agent.Tools != nil {
		grant.Allow = []string{}
	}
	for _, entry := range agent.Tools {
		switch tool, restricted := resolveTool(tools, entry, line); {
		case len(tool.DSH) == 0:
			grant.lose(entry, "DSH has no such tool")
		case restricted, tool.Narrower:
			grant.lose(entry, "DSH cannot allow part of "+tool.DSH[0]+", so this entry allows nothing")
		case slices.Contains(grant.Deny, tool.DSH[0]):
		default:
			grant.Allow = slices.Concat(grant.Allow, tool.DSH, tool.With)
		}
	}
	grant.Allow = slices.DeleteFunc(grant.Allow, func(name string) bool { return slices.Contains(grant.Deny, name) })
	slices.Sort(grant.Allow)
	slices.Sort(grant.Deny)
	grant.Allow, grant.Deny = slices.Compact(grant.Allow), slices.Compact(grant.Deny)
	return grant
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
func resolveTool(tools sourcehost.ToolTable, entry string, line *dsh.Line) (tool sourcehost.Tool, restricted bool) {
	name, restriction, restricted := strings.Cut(entry, "(")
	restricted = restricted && restriction != "*)"
	if IsServerTool(name) {
		return sourcehost.Tool{DSH: []string{name}}, restricted
	}
	if i := slices.IndexFunc(tools, func(tool sourcehost.Tool) bool { return strings.EqualFold(tool.Upstream, name) }); i >= 0 {
		tool = tools[i]
	}
	tool.DSH, tool.With = shipped(tool.DSH, line), shipped(tool.With, line)
	return tool, restricted
}

func shipped(tools []string, line *dsh.Line) []string {
	return slices.DeleteFunc(slices.Clone(tools), func(name string) bool { return !slices.Contains(line.Tools, name) })
}
