package sourcehost

import "dshgen/generator/internal/dsh"

// Quill is made up, and shares no file name, event, tool or variable with a real host.
var Quill = describe(Host{
	Name: "quill", Rank: 50,
	Layout: Layout{
		Manifest: "quill.json", Extensions: map[string][]string{"commands": {".md"}}, Hooks: []string{"triggers.json"},
	},
	RuleSets:  []string{"quill", "common"},
	Tools:     quillTools,
	Variables: Variables{Root: []string{"QUILL_HOME"}, Session: []string{"QUILL_THREAD"}},
	Hooks: Hooks{Forms: []Form{{
		Name: "quill", TimeoutSeconds: 60, Tools: quillTools,
		Events: map[string]Event{"aboutToAct": {Moment: MomentBeforeTool}},
	}}},
})

var quillTools = ToolTable{{Upstream: "scribble", DSH: []string{dsh.ToolBash}, With: jobTools}}
