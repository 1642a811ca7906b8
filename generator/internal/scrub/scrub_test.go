package scrub

import (
	"maps"
	"strings"
	"testing"

	"dshgen/generator/internal/adapt"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

func TestACredentialLeavesEveryCopyAndAdaptsResultIsUntouched(t *testing.T) {
	const key = "sk-ant-a1b2c3d4e5f6g7h8i9j0k1l2m3n4"
	settings := `{"mcpServers": {"db": {"command": "db", "env": {"API_KEY": "` + key + `"}}}}`
	payload := fileset.Sorted([]fileset.File{
		fileset.Text(".mcp.json", settings), fileset.Text("old/gemini-extension.json", settings),
		fileset.Text("notes.md", "upstream "+key), fileset.Text("page.md", "upstream"), fileset.Text("plain.md", "upstream"),
	})
	before := map[string]string{"notes.md": "adapted " + key, "page.md": "adapted"}
	adapted := &adapt.Result{Files: maps.Clone(before)}

	texts, problems := Find(&spec.Spec{}, &source.Source{Plugin: &source.Tree{Files: payload}}, &dialect.Inventory{}, payload).Run(payload, adapted)
	clean := strings.Replace(settings, key, "${API_KEY}", 1)
	want := map[string]string{".mcp.json": clean, "old/gemini-extension.json": clean, "notes.md": "adapted REDACTED", "page.md": "adapted"}
	if !maps.Equal(texts, want) || len(problems) != 3 || problems.Failed() {
		t.Errorf("got %q, %v", texts, problems)
	}
	if !maps.Equal(adapted.Files, before) {
		t.Errorf("adapt's result became %q", adapted.Files)
	}
}
