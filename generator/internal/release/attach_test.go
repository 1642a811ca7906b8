//go:build unix

package release

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// standInGH records its calls, and answers "release view" from the file "answer", or else from "refusal".
const standInGH = `#!/bin/sh
cd "${0%/*}"
echo "$*" >>calls
[ "$2" = view ] || exit 0
[ -f answer ] && exec cat answer
cat refusal >&2
exit 1
`

func TestAttach(t *testing.T) {
	out := t.TempDir()
	packages := []Package{{Asset: asset(t, out, "a.tgz")}, {Asset: asset(t, out, "b.tgz")}, {Asset: asset(t, out, "closed.tgz"), Private: true}}
	must(t, Write(t.Context(), out, packages, nil))
	hosted := func(draft bool, assets ...hostedAsset) string {
		answer, err := json.Marshal(map[string]any{"isDraft": draft, "assets": assets})
		must(t, err)
		return string(answer)
	}
	there := func(name, state string) hostedAsset {
		local, err := describe(out, name)
		must(t, err)
		return hostedAsset{Name: name, State: state, Digest: "sha256:" + local.SHA256}
	}
	index, sums, a, b := there(IndexFile, "uploaded"), there(SumsFile, "uploaded"), there("a.tgz", "uploaded"), there("b.tgz", "uploaded")

	for name, test := range map[string]struct {
		tag, file, text string
		calls           []string
		fails           bool
	}{
		"a new release": {tag: "v1.0.0", file: "refusal", text: "release not found",
			calls: []string{"release create v1.0.0 --verify-tag --generate-notes index.json SHA256SUMS a.tgz b.tgz"}},
		"a prerelease": {tag: "v1.0.0-rc.1", file: "refusal", text: "release not found",
			calls: []string{"release create v1.0.0-rc.1 --verify-tag --generate-notes --prerelease index.json SHA256SUMS a.tgz b.tgz"}},
		"a whole release": {tag: "v1", file: "answer", text: hosted(false, index, sums, a, b), calls: []string{}},
		"a port that failed the first time": {tag: "v1", file: "answer",
			text:  hosted(false, hostedAsset{IndexFile, "uploaded", "sha256:00"}, hostedAsset{SumsFile, "uploaded", ""}, a),
			calls: []string{"release upload v1 --clobber b.tgz", "release upload v1 --clobber SHA256SUMS", "release upload v1 --clobber index.json"}},
		"a run that was killed": {tag: "v1", file: "answer", text: hosted(true, index, sums, there("a.tgz", "starter"), b),
			calls: []string{"release upload v1 --clobber a.tgz", "release edit v1 --draft=false"}},
		"a server that is down": {tag: "v1", file: "refusal", text: "HTTP 502", calls: []string{}, fails: true},
	} {
		t.Run(name, func(t *testing.T) {
			bin := t.TempDir()
			must(t, os.WriteFile(filepath.Join(bin, "gh"), []byte(standInGH), 0o755))
			must(t, os.WriteFile(filepath.Join(bin, test.file), []byte(test.text), 0o644))
			t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))

			if _, err := Attach(t.Context(), out, test.tag); (err != nil) != test.fails {
				t.Errorf("error: %v", err)
			}
			calls := strings.Split(strings.TrimSpace(strings.ReplaceAll(readFile(t, bin, "calls"), out+"/", "")), "\n")
			if diff := cmp.Diff(test.calls, calls[1:]); diff != "" {
				t.Error(diff)
			}
		})
	}
}
