package dialect

import "testing"

func TestARulesGlobsAsPeopleWriteThem(t *testing.T) {
	for _, written := range []string{
		`*.ts,src/**/*.{js,jsx}`,
		`*.ts, src/**/*.{js,jsx},`,
		`*.ts，src/**/*.{js,jsx}`,
		`"*.ts, src/**/*.{js,jsx}"`,
		`"*.ts", "src/**/*.{js,jsx}"`,
		`["*.ts", "src/**/*.{js,jsx}"]`,
		`[*.ts, src/**/*.{js,jsx}]`,
		"\n  - \"*.ts\"\n  - src/**/*.{js,jsx}",
		"\n  - *.ts\n  - src/**/*.{js,jsx}",
		"\n- *.ts\n- src/**/*.{js,jsx}",
	} {
		t.Run(written, func(t *testing.T) {
			rule := clean(t, files{".cursor-plugin/plugin.json": "{}", "rules/a.mdc": header("globs: "+written, "alwaysApply: false")}, "").Documents[0]
			same(t, rule.Files, []string{"*.ts", "src/**/*.{js,jsx}"})
			same(t, rule.Description, "Body. Load it before working on files that match *.ts, src/**/*.{js,jsx}.")
			same(t, len(rule.Dropped), 0)
		})
	}
}

func TestOnlyAForkTakesItsOwnModelAndEffort(t *testing.T) {
	documents := clean(t, files{
		"skills/a/SKILL.md": header("context: fork", "model: haiku", "effort: XHigh"),
		"skills/b/SKILL.md": header("model: haiku", "effort: low"),
		"skills/c/SKILL.md": header("model: inherit"),
	}, "").Documents
	same(t, documents[0].Setup, Setup{Tier: Fast, Effort: "xhigh"})
	same(t, documents[1].Setup, Setup{})
	same(t, droppedKeys(documents[1].Dropped), []string{"model", "effort"})
	same(t, len(documents[0].Dropped)+len(documents[2].Dropped), 0)
}
