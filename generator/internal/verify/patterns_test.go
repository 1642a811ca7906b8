package verify

import (
	"slices"
	"strings"
	"testing"
)

func TestPatternsMatchTheNamesThatDSHGives(t *testing.T) {
	long := "mcp__db__" + strings.Repeat("a", 70)
	cut := long[:51] + "_0123456789ab"
	for _, c := range []struct {
		pattern, tool string
		sure, maybe   bool
	}{
		{"read", "read", true, true},
		{"read", "read_image", false, false},
		{"mcp__*__query", "mcp__db__query", true, true},
		{"mcp__db__files.wipe", "mcp__db__files_wipe_0123456789ab", true, true},
		{"mcp__db__files", "mcp__db__files_wipe_0123456789ab", false, false},
		{"mcp__db__*", cut, true, true},
		{long, cut, false, true},
		{"mcp__db__*z", cut, false, true},
		{"mcp__db__a", cut, false, false},
	} {
		if patterns := []string{c.pattern}; names(patterns, c.tool) != c.sure || mayName(patterns, c.tool) != c.maybe {
			t.Errorf("%+v: got %t, %t", c, names(patterns, c.tool), mayName(patterns, c.tool))
		}
	}
}

func TestTheTourOpensOnlyTheStockPagesThatThePluginAddsTo(t *testing.T) {
	for slot, want := range map[string][]string{
		"settings.section": nil, "settings.models.footer": {"Models"}, "settings.plugin.item": {"Built-in plugins", "Plugins"},
	} {
		if got := stockPagesWith([]string{slot}); !slices.Equal(got, want) {
			t.Errorf("%s: got %v", slot, got)
		}
	}
}
