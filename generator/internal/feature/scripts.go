package feature

import (
	"fmt"
	"path"
	"slices"

	"github.com/bmatcuk/doublestar/v4"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/spec"
)

type scriptsData struct {
	Tool string `json:"tool"`
	// Scripts are paths in the payload.
	Scripts []string `json:"scripts"`
	// Python reports that the port has a managed Python.
	Python bool `json:"python"`
}

// Scripts adds the tool that runs the payload's scripts.
func Scripts(in *Input) (Part, diag.List) {
	s := in.Spec
	if !s.Scripts.On {
		return Part{}, nil
	}
	data := scriptsData{Tool: scriptTool(s), Scripts: runnableScripts(in), Python: s.Python.On}
	part := Part{
		Name: "scripts",
		Host: &Code{
			Module: "host/features/scripts.ts", Inject: []string{"tools", "subprocess", "sandbox", "sandboxPolicy", "shellEnv"}, Data: data,
		},
		Config: spec.Map[spec.ConfigField]{
			BoundedField("scriptTimeoutMs", 120_000, 1000, 3_600_000, "How long a script may run, unless the call says otherwise."),
			BoundedField("maxScriptOutputBytes", 200_000, 4096, 8<<20, "How much of the end of a script's stdout, and of its stderr, is kept."),
		},
		Runs: []string{fmt.Sprintf("%s runs any of %d scripts of the payload when the model asks, in the same sandbox as bash.", data.Tool, len(data.Scripts))},
	}
	part.Promises.Tools, part.Promises.Scripts = []string{data.Tool}, data.promised()
	if len(data.Scripts) == 0 {
		return part, diag.List{diag.Notef(diag.ScriptsNone, s.At("scripts"), "the payload has no script for %s to run", data.Tool).
			WithHint("check payload.include and scripts.include")}
	}
	return part, nil
}

func scriptTool(s *spec.Spec) string { return s.Identifier() + "_script" }

func runnableScripts(in *Input) []string {
	globs := in.Spec.Scripts.Value.Include
	if len(globs) == 0 {
		globs = []string{"**/*.{py,sh}"}
	}
	found := []string{}
	for _, file := range in.Payload {
		matches := func(glob string) bool { return doublestar.MatchUnvalidated(glob+"{,/**}", file.Path) }
		if slices.Contains([]string{".py", ".sh", ".js", ".mjs", ".cjs"}, path.Ext(file.Path)) && slices.ContainsFunc(globs, matches) {
			found = append(found, file.Path)
		}
	}
	return found
}
