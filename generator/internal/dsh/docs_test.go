package dsh

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func readPage(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile("../../../" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestTheDocsSayWhichReleasesAreRun(t *testing.T) {
	tested := Tested()
	sentence := fmt.Sprintf("`gen`'s tests run DSH %s and %s", strings.Join(tested[:len(tested)-1], ", "), NewestTested())
	for _, name := range []string{"README.md", "docs/lines.md"} {
		if !strings.Contains(strings.Join(strings.Fields(readPage(t, name)), " "), sentence) {
			t.Errorf("%s must say: %s", name, sentence)
		}
	}

	var rows []string
	for _, line := range Lines() {
		rows = append(rows, fmt.Sprintf("| %s | %s |", line.Version, map[bool]string{true: "**Yes**", false: "No"}[line.Ran]))
	}
	written := regexp.MustCompile(`(?m)^\| \d\S+ \| \S+ \|`).FindAllString(readPage(t, "docs/lines.md"), -1)
	if diff := cmp.Diff(rows, written); diff != "" {
		t.Errorf("the table in docs/lines.md (-facts +page):\n%s", diff)
	}
}
