package acceptance

import (
	"crypto/rand"
	"path/filepath"
	"strings"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
	"dshgen/generator/internal/source/sourcetest"
)

func init() {
	onEveryRelease(releaseCheck{name: "rules", profile: host.Headless, prepare: prepareRules})
}

// prepareRules names files that no other check in the same DSH uses.
func prepareRules(t *testing.T, release string, _ *hosttest.Home) preparedCheck {
	cursor := buildForRelease(t, release, "housestyle", "", sourcetest.Files{
		"plugin/.cursor-plugin/plugin.json": `{"name": "housestyle"}`,
		"plugin/rules/views.mdc":            "---\nglobs: views/**/*.{vue,svelte}, *.vue, !**/old.vue\n---\nHow views are written.\n\nVIEWS-RULE\n",
	})
	claude := buildForRelease(t, release, "ledgers", "shell: true\ninstructions: [rules]\n", sourcetest.Files{
		"plugin/.claude-plugin/plugin.json": `{"name": "ledgers"}`,
		"plugin/commands/audit-books.md":    "Audit @books/a.csv\n",
		"plugin/rules/books.md":             "---\npaths:\n  - books/\n---\nHow books are kept.\n\nBOOKS-RULE !`touch stamped`\n",
	})
	return preparedCheck{tarballs: []string{cursor, claude}, run: func(t *testing.T, dsh *hosttest.DSH) {
		session := func(t *testing.T) *hosttest.Session {
			folder, home := "ruled "+rand.Text()+"/", dsh.In(t).Home()
			for _, file := range []string{"views/a/b.vue", "views/old.vue", "lib/c.vue", "books/a.csv", "../outside.vue"} {
				home.Write(folder+file, "text\n")
			}
			return dsh.In(t).SessionWith(host.SessionOptions{Cwd: filepath.Dir(home.Write(folder+"top.vue", "text\n"))})
		}
		reads := func(files ...string) (reply host.Reply) {
			for _, file := range files {
				reply.Calls = append(reply.Calls, host.NewCall("read", host.Args{"file_path": file}))
			}
			return reply
		}
		wantCopies := func(t *testing.T, exchange host.Exchange, text string, want int) {
			t.Helper()
			got := 0
			for _, message := range exchange.Last().Messages {
				got += strings.Count(message.Text, text)
			}
			if got != want {
				t.Errorf("the model was sent %s %d times, want %d:\n%s", text, got, want, exchange.Last().UserText())
			}
		}

		t.Run("a rule comes once, with a file that matches, and again after a compaction", func(t *testing.T) {
			s := session(t)
			wantCopies(t, s.Prompt("Look.", reads("lib/c.vue", "views/old.vue", "views/absent.vue", "../outside.vue")), "VIEWS-RULE", 0)
			wantCopies(t, s.Prompt("Look.", reads("views/a/b.vue", "top.vue")), "VIEWS-RULE", 1)
			wantCopies(t, s.Prompt("Again.", reads("top.vue"), longAnswer), "VIEWS-RULE", 1)
			s.Command("/compact", host.Say("THE-SUMMARY"))
			wantCopies(t, s.Prompt("Go on."), "VIEWS-RULE", 0)
			wantCopies(t, s.Prompt("Again.", reads("top.vue")), "VIEWS-RULE", 1)
		})
		t.Run("a new file brings it", func(t *testing.T) {
			write := host.Reply{Calls: []host.Call{host.NewCall("write", host.Args{"file_path": "views/new.svelte", "content": "x"})}}
			wantCopies(t, session(t).Prompt("Write.", write), "VIEWS-RULE", 1)
		})
		t.Run("one that the model has loaded is not sent again", func(t *testing.T) {
			load := host.Reply{Calls: []host.Call{host.NewCall("skill", host.Args{"name": "views"})}}
			wantCopies(t, session(t).Prompt("Look.", load, reads("top.vue")), "VIEWS-RULE", 1)
		})
		t.Run("a mention brings it, and its shell line does not run", func(t *testing.T) {
			s := session(t)
			wantCopies(t, s.Command("/audit-books"), "BOOKS-RULE", 1)
			assertLacks(t, s.Bash("ls"), "stamped")
		})
		assertLacks(t, dsh.Stderr(), "[dsh-housestyle]", "[dsh-ledgers]")
	}}
}
