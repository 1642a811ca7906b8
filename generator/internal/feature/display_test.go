package feature_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/feature/featuretest"
)

func displayInput(t *testing.T, version, icon, content string) *feature.Input {
	t.Helper()
	lines := "package: {name: dsh-kit, icon: " + icon + ", title: {en: Kit, zh: 工具}, description: Helps.}"
	return featuretest.Input(t, lines, version, fstest.MapFS{icon: {Data: []byte(content)}})
}

func TestDisplayShipsToTheLinesThatShowIt(t *testing.T) {
	if part, problems := feature.Display(displayInput(t, "0.1.0-rc.8", "art/kit.svg", "<svg/>")); len(part.Files)+len(problems) > 0 {
		t.Errorf("a line without display metadata got %v, %v", part.Files, problems)
	}
	part, problems := feature.Display(displayInput(t, "0.1.7-rc.1", "art/kit.svg", "<svg/>"))
	got := map[string]string{}
	for _, file := range part.Files {
		got[file.Path] = strings.Join(strings.Fields(string(file.Data)), "")
	}
	want := map[string]string{
		"icon.svg":       "<svg/>",
		"locale/en.json": `{"meta":{"title":"Kit","description":"Helps."}}`,
		"locale/zh.json": `{"meta":{"title":"工具","description":"Helps."}}`,
	}
	if difference := cmp.Diff(want, got); difference != "" || len(problems) > 0 || part.Icon != "icon.svg" {
		t.Error(difference, problems, part.Icon)
	}
}

func TestDisplayRefusesAnIconThatDSHWouldSkip(t *testing.T) {
	for _, test := range []struct{ icon, content, code string }{
		{"kit.gif", "GIF89a", "display-icon"},
		{"kit.png", "<svg/>", "display-icon"},
		{"kit.svg", "<svg/>" + strings.Repeat(" ", 256<<10), "limit-document"},
	} {
		if _, problems := feature.Display(displayInput(t, "0.1.0-rc.8", test.icon, test.content)); len(problems) != 1 || problems[0].Code != test.code {
			t.Errorf("%s: want %s, got %v", test.icon, test.code, problems)
		}
	}
}
