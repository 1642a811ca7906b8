package verify

import (
	"context"
	"regexp"
	"slices"
	"strings"
)

// programs reports what the user has yet to install, which is no fault of the plugin's.
func (t *trial) programs(_ context.Context, check *Check) error {
	missing := t.missingPrograms()
	if len(missing) > 0 {
		for _, program := range missing {
			t.excuse(" is off: " + program + " is not on PATH")
		}
		check.skip("what needs these required programs is not run, as they are not on PATH: %s", strings.Join(missing, ", "))
	} else {
		check.pass("%s on PATH", count(len(t.promises.Programs), "required program"))
	}
	return nil
}

func (t *trial) missingPrograms() []string {
	return slices.DeleteFunc(slices.Clone(t.promises.Programs), t.host.HasProgram)
}

// lackedProgram returns the missing program that a failure names, or "".
func (t *trial) lackedProgram(failure string) string {
	for _, program := range t.missingPrograms() {
		// How the shells, env, Node's spawn and the runtime say that a program is missing.
		said := `(^|\W)` + regexp.QuoteMeta(program) + `\W*(command not found|not found|No such file|ENOENT|is not on PATH)`
		if regexp.MustCompile(said).MatchString(failure) {
			return program
		}
	}
	return ""
}
