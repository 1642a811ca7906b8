package feature

import (
	"regexp"
	"strings"
	"testing"

	"dshgen/generator/internal/dialect"
)

func TestWhichFilesBringARule(t *testing.T) {
	var v invoking
	data := v.attachOf(dialect.Document{Name: "views", ModelInvocable: true, Files: []string{"./docs/", "/*.ts", "src/{a,b", "!docs/old/**"}})
	wanted, excepted := regexp.MustCompile(data.Pattern), regexp.MustCompile(data.Except)
	for file, want := range map[string]bool{
		"docs/a/b.md": true, "a.ts": true, "lib/a.ts": false, "docs/old/c.md": false, "docs.md": false, "src/a": false,
	} {
		if got := wanted.MatchString(file) && !excepted.MatchString(file); got != want {
			t.Errorf("%s: got %v", file, got)
		}
	}
	if skipped := v.part.Skipped; len(skipped) != 1 || !strings.Contains(skipped[0].What, "src/{a,b") {
		t.Errorf("want the invalid glob listed, got %v", skipped)
	}
}

func TestNoFileBringsARuleThatIsForTheUserOrOnlyHasExceptions(t *testing.T) {
	for _, rule := range []dialect.Document{{Files: []string{"*.ts"}}, {ModelInvocable: true, Files: []string{"!*.ts"}}} {
		if data := new(invoking).attachOf(rule); data != nil {
			t.Errorf("%v: got %v", rule.Files, data)
		}
	}
}
