package sourcehost

// Home says where a source host keeps what its user has set up. Its folder is Layout.Project, in the user's home and in
// each project. Paths here start from that folder, and keys have a dot between their steps.
type Home struct {
	// Title is the program's name.
	Title string
	// Variable moves the user's folder, and ParentVariable the folder that holds it.
	Variable, ParentVariable string
	// Signs are files that the user's folder may have, and a project's never does.
	Signs         []string
	User, Project Places
	// Folders maps each folder of documents to its name in a plugin.
	Folders map[string]string
	Keys    SettingKeys
	Plugins PluginStore
	// ServerSwitches is the user's file that turns servers on and off.
	ServerSwitches string
	// LenientJSON reports that its settings may have comments and trailing commas.
	LenientJSON bool
	// RuleTools gives Claude Code's names for the tools in its deny rules, where the two differ.
	RuleTools map[string]string
	// OwnVariables start the names of the variables that configure the program itself.
	OwnVariables []string
}

// Places are the files of one user or one project. Of two with the same setting, the later wins.
type Places struct {
	Settings, Hooks, Servers []string
	// State are the user's files that have a section for each project, under SettingKeys.Projects.
	State []string
	// Instructions are in every request. Each is a file or a folder; of files joined by |, the first that exists counts.
	// Those that DSH reads by itself are not listed.
	Instructions []string
	// Ignore are files in the format of .gitignore, which list what the model may not read.
	Ignore []string
}

// SettingKeys name the settings that gen carries.
type SettingKeys struct {
	Servers, Variables, Projects string
	Deny, Ask                    []string
	// HooksOff turns all hooks off when true, and HooksOn when false.
	HooksOff, HooksOn string
	// The Disabled keys list names. So does OnlyServers, which turns all others off.
	DisabledHooks, DisabledServers, DisabledSkills []string
	OnlyServers                                    string
	// HookSwitches is a table that turns single hooks off, by their place in their file.
	HookSwitches string
	// Restrictions forbid something in a way that no port can. Uncarried do something else that no port does.
	Restrictions, Uncarried []string
}

// PluginStore says where the user's plugins are, and which of them are on.
type PluginStore struct {
	// Registry is the file that says which folder of Cache each plugin is in.
	Registry string
	// Cache has a folder for each marketplace, plugin and version. Without a Registry the Preferred version counts, and
	// else the highest. A folder that holds Stale is out of date, and one that holds Complete is whole.
	Cache, Preferred, Stale, Complete string
	// Loose holds plugins that come from no marketplace, which are on unless they are switched off.
	Loose string
	// Link is the file by which a loose plugin points at another folder.
	Link string
	// Marketplaces holds a copy of each marketplace.
	Marketplaces string
	// Switches is the setting that turns plugins on, and Values the one that holds what the user told each.
	Switches, Values string
	// SwitchesHidden reports that the program keeps the user's switches where gen cannot read them.
	SwitchesHidden bool
	// Overrides is the file that turns plugins on and off by the folder that the program runs in.
	Overrides string
	// Bookkeeping are the program's own files in a plugin's folder.
	Bookkeeping []string
}
