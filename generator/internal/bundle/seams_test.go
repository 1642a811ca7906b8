package bundle

import (
	"io/fs"
	"strings"
	"testing"

	"dshgen/generator/internal/dsh"
	"dshgen/templates"
)

func TestAnAdapterStaysIfTheTupleAdmitsOneOfItsReleases(t *testing.T) {
	for _, tc := range []struct {
		releases, target string
		stays            bool
	}{
		{"<0.1.7-alpha.1", "0.1.0-rc.8", true},
		{"<0.1.7-alpha.1", "0.1.7-alpha.1", false},
		{">=0.1.7-alpha.1", "0.1.0-rc.8", true},
		{">=0.1.7-alpha.1", "0.3.0", true},
		{">=0.2.0-alpha.1", "0.1.5-rc.1", false},
		{">=0.2.1-rc.3 <0.2.3-alpha.1", "0.2.1-rc.2", true},
		{">=0.2.1-rc.3 <0.2.3-alpha.1", "0.2.3-alpha.2", false},
	} {
		adapter := releasesMark + " " + tc.releases + "\nexport default {}\n"
		code, err := forTarget(adapter, tc.target)
		if err != nil || (code == adapter) != tc.stays {
			t.Errorf("%s in a package for %s: got %q, %v", tc.releases, tc.target, code, err)
		}
	}
}

func TestAMistypedRangeOfReleasesIsRefused(t *testing.T) {
	for _, releases := range []string{"^0.1.0", ">=0.1", "<0.2", "<0.2.0 >=0.1.0"} {
		if _, err := forTarget(releasesMark+" "+releases+"\n", "0.1.0-rc.8"); err == nil {
			t.Errorf("%s was accepted", releases)
		}
	}
}

func TestEveryAdapterNamesItsReleases(t *testing.T) {
	err := fs.WalkDir(templates.FS, "runtime/seams", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(templates.FS, name)
		if err != nil {
			return err
		}
		code := string(data)
		if strings.HasPrefix(code, releasesMark) != strings.Contains(code, "\nexport default ") {
			t.Errorf("%s: an adapter starts with %q and has a default export; other files have neither", name, releasesMark)
		}
		if _, err := forTarget(code, dsh.Versions()[0]); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
