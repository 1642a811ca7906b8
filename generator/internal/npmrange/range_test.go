package npmrange

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/Masterminds/semver/v3"
)

func TestAgreesWithNodeSemver(t *testing.T) {
	data, err := os.ReadFile("testdata/answers.json")
	if err != nil {
		t.Fatal(err)
	}
	var recorded struct {
		Versions []string
		Answers  []struct {
			Range, NPM, Gate string
			Valid            bool
		}
	}
	if err := json.Unmarshal(data, &recorded); err != nil || len(recorded.Answers) == 0 {
		t.Fatalf("no answers: %v", err)
	}
	for _, answer := range recorded.Answers {
		if got := Valid(answer.Range); got != answer.Valid {
			t.Errorf("Valid(%q) = %v", answer.Range, got)
		}
		for i, text := range recorded.Versions {
			version := semver.MustParse(text)
			if got := Satisfies(version, answer.Range); got != (answer.NPM[i] == 'y') {
				t.Errorf("Satisfies(%s, %q) = %v", text, answer.Range, got)
			}
			if got := SatisfiesWithPrereleases(version, answer.Range); got != (answer.Gate[i] == 'y') {
				t.Errorf("SatisfiesWithPrereleases(%s, %q) = %v", text, answer.Range, got)
			}
		}
	}
}

func FuzzRange(f *testing.F) {
	for _, seed := range []string{"^0.2.1-rc.2", ">=1.2 <2.x || ~3", "1.0.0 - 2", "*", "<=0.0.0-0+b"} {
		f.Add(seed, "0.2.1-rc.3")
	}
	f.Fuzz(func(t *testing.T, text, written string) {
		version, err := semver.StrictNewVersion(written)
		if err != nil {
			version = semver.MustParse("1.2.3")
		}
		matches, withPrereleases := Satisfies(version, text), SatisfiesWithPrereleases(version, text)
		if !Valid(text) && (matches || withPrereleases) {
			t.Fatalf("%s matches what is no range", version)
		}
		if version.Prerelease() == "" && matches != withPrereleases {
			t.Fatalf("the rule for prereleases changes the answer for the release %s", version)
		}
		if withPrereleases && !SatisfiesWithPrereleases(version, text+" || 9.9.9") {
			t.Fatalf("a further alternative shuts %s out", version)
		}
	})
}
