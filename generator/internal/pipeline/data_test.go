package pipeline

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dsh"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/source/sourcetest"
	"dshgen/generator/internal/spec"
)

func TestCodeThatVerifyCannotRunIsListedWithTheReason(t *testing.T) {
	dir := sourcetest.Folder(t, sourcetest.Files{
		"plugin/.claude-plugin/plugin.json": `{"name": "kit"}`, "plugin/.mcp.json": `{"db": {"command": "db"}}`,
		"plugin/hooks/hooks.json": `{"hooks": {"Stop": [{"command": "true"}]}}`,
	})
	const start = "spec: 1\npackage: {name: dsh-kit}\nsource: {path: plugin}\nhooks: true\nmcp: true\n"
	for lines, reason := range map[string]string{
		"project: ~/shop": "it needs the real project, which verify does not touch",
		"config: {active: {type: boolean, switches: [hooks, mcp]}}": "it is off by default",
	} {
		port, problems := spec.Parse(spec.Folder{FS: os.DirFS(dir), Dir: dir}, []byte(start+lines))
		if port == nil {
			t.Fatal(problems)
		}
		opened, _ := source.Open(t.Context(), source.Request{Spec: port})
		target, _ := dsh.Resolve(dsh.NewestTested(), diag.Pos{})
		built, problems := Plan(t.Context(), Request{Spec: port, Source: opened, Target: target})
		if built == nil {
			t.Fatal(problems)
		}
		file, _ := built.Files.Find(promise.File)
		var read promise.Package
		if err := json.Unmarshal(file.Data, &read); err != nil {
			t.Fatal(err)
		}
		want := []promise.Untried{{Check: "hooks", Name: "the Stop hook true", Reason: reason}, {Check: "servers", Name: "the server db", Reason: reason}}
		if got := read.Promises; !slices.Equal(got.Untried, want) || len(got.Hooks)+len(got.Servers) > 0 {
			t.Errorf("with %s: %+v", lines, got)
		}
	}
}
