package sourcehost_test

import (
	"io/fs"
	"slices"
	"testing"

	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/sourcehost"
	"dshgen/templates"
)

func TestEachDescriptionHasItsRuleSetsAndItsModules(t *testing.T) {
	for _, host := range sourcehost.All() {
		if sourcehost.Named(host.Name) != host {
			t.Errorf("two hosts are called %s", host.Name)
		}
		for _, set := range host.RuleSets {
			if !slices.Contains(ruleset.BuiltIn(), set) {
				t.Errorf("%s names the rule set %s, which does not exist", host.Name, set)
			}
		}
		for _, form := range host.Hooks.Forms {
			if _, err := fs.Stat(templates.FS, "runtime/"+form.Module()); err != nil {
				t.Errorf("%s: %v", host.Name, err)
			}
			if form.TimeoutSeconds <= 0 || len(host.Variables.Root) == 0 {
				t.Errorf("%s runs hooks, so it needs a default timeout and a root variable", host.Name)
			}
		}
	}
}
