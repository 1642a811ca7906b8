package feature

import (
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/render"
)

type permissionData struct {
	Rule string `json:"rule"`
	Ask  bool   `json:"ask,omitempty"`
	// In Tools, Command and Domain, * is any text.
	Tools   []string            `json:"tools,omitempty"`
	Command string              `json:"command,omitempty"`
	Domain  string              `json:"domain,omitempty"`
	Files   *permissionFileData `json:"files,omitempty"`
}

type permissionFileData struct {
	// Folder, if relative, starts from the project and, unless Rooted, also from the agent's current folder.
	Folder string `json:"folder"`
	Rooted bool   `json:"rooted,omitempty"`
	// Pattern is a regular expression for paths from Folder.
	Pattern    string `json:"pattern"`
	WritesOnly bool   `json:"writesOnly,omitempty"`
}

// Permissions refuses, or asks about, the tool calls that the spec's rules name.
func Permissions(in *Input) (Part, diag.List) {
	var rules []permissionData
	var lines []string
	var promises promise.List
	for _, p := range in.Inventory.Permissions {
		rule := permissionData{Rule: p.Rule, Ask: p.Ask, Tools: p.Tools, Command: p.Command, Domain: p.Domain}
		if p.Glob != "" {
			rule.Files = &permissionFileData{Folder: p.Folder, Rooted: p.Rooted, Pattern: GlobsPattern([]string{p.Glob}), WritesOnly: p.WritesOnly}
		}
		promiseRule(&promises, p, in.Target.Line)
		verb := "- Refuses "
		if p.Ask {
			verb = "- Asks before "
		}
		rules, lines = append(rules, rule), append(lines, verb+render.Code(p.Rule))
	}
	if len(rules) == 0 {
		return Part{}, nil
	}
	return Part{
		Name: "permissions", Safety: true, Promises: promises,
		Host:   &Code{Module: "host/features/permissions.ts", Inject: []string{"tools"}, Data: rules},
		Readme: []Section{{Title: "Permissions", Body: strings.Join(lines, "\n")}},
	}, nil
}
