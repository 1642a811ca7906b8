package scaffold

import (
	"strings"
	"testing"
	"testing/fstest"

	"dshgen/generator/internal/spec"
)

func TestMergingASpec(t *testing.T) {
	const base = "spec: 1\npackage:\n  name: dsh-kit\n  version: 1.0.0\n\n# Stop hook: a\nhooks: true\n\npermissions:\n  deny:\n    - WebSearch\n"
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(base) }
	const block = "# Stop hook: a\nhooks: true\n\n"
	for name, c := range map[string]struct {
		own, fresh, want string
		warns            bool
	}{
		"both add a rule": {base + "    - Write\n", base + "    - Bash\n", base + "    - Write\n    - Bash\n", false},
		"hooks stay off":  {edit(block, ""), edit("hook: a", "hook: b", "1.0.0", "1.1.0"), edit(block, "", "1.0.0", "1.1.0"), false},
		"the user's wins": {edit("1.0.0", "7.0.0"), edit("1.0.0", "1.1.0"), edit("1.0.0", "7.0.0"), true},
		"CRLF stays":      {edit("\n", "\r\n"), edit("1.0.0", "1.1.0"), edit("\n", "\r\n", "1.0.0", "1.1.0"), false},
		"no key twice":    {"shell: false\n" + base, base + "shell: true\n", "shell: false\n" + base, true},
	} {
		merged := mergeSpec(spec.Folder{FS: fstest.MapFS{}}, base, []byte(c.own), c.fresh)
		if string(merged.data) != c.want || len(merged.problems) > 0 != c.warns {
			t.Errorf("%s: got\n%s\nwith %v", name, merged.data, merged.problems)
		}
	}
}
