package sourcehost

// Skills is a folder of bare skills. They name no source host, but the tools that they name are nearly always Claude
// Code's.
var Skills = describe(Host{
	Name: "skills", Rank: 1000, RuleSets: []string{"skills", "claude", "common"}, Tools: claudeTools, Variables: Claude.Variables,
	Layout: Layout{ModelLoadsCommands: true},
})

// None is a source that is no plugin.
var None = describe(Host{
	Name: "none", Rank: 1010, FilesOnly: true, RuleSets: []string{"common"}, Tools: claudeTools, Variables: Claude.Variables,
})
