package licence

import (
	"strings"

	"github.com/github/go-spdx/v2/spdxexp"
)

// longestExpression bounds the parser's recursion. Real expressions name a few licences.
const longestExpression = 500

// SPDX returns an expression as SPDX spells it, or "" if it is not valid SPDX.
func SPDX(expression string) string {
	if expression == "" || len(expression) > longestExpression {
		return ""
	}
	valid, _ := spdxexp.ValidateAndNormalizeLicensesWithOptions([]string{expression}, spdxexp.ValidateLicensesOptions{})
	switch {
	case len(valid) == 0:
		return ""
	case strings.ContainsAny(valid[0], " ("):
		return strings.Join(strings.Fields(expression), " ") // The library would move its author's parentheses.
	}
	return valid[0]
}
