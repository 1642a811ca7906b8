package mark

import (
	"os/exec"
	"strings"
	"testing"

	"dshgen/generator/internal/markdown"
	"dshgen/generator/internal/placeholder"
	"dshgen/generator/internal/testenv"
)

func quote(text string) string {
	return QuotePaths(markdown.Parse(strings.ReplaceAll(text, "ROOT", Payload)))
}

func fenced(script string) string {
	return strings.TrimSuffix(strings.TrimPrefix(quote("```sh\n"+script+"\n```"), "```sh\n"), "\n```")
}

func TestOnlyCommandsAreQuoted(t *testing.T) {
	for text, isCommand := range map[string]bool{
		"`node ROOT/a.js`": true, "`ROOT/a.sh --all`": true, "```\nROOT/a.sh\n```": true, "    cat ROOT/a.md": true,
		"```bash\nmy-tool \\\n  ROOT/a\n```": true, "```\npython3 -c \"\nprint(1)\n\" && tool ROOT/a\n```": true,
		"```\nDon't skip it (ever):\nnode ROOT/a.js <in> <out>\nThat's all.\n```": true,
		"1. Run\n   ```sh\n   cat <<END\n   x\n   END\n   tool ROOT/a\n   ```":    true,
		"> ```sh\n> cat <<END\n> x\n> END\n> tool ROOT/a\n> ```":                  true,

		"cat ROOT/a.md": false, "`ROOT/a.sh`": false, "[a](ROOT/a.md)": false, "```json\n{\"a\": ROOT/a}\n```": false,
		"```sh\nls # in ROOT/a\n```": false, "```\nROOT/a.md   # the notes\n```": false,
		"```sh\ncat <<END\nnode ROOT/a.js\nEND\n```": false,
	} {
		if got := quote(text); strings.Contains(got, `"`+inDoubleQuotes) != isCommand {
			t.Errorf("%q gives %q", text, ForPeople(got))
		}
	}
}

func TestAShellGetsThePathWhole(t *testing.T) {
	shell := testenv.Program(t, "sh")
	const root = "/My \"Tools\"/it's $HOME `id` \\ *"
	for command, want := range map[string]string{
		`printf %s: ROOT/a.py b`:                "@/a.py:b:",
		`printf %s: "ROOT/a b" 'ROOT/c d'`:      "@/a b:@/c d:",
		`X=ROOT/a; printf %s: "$X" --in=ROOT`:   "@/a:--in=@:",
		`printf %s: "it's" \" ROOT/$((1+1))`:    `it's:":@/2:`,
		`printf %s: "$(printf %s ROOT/a) ROOT"`: "@/a @:",

		"printf %s: \"a\nb\" && printf %s: ROOT/a": "a\nb:@/a:",
		"printf %s: 'a\nROOT' \"\nROOT\"":          "a\n@:\n@:",
	} {
		want = strings.ReplaceAll(want, "@", root+"/payload")
		quoted := fenced(command)
		for _, line := range []string{installedIn(ForRuntime(quoted), root), ForDisk(quoted, "KIT")} {
			run := exec.CommandContext(t.Context(), shell, "-c", line)
			run.Env = []string{"KIT=" + root + "/payload"}
			if got, err := run.Output(); string(got) != want || err != nil {
				t.Errorf("%s\n got %s (%v)\nwant %s", line, got, err, want)
			}
		}
	}
}

func TestAPathInAHeredocGetsNoQuotes(t *testing.T) {
	shell := testenv.Program(t, "sh")
	const root = "/My Tools/it's $HOME `id`"
	for _, delimiter := range []string{"END", "'END'"} {
		script := installedIn(ForRuntime(fenced("cat <<"+delimiter+"\nnode ROOT/a.js\nEND\nprintf %s: ROOT")), root)
		got, err := exec.CommandContext(t.Context(), shell, "-c", script).Output()
		if want := "node " + root + "/payload/a.js\n" + root + "/payload:"; string(got) != want || err != nil {
			t.Errorf("%s\n got %s (%v)\nwant %s", script, got, err, want)
		}
	}
}

func FuzzQuotePaths(f *testing.F) {
	f.Add("Run `node ROOT/a` or [b](ROOT/b).\n    cat ROOT/c \\\n ROOT/../bin/d\n> ```sh ROOT\n> a 'ROOT' <<E\n> ROOT\n> E\n> ```")
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ReplaceAll(strings.ReplaceAll(text, Lead, ""), "BIN", ownProgram)
		withoutQuotes := func(text string) string { return strings.ReplaceAll(ForPeople(text), `"`, "") }
		if got := quote(text); withoutQuotes(got) != withoutQuotes(strings.ReplaceAll(text, "ROOT", Payload)) {
			t.Fatalf("more than quotes changed: %q", got)
		}
	})
}

func installedIn(text, root string) string {
	return placeholder.Known(text, placeholder.Values{Root: root})[0]
}
