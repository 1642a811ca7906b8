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
