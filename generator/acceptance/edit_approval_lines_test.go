package acceptance

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"dshgen/generator"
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
