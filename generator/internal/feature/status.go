package feature

import (
	"fmt"

	"dshgen/generator/internal/diag"
)

// mostWarnings limits the warnings in the status, so that it fits well inside one tool result.
const mostWarnings = 20

type statusData struct {
	Tool     string   `json:"tool"`
	Requires []string `json:"requires,omitempty"`
	Lint     lintData `json:"lint"`
}

type lintData struct {
	Count    int      `json:"count"`
	Warnings []string `json:"warnings"`
}

// Status adds the tool that reports the plugin's health.
func Status(in *Input) (Part, diag.List) {
	part := Part{Name: "status", Auxiliary: true}
	part.Promises.Programs = in.Spec.Requires
	for _, program := range in.Spec.Requires {
		part.Require(program, "the plugin's scripts need")
	}
	if !in.Spec.Status {
		return part, nil
	}
	data := statusData{Tool: in.Spec.Identifier() + "_status", Requires: in.Spec.Requires, Lint: lintData{Warnings: []string{}}}
	for _, finding := range in.Adapted.Residue {
		if finding.Waiver != "" {
			continue
		}
		if data.Lint.Count++; data.Lint.Count <= mostWarnings {
			data.Lint.Warnings = append(data.Lint.Warnings, fmt.Sprintf("%s:%d: %s", finding.File, finding.Line, finding.Message))
		}
	}
	part.Host = &Code{Module: "host/features/status.ts", Inject: []string{"tools"}, Data: data}
	part.Promises.Tools = []string{data.Tool}
	return part, nil
}
