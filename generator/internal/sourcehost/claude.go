package sourcehost

import "dshgen/generator/internal/dsh"

// Claude is Claude Code. Authors use its tool names and variables for every source host, and others read its hooks, so
// the other descriptions build on this one.
var Claude = describe(Host{
	Name: "claude", Rank: 10, Home: claudeHome,
	Layout: Layout{
		Manifest: ".claude-plugin/plugin.json", Marketplace: ".claude-plugin/marketplace.json", Project: ".claude",
		Signs: []Sign{
			{Path: "commands", Extension: ".md", Weight: 20}, {Path: "agents", Extension: ".md", Weight: 20},
			{Path: "hooks/hooks.json", Weight: 20}, {Path: ".mcp.json", Weight: 20},
			{Path: "output-styles", Extension: ".md", Weight: 10}, {Path: "workflows", Extension: ".js", Weight: 10},
			{Path: ".lsp.json", Weight: 10}, {Path: "monitors/monitors.json", Weight: 10},
		},
		Workflows: "workflows", Styles: "output-styles",
		Extensions: map[string][]string{"commands": {".md"}, "agents": {".md"}},
		Hooks:      []string{"hooks/hooks.json"}, Servers: []string{".mcp.json"},
		Additive: true, ShallowSkills: true, ModelLoadsCommands: true, ContextFile: "CLAUDE.md",
	},
	Settings: Settings{Key: "userConfig", Namespace: "user_config.", ExportPrefix: "CLAUDE_PLUGIN_OPTION_"},
	RuleSets: []string{"claude", "common"},
	Tools:    claudeTools,
	Variables: Variables{
		Root: []string{"CLAUDE_PLUGIN_ROOT"}, Data: []string{"CLAUDE_PLUGIN_DATA"}, Workspace: []string{"CLAUDE_PROJECT_DIR"},
		Session: []string{"CLAUDE_CODE_SESSION_ID"},
	},
	Hooks: Hooks{Forms: []Form{claudeForm}},
	Servers: Servers{
		ToolPrefixes: []string{"mcp__plugin_{plugin}_{server}__", "mcp__{server}__"},
		// It gives up on a remote server after five silent minutes.
		TimeoutKey: "timeout", ShortestTimeoutMs: 1000, LocalTimeoutMs: 100_000_000, RemoteTimeoutMs: 300_000,
	},
})

var claudeForm = Form{
	Name: "claude", TimeoutSeconds: 600, PlainAgent: "general-purpose",
	Tools: claudeTools, Synonyms: map[string][]string{"Task": {"Agent", "Task"}},
	Types: []string{TypeHTTP, TypePrompt, TypeAgent},
	Events: joinEvents(sharedEvents, map[string]Event{
		"UserPromptExpansion": {Moment: MomentExpansion, OptIn: true},
		"Notification":        {Moment: MomentNotification, OptIn: true, Subjects: []string{"permission_prompt", "idle_prompt"}},
		"PostToolBatch":       {Moment: MomentAfterBatch, OptIn: true, Matcher: MatchAll},
		"SessionEnd":          {Moment: MomentEnd, OptIn: true, TimeoutSeconds: endSeconds, Subjects: []string{"prompt_input_exit", "other"}},
		"StopFailure": {Moment: MomentFailure, OptIn: true, Subjects: []string{
			"rate_limit", "authentication_failed", "billing_error", "invalid_request", "model_not_found", "server_error", "unknown",
		}},
	}),
}

// sharedEvents are those that Codex's hooks have too.
var sharedEvents = map[string]Event{
	"SessionStart":       {Moment: MomentStart, Subjects: []string{"startup", "resume", "compact"}},
	"UserPromptSubmit":   {Moment: MomentPrompt, Matcher: MatchAll, TimeoutSeconds: 30},
	"PreToolUse":         {Moment: MomentBeforeTool, ModelEndsTurn: true},
	"PostToolUse":        {Moment: MomentAfterTool, ModelEndsTurn: true},
	"PostToolUseFailure": {Moment: MomentAfterTool},
	"Stop":               {Moment: MomentStop, Matcher: MatchAll},
	"SubagentStart":      {Moment: MomentSubagentStart, MatchesAgents: true},
	"SubagentStop":       {Moment: MomentSubagentStop, MatchesAgents: true},
	"PermissionRequest":  {Moment: MomentPermission, OptIn: true},
	"PreCompact":         {Moment: MomentBeforeCompaction, OptIn: true, Subjects: compactionTriggers},
	"PostCompact":        {Moment: MomentAfterCompaction, OptIn: true, Subjects: compactionTriggers},
}

