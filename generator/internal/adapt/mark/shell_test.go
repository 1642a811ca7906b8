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

func TestOnlyCommandsAreQuoted(t *testing.T) {
	for text, isCommand := range map[string]bool{
		"`node ROOT/a.js`": true, "`ROOT/a.sh --all`": true, "```\nROOT/a.sh\n```": true, "    cat ROOT/a.md": true,
		"```bash\nmy-tool \\\n  ROOT/a\n```": true,

		"cat ROOT/a.md": false, "`ROOT/a.sh`": false, "[a](ROOT/a.md)": false, "```json\n{\"a\": ROOT/a}\n```": false,
		"```sh\nls # in ROOT/a\n```": false, "```\nROOT/a.md   # the notes\n```": false,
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
	} {
		want = strings.ReplaceAll(want, "@", root+"/payload")
		quoted := strings.Split(quote("```sh\n"+command+"\n```"), "\n")[1]
		for _, line := range []string{placeholder.Fill(ForRuntime(quoted), root, ""), ForDisk(quoted, "KIT")} {
			run := exec.CommandContext(t.Context(), shell, "-c", line)
			run.Env = []string{"KIT=" + root + "/payload"}
			if got, err := run.Output(); string(got) != want || err != nil {
				t.Errorf("%s\n got %s (%v)\nwant %s", line, got, err, want)
			}
		}
	}
}
