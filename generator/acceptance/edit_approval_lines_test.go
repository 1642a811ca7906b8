package acceptance

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/specs"
)

// joinedFiles returns the text of every file below a folder whose name passes the test.
func joinedFiles(t *testing.T, folder fs.FS, wanted func(name string) bool) string {
	t.Helper()
	var all strings.Builder
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !wanted(name) {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		all.Write(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

func TestEditApprovalHoldsOneSettingsModel(t *testing.T) {
	register := []string{"settings.register", "settingsScope", "settings.plugin.item"}
	volatile := []string{"configForms", "plugins.bundle.config", ".volatile()"}
	for _, line := range generator.Lines() {
		built := buildRef(t, "edit-approval", generator.Options{DSH: line})
		text := joinedFiles(t, os.DirFS(built.Dir), func(string) bool { return true })
		has, lacks := volatile, register
		if line == "0.1.0-rc.8" || line == "0.1.2-rc.1" || line == "0.1.5-rc.2" {
			has, lacks = register, volatile
		}
		for i := range has {
			if !strings.Contains(text, has[i]) || strings.Contains(text, lacks[i]) {
				t.Errorf("the build for %s should have %s, and no %s", line, has[i], lacks[i])
			}
		}
	}
}

func TestEditApprovalStaysSmall(t *testing.T) {
	folder, err := fs.Sub(specs.FS, "edit-approval")
	if err != nil {
		t.Fatal(err)
	}
	code := joinedFiles(t, folder, func(name string) bool {
		return !strings.HasPrefix(name, ".") && (strings.HasSuffix(name, ".ts") || strings.HasSuffix(name, ".tsx"))
	})
	if len(code) == 0 || len(code) >= 25_000 {
		t.Errorf("the port has %d bytes of TypeScript; want under a third of the original's 75 KB", len(code))
	}
}

func TestEditApprovalStillAsksOnTheWrongLine(t *testing.T) {
	home := hosttest.Web(t, buildRef(t, "edit-approval", generator.Options{DSH: "0.1.7-rc.1"}).Tarball)
	dsh, session := startGated(home, host.Options{})
	g := session(t)
	g.asks("write", writeOf("a.txt", "x"), "write · a.txt (create): 1 insertion, 0 deletions", "    1| +x")
	const advice = "gen build edit-approval --dsh local"
	assertHas(t, dsh.Stderr(), advice)
	assertHas(t, g.Command("/approval-edit off").Text, "not changed", advice)

	reported, err := dsh.Open(host.PageOptions{}).Raw.Errors(hosttest.Context(t))
	if err != nil {
		t.Fatal(err)
	}
	assertHas(t, strings.Join(reported.Console, "\n"), "the settings card is not shown", advice)
}
