package scaffold

import (
	"os"
	"strings"
	"testing"

	"dshgen/generator/internal/diag"
)

func TestAddresses(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.MkdirAll("here/kit", 0o755); err != nil {
		t.Fatal(err)
	}
	const kit = "https://github.com/acme/kit"
	for typed, want := range map[string]address{
		"here/kit":                                      {folder: "here/kit"},
		"npm:@acme/kit@1.0.0":                           {npm: "@acme/kit@1.0.0"},
		"acme/kit":                                      {git: kit},
		"acme/kit.git#v1":                               {git: kit, ref: "v1"},
		"acme/kit/plugins/a@v1":                         {git: kit, dir: "plugins/a", ref: "v1"},
		"github:here/kit":                               {git: "https://github.com/here/kit"},
		"github.com/acme/kit/":                          {git: kit},
		kit + "?tab=readme-ov-file#readme":              {git: kit},
		"git+" + kit + ".git#next":                      {git: kit + ".git", ref: "next"},
		kit + "/tree/main/plugins/my%20kit":             {git: kit, refAndDir: "main/plugins/my kit"},
		kit + "/blob/main/a/SKILL.md#L3":                {git: kit, refAndDir: "main/a"},
		kit + "/blob/main/a/.claude-plugin/plugin.json": {git: kit, refAndDir: "main/a"},
		"https://git.example/a/b/c/-/tree/v1/kit":       {git: "https://git.example/a/b/c", refAndDir: "v1/kit"},
		"git@git.example:acme/kit.git":                  {git: "git@git.example:acme/kit.git"},
		"ssh://git@git.example/kit#v2":                  {git: "ssh://git@git.example/kit", ref: "v2"},
	} {
		if got, err := parseAddress(typed); err != nil || got != want {
			t.Errorf("%s gave %+v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"kit", "./gone", "here/gone", "/gone/kit", `C:\gone\kit`, "https://s3cret@git.example/kit"} {
		_, err := parseAddress(typed)
		if problems := diag.From(err); len(problems) != 1 || problems[0].Code != "init-source" || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s gave %v", typed, err)
		}
	}
}
