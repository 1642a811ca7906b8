package diag

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"dshgen/generator/internal/testenv"
)

// Programs match on codes, so a released one stays. Add the new codes to the list at each release.
func TestEveryReleasedCodeRemains(t *testing.T) {
	released, err := os.ReadFile("testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	for name := range strings.FieldsSeq(string(released)) {
		if _, ok := Lookup(name); !ok {
			t.Errorf("the released code %s is not in the catalogue", name)
		}
	}
}

// productSources returns the Go files that gen is built from, less the generated constants, by path.
func productSources(t *testing.T) map[string]string {
	t.Helper()
	root, sources := os.DirFS(testenv.Root(t, ".")), map[string]string{}
	for _, top := range []string{"cmd", "generator"} {
		err := fs.WalkDir(root, top, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.Name() == "testdata" || entry.Name() == "testenv" || entry.Name() == "dev":
				return fs.SkipDir
			case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || entry.Name() == "codes.go":
				return nil
			}
			data, err := fs.ReadFile(root, path)
			sources[path] = string(data)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return sources
}

func TestEveryCodeIsUsed(t *testing.T) {
	// A constant is diag.SourceRef elsewhere, codePortUnknown in cmd/gen, and a bare System in this package.
	constant := regexp.MustCompile(`(?:\bdiag\.|\bcode|\bEnvironmentf\()([A-Z]\w*)`)
	used := map[string]bool{}
	for _, source := range productSources(t) {
		for _, match := range constant.FindAllStringSubmatch(source, -1) {
			used[strings.ToLower(match[1])] = true
		}
	}
	for _, entry := range Entries() {
		if !used[strings.ReplaceAll(entry.Code, "-", "")] {
			t.Errorf("no source uses %s", entry.Code)
		}
	}
}

// Diagnostic.Code is a string for the sake of the public API, so the compiler cannot see these.
func TestNoSourceSpellsOutACode(t *testing.T) {
	spelled := regexp.MustCompile(`(?:\bCode(?::| =| [=!]=) +|strings\.\w+\([\w.]+\.Code, )"[a-z-]+"`)
	for path, source := range productSources(t) {
		for _, found := range spelled.FindAllString(source, -1) {
			t.Errorf("%s has %s; use a constant or a trait", path, found)
		}
	}
}

func TestTraits(t *testing.T) {
	for code, want := range map[Code]Trait{ManifestTupleMixed: Untidy, ManifestNoBundle: 0, LicenceMissing: AboutLicence, MCPLeftOff: AboutUpstreamCode} {
		for _, trait := range []Trait{AboutLicence, AboutUpstreamCode, Untidy} {
			if got := trait.Of(Errorf(code, Pos{}, "")); got != (trait == want) {
				t.Errorf("%s has trait %d: %t", code, trait, got)
			}
		}
	}
}
