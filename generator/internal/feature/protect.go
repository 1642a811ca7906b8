package feature

import (
	"fmt"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/render"
)

type protectData struct {
	Globs []string `json:"globs"`
	// Pattern is the globs as one regular expression.
	Pattern string `json:"pattern"`
	// Tools are the target line's file-writing tools.
	Tools      []string `json:"tools"`
	ScriptTool string   `json:"scriptTool"`
}

// Protect guards files of the installed package against the model's tools.
func Protect(in *Input) (Part, diag.List) {
	globs := in.Spec.Protect
	if len(globs) == 0 {
		return Part{}, nil
	}
	data := protectData{Globs: globs, Pattern: GlobsPattern(globs), Tools: in.Target.Line.WriteTools, ScriptTool: scriptTool(in.Spec)}
	var listed []string
	for _, glob := range globs {
		listed = append(listed, render.Code(glob))
	}
	return Part{
		Name: "protect", Safety: true, Promises: promise.List{Protected: globs},
		Host: &Code{Module: "host/features/protect.ts", Inject: []string{"tools"}, Data: data},
		Readme: []Section{{Title: "Write guard", Body: fmt.Sprintf(
			"The tools `%s` may not change these files of the plugin, by any path or link: %s. Shell commands are left to DSH's sandbox.",
			strings.Join(data.Tools, "`, `"), strings.Join(listed, ", "))}},
	}, nil
}
