package install_test

import (
	"strings"
	"testing"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/install"
)

func TestUnknownProfileIsRefused(t *testing.T) {
	t.Setenv("DSH_HOME", t.TempDir())
	for profile, mend := range map[string]string{"wbe": `did you mean "web"?`, "../web": "give a name", "--help": "give a name", "Desktop": "Add plugin"} {
		_, err := install.Find(t.Context(), profile)
		if problems := diag.From(err); len(problems) != 1 || problems[0].Environment || !strings.Contains(problems[0].Hint, mend) {
			t.Errorf("%s: got %+v", profile, problems)
		}
	}
}
