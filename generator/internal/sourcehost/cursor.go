package sourcehost

import "dshgen/generator/internal/dsh"

// Cursor is the Cursor editor.
var Cursor = describe(Host{
	Name: "cursor", Rank: 20, Home: cursorHome,
	Layout: Layout{
		Manifest: ".cursor-plugin/plugin.json", Marketplace: ".cursor-plugin/marketplace.json", Project: ".cursor",
		Signs: []Sign{{Path: "rules", Extension: ".mdc", Weight: 30}},
		Extensions: map[string][]string{
			"commands": {".md", ".mdc", ".markdown", ".txt"}, "agents": {".md", ".mdc", ".markdown"}, "rules": {".md", ".mdc", ".markdown"},
		},
		Hooks: []string{"hooks/hooks.json"}, Servers: []string{"mcp.json", ".mcp.json"},
		CommandsByHeader: true,
	},
	Settings: Settings{Key: "variables"},
	RuleSets: []string{"cursor", "common"},
	Tools:    cursorTools,
	Variables: Claude.Variables.with(Variables{
		Root: []string{"CURSOR_PLUGIN_ROOT"}, Workspace: []string{"CURSOR_PROJECT_DIR", "workspaceFolder"},
	}),
	Hooks: Hooks{Forms: []Form{cursorForm, claudeForm}},
	Servers: Servers{
		ToolPrefixes: append([]string{"MCP:"}, Claude.Servers.ToolPrefixes...), URLMayBeSSE: true, Redirect: "http://localhost:8787/callback",
	},
})

var cursorForm = Form{
	Name: "cursor", TimeoutSeconds: 60, PlainAgent: "generalPurpose", RelativePaths: true, DescribesServers: true,
	Tools: cursorTools, Types: []string{TypePrompt},
	Events: map[string]Event{
		"sessionStart":         {Moment: MomentStart, Subjects: []string{"startup"}},
		"beforeSubmitPrompt":   {Moment: MomentPrompt},
		"preToolUse":           {Moment: MomentBeforeTool},
		"beforeShellExecution": {Moment: MomentBeforeTool, Matcher: MatchCommand},
		"beforeReadFile":       {Moment: MomentBeforeTool},
		"postToolUse":          {Moment: MomentAfterTool},
		"postToolUseFailure":   {Moment: MomentAfterTool},
		"afterShellExecution":  {Moment: MomentAfterTool, Matcher: MatchCommand},
		"afterFileEdit":        {Moment: MomentAfterTool},
		"afterAgentResponse":   {Moment: MomentResponse},
		"stop":                 {Moment: MomentStop, LoopLimit: 5},
		"beforeMCPExecution":   {Moment: MomentBeforeTool, OptIn: true, Matcher: MatchCommand},
		"afterMCPExecution":    {Moment: MomentAfterTool, OptIn: true, Matcher: MatchCommand},
		// It can refuse the subagent, so it runs before the call that would start one.
		"subagentStart": {Moment: MomentBeforeTool, OptIn: true, Matcher: MatchCommand, MatchesAgents: true},
		"subagentStop":  {Moment: MomentSubagentStop, OptIn: true, LoopLimit: 5, MatchesAgents: true},
		"preCompact":    {Moment: MomentBeforeCompaction, OptIn: true, Matcher: MatchAll},
		"sessionEnd":    {Moment: MomentEnd, OptIn: true, Matcher: MatchAll, TimeoutSeconds: endSeconds},
	},
}

var cursorTools = ToolTable{
	{Upstream: "Shell", DSH: []string{dsh.ToolBash}, With: jobTools, Limit: ByPrefix},
	{Upstream: "Read", DSH: []string{dsh.ToolRead, dsh.ToolReadImage}},
	{Upstream: "Write", DSH: []string{dsh.ToolWrite, dsh.ToolEdit, dsh.ToolStrReplaceEditor}},
	{Upstream: "StrReplace", DSH: []string{dsh.ToolEdit}},
	{Upstream: "Glob", DSH: []string{dsh.ToolGlob}},
	{Upstream: "Grep", DSH: []string{dsh.ToolGrep}},
	{Upstream: "Task", DSH: []string{dsh.ToolSubagent, dsh.ToolSubagentFork}, Limit: Ignored},
	{Upstream: "TodoWrite", DSH: []string{dsh.ToolTodoWrite}},
	{Upstream: "WebSearch", DSH: []string{dsh.ToolWebSearch}},
	{Upstream: "WebFetch", DSH: []string{dsh.ToolWebFetch}},
	{Upstream: "AskQuestion", DSH: []string{dsh.ToolAskUserQuestion}},
}.with(claudeTools)

var cursorHome = Home{
	Title: "Cursor", Variable: "CURSOR_CONFIG_DIR",
	Signs: []string{"cli-config.json", "argv.json", "plugins/cache", "plugins/local", "projects", "skills-cursor"},
	User:  Places{Settings: []string{"cli-config.json", "settings.json"}, Hooks: []string{"hooks.json"}, Servers: []string{"mcp.json"}},
	Project: Places{
		Settings: []string{"cli.json", "settings.json"}, Hooks: []string{"hooks.json"}, Servers: []string{"mcp.json"},
		Instructions: []string{"../.cursorrules"}, Ignore: []string{"../.cursorignore"},
	},
	Folders: map[string]string{"skills": "skills", "commands": "commands", "agents": "agents", "rules": "rules"},
	Keys:    SettingKeys{Servers: "mcpServers", Deny: []string{"permissions.deny"}},
	Plugins: PluginStore{
		Cache: "plugins/cache", Complete: ".cache-complete", Loose: "plugins/local", Switches: "plugins", SwitchesHidden: true,
		Bookkeeping: []string{".cache-complete"},
	},
	LenientJSON: true,
	RuleTools:   map[string]string{"Shell": "Bash", "Write": "Edit"},
}
