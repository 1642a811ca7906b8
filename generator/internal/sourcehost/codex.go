package sourcehost

import "dshgen/generator/internal/dsh"

// Codex is OpenAI's Codex. Its hooks have most of Claude Code's events.
var Codex = describe(Host{
	Name: "codex", Rank: 30, Home: codexHome,
	Layout: Layout{
		Manifest: ".codex-plugin/plugin.json", Marketplace: ".agents/plugins/marketplace.json", Project: ".codex",
		Extensions: map[string][]string{"commands": {".md"}, "agents": {".md", ".toml"}},
		Hooks:      []string{"hooks/hooks.json", "hooks.json"}, Servers: []string{".mcp.json"},
		SkillPolicy: "agents/openai.yaml", Policies: "rules", ContextFile: "AGENTS.md", KeyedInput: true,
	},
	RuleSets: []string{"codex", "common"},
	Tools:    codexTools,
	Variables: Claude.Variables.with(Variables{
		Root: []string{"PLUGIN_ROOT", "CODEX_PLUGIN_ROOT"}, Data: []string{"PLUGIN_DATA"}, Session: []string{"CODEX_THREAD_ID", "CODEX_SESSION_ID"},
	}),
	Hooks:   Hooks{Forms: []Form{codexForm}},
	Servers: Servers{ToolPrefixes: []string{"mcp__{server}__", "mcp__plugin_{plugin}_{server}__"}},
})

var codexForm = Form{
	Name: "codex", TimeoutSeconds: claudeForm.TimeoutSeconds, PlainAgent: claudeForm.PlainAgent, RelativePaths: true, Tools: claudeTools,
	Events: joinEvents(sharedEvents, map[string]Event{
		"SessionEnd": {Moment: MomentEnd, OptIn: true, TimeoutSeconds: endSeconds, Subjects: []string{"other"}},
	}),
	Synonyms: map[string][]string{
		"Write": {"apply_patch", "Write", "Edit"}, "Edit": {"apply_patch", "Edit", "Write"},
		"Task": {"spawn_agent", "Agent", "Task"}, "TodoWrite": {"update_plan", "TodoWrite"},
	},
}

var codexTools = ToolTable{
	{Upstream: "Bash", DSH: []string{dsh.ToolBash}, With: jobTools, Limit: ByPattern},
	{Upstream: "shell", DSH: []string{dsh.ToolBash}, With: jobTools, Limit: ByPrefix},
	{Upstream: "exec_command", DSH: []string{dsh.ToolBash}, With: jobTools, Limit: ByPrefix},
	{Upstream: "apply_patch", DSH: []string{dsh.ToolEdit, dsh.ToolWrite, dsh.ToolStrReplaceEditor}},
	{Upstream: "view_image", DSH: []string{dsh.ToolReadImage}},
	{Upstream: "update_plan", DSH: []string{dsh.ToolTodoWrite}},
	{Upstream: "web_search", DSH: []string{dsh.ToolWebSearch}},
	{Upstream: "spawn_agent", DSH: []string{dsh.ToolSubagent, dsh.ToolSubagentFork}},
	{Upstream: "send_input", DSH: []string{dsh.ToolSendMessage}},
	{Upstream: "request_user_input", DSH: []string{dsh.ToolAskUserQuestion}},
}.with(claudeTools)

var codexHome = Home{
	Title: "Codex", Variable: "CODEX_HOME",
	Signs: []string{"auth.json", "history.jsonl", "sessions", "plugins/cache"},
	User: Places{
		Settings: []string{"config.toml"}, Hooks: []string{"config.toml", "hooks.json"}, Servers: []string{"config.toml"},
		Instructions: []string{"AGENTS.override.md|AGENTS.md"},
	},
	Project: Places{
		Settings: []string{"config.toml"}, Hooks: []string{"config.toml", "hooks.json"}, Servers: []string{"config.toml"},
		Instructions: []string{"../AGENTS.override.md"},
	},
	Folders: map[string]string{"skills": "skills", "prompts": "commands", "agents": "agents"},
	Keys: SettingKeys{
		Servers: "mcp_servers", Variables: "shell_environment_policy.set", HooksOn: "features.hooks", DisabledSkills: []string{"skills.config"},
		Restrictions: []string{"permissions", "shell_environment_policy.exclude", "shell_environment_policy.include_only"},
		HookSwitches: "hooks.state", Uncarried: []string{"notify", "developer_instructions", "model_instructions_file"},
	},
	Plugins: PluginStore{
		Cache: "plugins/cache", Preferred: "local", Switches: "plugins", Bookkeeping: []string{".codex-remote-plugin-install.json"},
	},
	OwnVariables: []string{"CODEX_"},
}
