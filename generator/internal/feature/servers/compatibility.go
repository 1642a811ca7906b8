package servers

import (
	"slices"

	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/render"
)

// hasFullClient reports whether the target's MCP client passes on a server's instructions and resources. Both came
// with the service for resources.
func hasFullClient(in *feature.Input) bool {
	return slices.Contains(in.Target.Line.HostServices, "mcpResources")
}

// compatibility says what becomes of all that a server can offer, as only a running server shows which of it it has.
func compatibility(in *feature.Input, servers []serverData) feature.Section {
	instructions, resources := "In the system prompt", "Read with DSH's tools for MCP resources"
	if slices.ContainsFunc(servers, isBound) {
		resources += ", but not those of a server that is bound to the session"
	}
	if !hasFullClient(in) {
		resources = "Not carried: DSH " + in.Target.Version + " has no tools for them"
		if !in.Spec.MCP.Value.Instructions && slices.ContainsFunc(servers, isShared) {
			instructions = "Not carried where DSH's own client is used, which drops them in " + in.Target.Version + ". The spec's mcp.instructions carries them"
		}
	}
	return feature.Section{Title: "MCP servers", Body: render.Table([]string{"A server's", "In DSH"}, [][]string{
		{"Tools", "Carried. A tool's own request to be approved at every call is not enforced"},
		{"Instructions", instructions},
		{"Resources", resources},
		{"Prompts", "Not carried: DSH's client makes no commands of them"},
		{"Requests for sampling, roots or the user's input", "Not answered: the server is told that the client has none of these"},
	})}
}
