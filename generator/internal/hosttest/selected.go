package hosttest

import (
	"flag"
	"regexp"
	"strings"
	"testing"
)

// Selected reports whether -run would let t run a subtest of this name, so that costly set-up for the others can be left out.
func Selected(t testing.TB, name string) bool {
	patterns := strings.Split(flag.Lookup("test.run").Value.String(), "/")
	depth := strings.Count(t.Name(), "/") + 1
	if depth >= len(patterns) {
		return true
	}
	matched, err := regexp.MatchString(patterns[depth], strings.ReplaceAll(name, " ", "_"))
	return matched || err != nil
}
