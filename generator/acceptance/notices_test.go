package acceptance

import (
	"fmt"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

func init() {
	onEveryRelease(releaseCheck{name: "notices", profile: host.Web, prepare: prepareNotices})
}

func prepareNotices(t *testing.T, release string, _ *hosttest.Home) preparedCheck {
	const message = `echo '{"systemMessage": "For your eyes\u001b[8m"}'`
	tarball := buildForRelease(t, release, "teller", "hooks: true\n", sourcetest.Files{
		"plugin/.claude-plugin/plugin.json": `{"name": "teller"}`,
		"plugin/hooks/hooks.json":           hooksOn("PreToolUse", hookGroup("Read", message, `, "if": "Read(teller.txt)"`)),
	})
	return preparedCheck{tarballs: []string{tarball}, run: func(t *testing.T, dsh *hosttest.DSH) {
		s := dsh.Session()
		s.Use("read", host.Args{"file_path": "teller.txt"})
		const notice = "teller success: For your eyes\\x1b[8m\n"
		// Later pages fold a finished turn away, so the notice is repeated after it.
		want := notice + "turn/end\n" + notice
		if strings.HasPrefix(release, "0.1.0-") {
			want = notice + "turn/end\n"
		}
		if got := noticesOf(dsh, s); got != want {
			t.Errorf("the conversation has %q, want %q", got, want)
		}
		assertLacks(t, s.Prompt("And now?").Last().UserText()+dsh.Stderr(), "For your eyes")
	}}
}

// noticesOf gives a line for each notice in a session, and for each end of a turn.
func noticesOf(dsh *hosttest.DSH, s *hosttest.Session) (text string) {
	dsh.Eval(fmt.Sprintf(`const { session } = ctx.get('agents').get(%q)
		const words = { 'command/run': (data) => data.name + ' ', 'command/done': (data) => data.kind + ': ' + data.text + '\n', 'turn/end': () => 'turn/end\n' }
		return (session.snapshotEvents?.() ?? session.events).map(({ type, data }) => words[type]?.(data) ?? '').join('')`, s.ID), &text)
	return text
}
