package dialect

import (
	"slices"
	"testing"

	"dshgen/generator/internal/sourcehost"
)

func TestToolTablesNameRealTools(t *testing.T) {
	for _, host := range sourcehost.All() {
		for _, tool := range host.Tools {
			for _, name := range slices.Concat(tool.DSH, tool.With) {
				if !slices.Contains(testLine().Tools, name) {
					t.Errorf("%s maps %s to %s, which DSH lacks", host.Name, tool.Upstream, name)
				}
			}
		}
	}
}

func TestToolNames(t *testing.T) {
	var spellings []string
	for _, dialect := range []string{"claude", "cursor", "codex", "gemini", "skills"} {
		spellings = append(spellings, sourcehost.Named(dialect).Tools.ToUpstream("bash"))
	}
	same(t, spellings, []string{"Bash", "Shell", "Bash", "run_shell_command", "Bash"})
	same(t, sourcehost.Gemini.Tools.ToDSH("Grep"), []string{"grep"})
	same(t, sourcehost.Claude.Tools.ToDSH("LSP"), []string(nil))
}

func TestGrantNeverWidens(t *testing.T) {
	grant := func(agent Document) Grant { return (&Inventory{Dialect: "claude"}).GrantOf(agent, testLine()) }

	limited := grant(Document{Tools: []string{"Grep", "Bash(git log:*)", "LSP", "NotebookEdit", "mcp__db__query"}})
	same(t, limited.Allow, []string{"bash", "grep", "job_kill", "job_list", "job_output", "mcp__db__query"})
	same(t, limited.Commands, []string{"git log *"})
	same(t, droppedKeys(limited.Lost), []string{"LSP", "NotebookEdit"})

	same(t, grant(Document{Tools: []string{"Bash()", "Bash(:*)", "Edit(docs/**)", "Bash(git log"}}).Allow, []string{})
	same(t, grant(Document{Tools: []string{"Bash(git:*)"}, DeniedTools: []string{"Bash(git push:*)"}}).Allow, []string{})
	same(t, grant(Document{Tools: []string{"Agent(kit:a, kit:b)"}}).Allow, []string{"subagent", "subagent_fork"})
	same(t, grant(Document{Tools: []string{"Bash(*)"}}).Allow, []string{"bash", "job_kill", "job_list", "job_output"})
	same(t, grant(Document{}), Grant{})

	denied := grant(Document{DeniedTools: []string{"Bash(rm:*)"}})
	if denied.Allow != nil || !slices.Contains(denied.Deny, "bash") || len(denied.Lost) != 1 {
		t.Errorf("denying part of Bash gave %+v", denied)
	}
	// str_replace_editor also creates files.
	if deny := grant(Document{DeniedTools: []string{"Write"}}).Deny; !slices.Contains(deny, "str_replace_editor") {
		t.Errorf("denying Write denied only %v", deny)
	}

	same(t, grant(Document{ReadOnly: true, Tools: []string{"Grep", "Write", "Edit", "Bash", "Task"}}).Allow, []string{"grep"})
}
