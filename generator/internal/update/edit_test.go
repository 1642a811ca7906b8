package update

import (
	"strings"
	"testing"

	"dshgen/generator/internal/source"
	"dshgen/generator/internal/spec"
)

func TestEditKeepsEverythingElse(t *testing.T) {
	hashes := strings.NewReplacer("OLD", strings.Repeat("1", 40), "NEW", "2e"+strings.Repeat("2", 38))
	for name, test := range map[string]struct{ before, after string }{
		"comments": {
			"# OLD 1.0.0\nspec: 1\n\npackage:\n    name: kit   # 1.0.0\n    version: '1.0.0' # 1.0.0\nsource:\n  git: ./OLD\n  commit:   \"OLD\"  # pin\n",
			"# OLD 1.0.0\nspec: 1\n\npackage:\n    name: kit   # 1.0.0\n    version: '1.0.1' # 1.0.0\nsource:\n  git: ./OLD\n  commit:   \"NEW\"  # pin\n",
		},
		"flow": {
			"spec: 1\npackage: {title: 工具 1.0.0, name: kit, version: 1.0.0}\nsource: {git: ./OLD, commit: OLD}",
			"spec: 1\npackage: {title: 工具 1.0.0, name: kit, version: 1.0.1}\nsource: {git: ./OLD, commit: NEW}",
		},
		"keys missing in flow": {
			"spec: 1\npackage: {title: 工具, name: kit}\nsource: {\n  git: ./a\n}\n",
			"spec: 1\npackage: {title: 工具, version: 1.0.1, name: kit}\nsource: {\n  commit: NEW, git: ./a\n}\n",
		},
		"keys missing, with a BOM and CRLF": {
			"\ufeffspec: 1\r\npackage:\r\n  name: kit # ours\r\nsource:\r\n  git: ./a",
			"\ufeffspec: 1\r\npackage:\r\n  name: kit # ours\r\n  version: 1.0.1\r\nsource:\r\n  git: ./a\r\n  commit: NEW",
		},
		"values on their own lines": {
			"spec: 1\npackage:\n  name: >-\n    kit\nsource:\n  git: ./a\n  commit: >-\n    OLD\n",
			"spec: 1\npackage:\n  version: 1.0.1\n  name: >-\n    kit\nsource:\n  git: ./a\n  commit: >-\n    NEW\n",
		},
		"JSON": {
			`{"spec": 1, "package": {"name": "kit"}, "source": {"git": "./a", "commit": "OLD"}}`,
			`{"spec": 1, "package": {"version": "1.0.1", "name": "kit"}, "source": {"git": "./a", "commit": "NEW"}}`,
		},
	} {
		got, err := rewrite(Request{Spec: &spec.Spec{}}.read, hashes.Replace(test.before), source.Pin{Commit: hashes.Replace("NEW")}, "1.0.1")
		if want := hashes.Replace(test.after); err != nil || got != want {
			t.Errorf("%s: %v\n got %q\nwant %q", name, err, got, want)
		}
	}
}

func TestEditRefusesWhatItCannotFind(t *testing.T) {
	text := "spec: 1\npackage: {name: kit, version: \"1.0.\\x30\"}\nsource: {npm: a@1.0.1}\n"
	if _, err := rewrite(Request{Spec: &spec.Spec{}}.read, text, source.Pin{NPM: "a@1.0.1"}, "1.0.1"); err == nil || !strings.Contains(err.Error(), "update-edit") {
		t.Error(err)
	}
}

func TestRaise(t *testing.T) {
	for version, want := range map[string]string{"0.1.9": "0.1.10", "1.0.0-beta.9": "1.0.0-beta.10", "1.0.0-beta": "1.0.0-beta.1"} {
		if got := raise(version); got != want {
			t.Errorf("%s became %s", version, got)
		}
	}
}
