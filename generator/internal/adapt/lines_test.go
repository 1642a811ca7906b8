package adapt

import (
	"strings"
	"testing"
)

func TestTextFollowsTheTarget(t *testing.T) {
	const notes = "adapt: {notes: [{text: Has cwd., having: subagent.cwd}, {text: No cwd., lacking: subagent.cwd}]}"
	for _, c := range []struct{ release, spec, body, want, unwanted string }{
		{"0.1.0-rc.8", "", "Use the Task tool.", "set that to false", "end your turn"},
		{"0.2.1-rc.2", "", "Use the Task tool.", "end your turn", "set that to false"},
		{"0.1.0-rc.8", "", "WebFetch it", "If you have no `web_fetch`", "WebFetch"},
		{"0.2.1-rc.2", "", "WebFetch it", "`web_fetch` it", "If you have no"},
		{"0.1.0-rc.8", notes, "a", "No cwd.", "Has cwd."},
		{"0.2.1-rc.2", notes, "a", "Has cwd.", "No cwd."},
		{"0.1.0-rc.8", "adapt: {use: [models]}", "Ask opus.", "Ask deepseek-v4-flash.", "opus"},
		{"0.1.2-rc.1", "adapt: {use: [models]}", "Ask opus.", "Ask deepseek-v4-flash.", "opus"},
		{"0.2.1-rc.2", "adapt: {use: [models]}", "Ask opus.", "Ask deepseek-flash.", "opus"},
		{"0.1.2-rc.1", "adapt: {use: [models], tables: {model: {opus: my-model}}}", "Ask opus.", "Ask my-model.", "deepseek"},
	} {
		prelude, body := port{release: c.release, spec: c.spec}.adapt(t, tidyFile, c.body)
		if text := prelude + "\n" + body; !strings.Contains(text, c.want) || strings.Contains(text, c.unwanted) {
			t.Errorf("for %s, want %q and not %q in:\n%s", c.release, c.want, c.unwanted, text)
		}
	}
}

func TestAnArgumentThatThePreludeExplainsIsNoFinding(t *testing.T) {
	kit := port{release: "0.2.1-rc.2"}
	if _, problems := kit.with(tidyFile, `Task(prompt: "a", run_in_background: true)`).run(t); len(problems) > 0 {
		t.Error(problems)
	}
	if _, problems := kit.with(tidyFile, `Task(prompt: "a", resume: true)`).run(t); len(problems) != 1 {
		t.Errorf("an unknown argument gave %v", problems)
	}
}