var claudeTools = ToolTable{
	{Upstream: "Bash", DSH: []string{dsh.ToolBash}, With: jobTools, Limit: ByPattern},
	{Upstream: "Read", DSH: []string{dsh.ToolRead, dsh.ToolReadImage}},
	{Upstream: "Write", DSH: []string{dsh.ToolWrite}},
	{Upstream: "Edit", DSH: []string{dsh.ToolEdit, dsh.ToolStrReplaceEditor}},
	{Upstream: "MultiEdit", DSH: []string{dsh.ToolEdit}},
	{Upstream: "NotebookEdit", DSH: []string{dsh.ToolEdit}, Narrower: true},
	{Upstream: "NotebookRead", DSH: []string{dsh.ToolRead}, Narrower: true},
	{Upstream: "Glob", DSH: []string{dsh.ToolGlob}},
	{Upstream: "LS", DSH: []string{dsh.ToolGlob}},
	{Upstream: "Grep", DSH: []string{dsh.ToolGrep}},
	{Upstream: "Task", DSH: []string{dsh.ToolSubagent, dsh.ToolSubagentFork}, Limit: Ignored},
	{Upstream: "Agent", DSH: []string{dsh.ToolSubagent, dsh.ToolSubagentFork}, Limit: Ignored},
	{Upstream: "Workflow", DSH: []string{dsh.ToolWorkflow}},
	{Upstream: "SendMessage", DSH: []string{dsh.ToolSendMessage}},
	{Upstream: "Skill", DSH: []string{dsh.ToolSkill}},
	{Upstream: "TodoWrite", DSH: []string{dsh.ToolTodoWrite}},
	{Upstream: "TaskCreate", DSH: []string{dsh.ToolTodoWrite}},
	{Upstream: "TaskUpdate", DSH: []string{dsh.ToolTodoWrite}},
	{Upstream: "WebSearch", DSH: []string{dsh.ToolWebSearch}},
	{Upstream: "WebFetch", DSH: []string{dsh.ToolWebFetch}},
	{Upstream: "AskUserQuestion", DSH: []string{dsh.ToolAskUserQuestion}},
	{Upstream: "ExitPlanMode", DSH: []string{dsh.ToolExitPlanMode}},
	{Upstream: "BashOutput", DSH: []string{dsh.ToolJobOutput}},
	{Upstream: "TaskOutput", DSH: []string{dsh.ToolJobOutput}},
	{Upstream: "KillShell", DSH: []string{dsh.ToolJobKill}},
	{Upstream: "KillBash", DSH: []string{dsh.ToolJobKill}},
	{Upstream: "TaskStop", DSH: []string{dsh.ToolJobKill}},
}

var claudeHome = Home{
	Title: "Claude Code", Variable: "CLAUDE_CONFIG_DIR",
	Signs: []string{"plugins/installed_plugins.json", ".credentials.json", "history.jsonl", "projects", "../.claude.json"},
	User: Places{
		Settings: []string{"settings.json"}, Hooks: []string{"settings.json"}, Servers: []string{"../.claude.json", ".claude.json"},
		State: []string{"../.claude.json", ".claude.json"}, Instructions: []string{"CLAUDE.md", "rules"},
	},
	Project: Places{
		Settings: []string{"settings.json", "settings.local.json"}, Hooks: []string{"settings.json", "settings.local.json"},
		Servers: []string{"../.mcp.json"}, Instructions: []string{"CLAUDE.md", "rules"},
	},
	Folders: map[string]string{"skills": "skills", "commands": "commands", "agents": "agents", "output-styles": "output-styles", "workflows": "workflows"},
	Keys: SettingKeys{
		Servers: "mcpServers", Variables: "env", Projects: "projects", Deny: []string{"permissions.deny"}, Ask: []string{"permissions.ask"},
		HooksOff: "disableAllHooks", DisabledServers: []string{"disabledMcpjsonServers", "disabledMcpServers"},
		DisabledSkills: []string{"skillOverrides"}, Restrictions: []string{"sandbox.filesystem", "sandbox.network", "deniedMcpServers"},
		Uncarried: []string{"outputStyle", "statusLine", "agent", "language"},
	},
	Plugins: PluginStore{
		Registry: "plugins/installed_plugins.json", Cache: "plugins/cache", Stale: ".orphaned_at", Loose: "skills",
		Marketplaces: "plugins/marketplaces", Switches: "enabledPlugins", Values: "pluginConfigs", Bookkeeping: []string{".in_use", ".orphaned_at"},
	},
	OwnVariables: []string{"ANTHROPIC_", "CLAUDE_", "BASH_DEFAULT_", "BASH_MAX_", "MAX_THINKING_", "MAX_MCP_", "MCP_TIMEOUT", "MCP_TOOL_TIMEOUT"},
}
