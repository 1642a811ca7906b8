//go:build unix

package hooks

import (
	"os/exec"
	"strings"
	"testing"
)

func TestQuotedVariablesReachARealShellWhole(t *testing.T) {
	const root = `/a b/it's $x "q" *`
	for command, want := range map[string]string{
		`${R}/x`:                    "R/x",
		`$R/x $REST`:                "R/x",
		`"${R}/x" "${R}"/y`:         "R/x|R/y",
		`'${R}/x' '$R'`:             "R/x|$R",
		`${R:-.}/x`:                 "R/x",
		`"$(printf %s ${R})/x" $R`:  "R/x|R",
		`it\'s ${R} "it's" ${R}`:    "it's|R|it's|R",
		`'a\' ${R} "a\"" ${R} \$R.`: `a\|R|a"|R|$R.`,
	} {
		shell := exec.CommandContext(t.Context(), "/bin/sh", "-c", quoteVariables(`printf '%s|' `+command, []string{"R"}))
		shell.Env = []string{"R=" + root}
		printed, err := shell.Output()
		if got := strings.ReplaceAll(string(printed), root, "R"); err != nil || got != want+"|" {
			t.Errorf("%s printed %s (%v), want %s|", command, got, err, want)
		}
	}
}
