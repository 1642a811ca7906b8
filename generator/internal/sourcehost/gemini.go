package sourcehost

import "dshgen/generator/internal/dsh"

// Gemini is Gemini CLI.
var Gemini = describe(Host{
	Name: "gemini", Rank: 40, Home: geminiHome,
	Layout: Layout{
		Manifest: "gemini-extension.json", Project: ".gemini",
		Signs:       []Sign{{Path: "commands", Extension: ".toml", Weight: 10}},
		Extensions:  map[string][]string{"commands": {".toml"}, "agents": {".md"}},
		Hooks:       []string{"hooks/hooks.json"},
		ContextFile: "GEMINI.md", ContextKey: "contextFileName", Policies: "policies",
	},
	Settings: Settings{Key: "settings"},
	RuleSets: []string{"gemini", "common"},
	Tools:    geminiTools,
	Variables: Claude.Variables.with(Variables{
		Root: []string{"extensionPath"}, Workspace: []string{"GEMINI_PROJECT_DIR", "GEMINI_CWD", "workspacePath"},
		Session: []string{"GEMINI_SESSION_ID"}, Separator: []string{"/", "pathSeparator"},
	}),
	Hooks: Hooks{Forms: []Form{geminiForm}, TimeoutInMs: true, OtherGuards: []string{"BeforeModel", "BeforeToolSelection"}},
	Servers: Servers{
		ToolPrefixes: []string{"mcp_{server}_", "mcp__{server}__"}, BareVariables: true,
		TimeoutKey: "timeout", LocalTimeoutMs: 600_000, RemoteTimeoutMs: 600_000,
		URLMayBeSSE: true, Redirect: "http://localhost:7777/oauth/callback",
	},
})

var geminiForm = Form{
	Name: "gemini", TimeoutSeconds: 60, DescribesServers: true,
	Tools: geminiTools, Synonyms: map[string][]string{"grep_search": {"grep_search", "search_file_content"}},
	Events: map[string]Event{
		"SessionStart": {Moment: MomentStart, Subjects: []string{"startup", "resume"}},
		"BeforeAgent":  {Moment: MomentPrompt, Matcher: MatchAll},
		"BeforeTool":   {Moment: MomentBeforeTool, Matcher: MatchPattern},
		"AfterTool":    {Moment: MomentAfterTool, Matcher: MatchPattern},
		"AfterAgent":   {Moment: MomentStop, Matcher: MatchAll},
		"Notification": {Moment: MomentNotification, OptIn: true, Subjects: []string{"ToolPermission"}},
		"PreCompress":  {Moment: MomentBeforeCompaction, OptIn: true, Subjects: compactionTriggers},
		"SessionEnd":   {Moment: MomentEnd, OptIn: true, TimeoutSeconds: endSeconds, Subjects: []string{"exit"}},
	},
}

var geminiTools = ToolTable{
	{Upstream: "run_shell_command", DSH: []string{dsh.ToolBash}, With: jobTools, Limit: ByPrefix},
	{Upstream: "read_file", DSH: []string{dsh.ToolRead, dsh.ToolReadImage}},
	{Upstream: "read_many_files", DSH: []string{dsh.ToolRead}},
	{Upstream: "write_file", DSH: []string{dsh.ToolWrite}},
	{Upstream: "replace", DSH: []string{dsh.ToolEdit, dsh.ToolStrReplaceEditor}},
	{Upstream: "glob", DSH: []string{dsh.ToolGlob}},
	{Upstream: "list_directory", DSH: []string{dsh.ToolGlob}},
	{Upstream: "grep_search", DSH: []string{dsh.ToolGrep}},
	{Upstream: "search_file_content", DSH: []string{dsh.ToolGrep}},
	{Upstream: "google_web_search", DSH: []string{dsh.ToolWebSearch}},
	{Upstream: "web_fetch", DSH: []string{dsh.ToolWebFetch}},
	{Upstream: "write_todos", DSH: []string{dsh.ToolTodoWrite}},
	{Upstream: "activate_skill", DSH: []string{dsh.ToolSkill}},
	{Upstream: "ask_user", DSH: []string{dsh.ToolAskUserQuestion}},
	{Upstream: "exit_plan_mode", DSH: []string{dsh.ToolExitPlanMode}},
}.with(claudeTools)

var geminiHome = Home{
	Title: "Gemini CLI", ParentVariable: "GEMINI_CLI_HOME",
	Signs: []string{"oauth_creds.json", "google_accounts.json", "installation_id", "extensions/extension-enablement.json"},
	User: Places{
		Settings: []string{"settings.json"}, Hooks: []string{"settings.json"}, Servers: []string{"settings.json"}, Instructions: []string{"GEMINI.md"},
	},
	Project: Places{
		Settings: []string{"settings.json"}, Hooks: []string{"settings.json"}, Servers: []string{"settings.json"},
		Instructions: []string{"../GEMINI.md", "GEMINI.md"}, Ignore: []string{"../.geminiignore"},
	},
	Folders: map[string]string{"skills": "skills", "commands": "commands", "agents": "agents"},
	Keys: SettingKeys{
		Servers: "mcpServers", Deny: []string{"tools.exclude", "excludeTools"}, HooksOn: "hooksConfig.enabled",
		DisabledHooks: []string{"hooksConfig.disabled", "hooks.disabled"}, DisabledServers: []string{"mcp.excluded"}, OnlyServers: "mcp.allowed",
		DisabledSkills: []string{"skills.disabled"}, Restrictions: []string{"tools.core", "coreTools"},
		Uncarried: []string{"context.fileName", "tools.discoveryCommand"},
	},
	Plugins: PluginStore{
		Loose: "extensions", Link: ".gemini-extension-install.json", Overrides: "extensions/extension-enablement.json",
		Bookkeeping: []string{".gemini-extension-install.json"},
	},
	ServerSwitches: "mcp-server-enablement.json", LenientJSON: true,
	RuleTools: map[string]string{
		"run_shell_command": "Bash", "ShellTool": "Bash", "read_file": "Read", "read_many_files": "Read", "write_file": "Write", "replace": "Edit",
		"grep_search": "Grep", "search_file_content": "Grep", "list_directory": "Glob", "google_web_search": "WebSearch", "web_fetch": "WebFetch",
	},
}
