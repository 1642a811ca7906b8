package install_test

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/install"
	"dshgen/generator/internal/source/sourcetest"
)

func TestUnknownProfileIsRefused(t *testing.T) {
	t.Setenv("DSH_HOME", t.TempDir())
	for profile, mend := range map[string]string{"wbe": `did you mean "web"?`, "../web": "give a name", "--help": "give a name", "Desktop": "Add plugin"} {
		_, err := install.Find(t.Context(), profile)
		if problems := diag.From(err); len(problems) != 1 || problems[0].Environment || !strings.Contains(problems[0].Hint, mend) {
			t.Errorf("%s: got %+v", profile, problems)
		}
	}
}

func TestTurnsAreTakenOneAtATime(t *testing.T) {
	t.Setenv("DSH_HOME", t.TempDir())
	target, err := install.Locate("web")
	if err != nil {
		t.Fatal(err)
	}
	first, err := target.TakeTurn(t.Context(), func() { t.Error("the first has nobody to wait for") })
	if err != nil {
		t.Fatal(err)
	}
	waits, began := make(chan struct{}), make(chan error, 1)
	go func() {
		second, err := target.TakeTurn(t.Context(), func() { close(waits) })
		if err == nil {
			second.End()
		}
		began <- err
	}()
	select {
	case <-waits:
	case err := <-began:
		t.Fatalf("the second did not wait: %v", err)
	}
	if _, err := os.Stat(first.Work); err != nil {
		t.Errorf("the first lost its folder: %v", err)
	}
	first.End()
	if err := <-began; err != nil {
		t.Error(err)
	}
}

func TestClashesAreFoundInEachSetOfNames(t *testing.T) {
	plugin := func(name, promises string) install.Claimant {
		return install.Claimant{Package: "dsh-" + name, Port: install.ReadPort(fmt.Appendf(nil, `{"name": %q, "promises": {%s}}`, name, promises))}
	}
	holder := plugin("kit", `"commands": [{"name": "help"}], "skills": [{"name": "review", "model": true}], "tools": ["lint"], "servers": [{"name": "db"}]`)
	for promises, want := range map[string]string{
		`"commands": [{"name": "help"}]`:               "both have /help",
		`"skills": [{"name": "help", "user": true}]`:   "both have /help",
		`"skills": [{"name": "review", "user": true}]`: "both have the skill review",
		`"tools": ["lint"]`:                            "both have the tool lint",
		`"servers": [{"name": "db"}]`:                  "both have the MCP server db",
		// The model's catalog and the user's menu are apart.
		`"commands": [{"name": "review"}], "skills": [{"name": "help", "model": true}]`: "",
	} {
		problems := install.Clashes([]install.Claimant{holder}, []install.Claimant{plugin("other", promises)})[0]
		if (len(problems) == 1) != (want != "") || !strings.Contains(problems.Error(), want) {
			t.Errorf("%s: got %q", promises, problems.Error())
		}
	}
}

func TestATurnDropsWhatAKilledInstallShelved(t *testing.T) {
	home := sourcetest.Folder(t, sourcetest.Files{
		"profiles/web/package.json":                 `{"dependencies": {"kit": "file:/kit/0000000000000001.tgz"}}`,
		"gen-packages/web/.changing":                "kit\nnew",
		"gen-packages/web/kit/0000000000000001.tgz": "", "gen-packages/web/kit/0000000000000002.tgz": "",
		"gen-packages/web/new/0000000000000003.recipe/recipe.json": "",
	})
	t.Setenv("DSH_HOME", home)
	target, err := install.Locate("web")
	if err != nil {
		t.Fatal(err)
	}
	turn, err := target.TakeTurn(t.Context(), func() {})
	if err != nil {
		t.Fatal(err)
	}
	turn.End()
	left, _ := fs.Glob(os.DirFS(home), "gen-packages/web/*/*")
	if !slices.Equal(left, []string{"gen-packages/web/kit/0000000000000001.tgz"}) {
		t.Errorf("the shelves hold %v", left)
	}
}
