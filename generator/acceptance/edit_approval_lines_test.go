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

func TestEditApprovalHoldsTheSettingsModelsOfItsRange(t *testing.T) {
	for line, hasEarlier := range map[string]bool{"0.1.0-rc.8": true, "0.1.5-rc.1": true, "0.1.7-rc.1": false, "0.2.1-rc.2": false} {
		built := buildRef(t, "edit-approval", generator.Options{DSH: line})
		text := joinedFiles(t, os.DirFS(built.Dir), func(name string) bool { return strings.HasSuffix(name, ".js") })
		assertHas(t, text, "configForms", "plugins.bundle.config", ".volatile()")
		for _, earlier := range []string{"settings.register", "settingsScope", "settings.plugin.item"} {
			if strings.Contains(text, earlier) != hasEarlier {
				t.Errorf("the build for %s: holding %s should be %t", line, earlier, hasEarlier)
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
	if len(code) == 0 || len(code) >= 40_000 {
		t.Errorf("the port has %d bytes of TypeScript; want under 40 KB, against the original's 75", len(code))
	}
}

func TestEditApprovalStillAsksOnTheWrongLine(t *testing.T) {
	t.Parallel()
	home := hosttest.Release(hosttest.Oldest()).Home(t, host.Web, buildRef(t, "edit-approval", generator.Options{DSH: "0.1.7-rc.1"}).Tarball)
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
