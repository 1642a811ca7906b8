package release

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestALibraryGivesEachLicenceAboveItsPackage(t *testing.T) {
	root := t.TempDir()
	for _, name := range []string{"LICENSE.md", "NOTICE", "license.go", "borrowed/COPYING", "borrowed/used/a.go", "unused/LICENSE"} {
		must(t, os.MkdirAll(filepath.Join(root, filepath.Dir(name)), 0o755))
		must(t, os.WriteFile(filepath.Join(root, name), []byte("Text of "+name+"\n"), 0o644))
	}
	found := licences{}
	must(t, found.addPackage("lib v1", root, filepath.Join(root, "borrowed", "used")))
	want := licences{"lib v1: LICENSE.md": "Text of LICENSE.md", "lib v1: NOTICE": "Text of NOTICE", "lib v1: borrowed/COPYING": "Text of borrowed/COPYING"}
	if diff := cmp.Diff(want, found); diff != "" {
		t.Error(diff)
	}
	bare := t.TempDir()
	if err := found.addPackage("bare v1", bare, bare); err == nil || !strings.Contains(err.Error(), "bare v1 has no licence file") {
		t.Errorf("a library with no licence gave %v", err)
	}
}
