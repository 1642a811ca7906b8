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

func TestDisplayShipsToEveryLine(t *testing.T) {
	part, problems := feature.Display(displayInput(t, "0.1.0-rc.8", "art/kit.svg", "<svg/>"))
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

func TestEveryPackageHasATitleAndAnIcon(t *testing.T) {
	for _, test := range []struct{ identity, title, initials string }{
		{`name: "@acme/dsh-code-review"`, "Code review", ">CR<"},
		{`name: dsh-kit, title: "<Port> a plugin"`, "Port", ">PP<"},
		{`name: dsh-kit, title: 工具`, "工具", ">工<"},
	} {
		part, problems := feature.Display(featuretest.Input(t, "package: {"+test.identity+"}", "0.1.0-rc.8", fstest.MapFS{}))
		if len(problems) > 0 || len(part.Files) != 2 || part.Files[0].Path != part.Icon {
			t.Fatalf("%s: got %+v, %v", test.identity, part, problems)
		}
		if icon, locale := string(part.Files[0].Data), string(part.Files[1].Data); !strings.Contains(icon, test.initials) || !strings.Contains(locale, test.title) {
			t.Errorf("%s: want %s and %s, got %s%s", test.identity, test.initials, test.title, icon, locale)
		}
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
