package shell

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/syntax"

	"dshgen/generator/internal/testenv"
)

func offsetsOf(script, token string) (offsets []int) {
	for i := range len(script) {
		if strings.HasPrefix(script[i:], token) {
			offsets = append(offsets, i)
		}
	}
	return offsets
}

var placed = map[string][]Quoting{
	`a @ "@" '@' "$(b @)" # @`:                       {Bare, DoubleQuotes, SingleQuotes, Bare, Ignored},
	"python3 -c \"\nprint('@')\n\" && node @":        {DoubleQuotes, Bare},
	"cat <<END > @\n\"@\" $(b @)\nEND\nb @":          {Bare, Heredoc, Bare, Bare},
	"cat <<'END'\nit's @\nEND\nb @":                  {LiteralHeredoc, Bare},
	"cat <<\\END\n@\nEND":                            {LiteralHeredoc},
	"a <in> <out> (optional) @ [--all] '@' <more>":   {Bare, SingleQuotes},
	"for f in @/*; do\n  b \"@\"":                    {Bare, DoubleQuotes},
	"echo 整理 \x00\x01@ `b @` ${X:-@} \"${X:-@}\"":    {Bare, Bare, Bare, DoubleQuotes},
	"a \"never closed @":                             {Bare},
	strings.Repeat("a (b)\n", mostRepairs) + "c '@'": {SingleQuotes},
	strings.Repeat("$(", longestScript) + "@\nb @":   {Ignored, Bare},
}

func TestPlaces(t *testing.T) {
	for script, want := range placed {
		var got []Quoting
		for _, place := range Places(script, offsetsOf(script, "@")) {
			got = append(got, place.Quoting)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%.80q gives %v, want %v", script, got, want)
		}
	}
}

// printed has scripts with what they must print. In them p prints its arguments, and R is a variable.
var printed = map[string]string{
	`p ${R}/x`:                    "R/x",
	`p $R/x $REST`:                "R/x",
	`p "${R}/x" "${R}"/y`:         "R/x|R/y",
	`p '${R}/x' '$R' $'${R}\t'`:   "R/x|$R|R\t",
	`p ${R:-.}/x ${R%/}/y ${R:?}`: "R/x|R/y|R",
	`p ${R:-${S}}/x ${S:-$R}/y`:   "R/x|R/y",
	`p "$(printf %s ${R})/x" $R`:  "R/x|R",
	"p \"`printf %s ${R}`\"":      "R",
	`p it\'s ${R} "it's" ${R}`:    "it's|R|it's|R",
	`p 'a\' ${R} "a\"" ${R} \$R.`: `a\|R|a"|R|$R.`,
	"# it's\np ${R}":              "R",

	`D=${R}/d; E=$D/e; p $D $E`:     "R/d|R/d/e",
	`C="p a"; X="$C b"; $X ${R}`:    "a|b|R",
	`case a in a) p ${R} ;; esac`:   "R",
	`sh -c "p ${R}/x 'a b'"`:        "R/x|a b",
	`sh -c 'p ${R}/x "$R" $1' - a`:  "R/x|R|a",
	`bash -ec "p '${R}' \"${R}\""`:  "R|R",
	`sh -c "p \"${R}\""`:            "R",
	`A=a; env sh -c "p \${R} $A"`:   "R|a",
	`sh -c "sh -c 'p ${R}'"`:        "R",
	`eval "p ${R}"`:                 "R",
	"cat <<END\n${R}|\nEND":         "R",
	"cat <<'END'\n${R} $A \\|\nEND": `R $A \`,
}

func TestQuotedVariablesReachARealShellWhole(t *testing.T) {
	bash := testenv.Program(t, "bash")
	const root = "/a b/it's $x \"q\" `y` \\ *"
	for script, want := range printed {
		quoted := QuoteVariables(script, []string{"R"})
		run := exec.CommandContext(t.Context(), bash, "-c", strings.ReplaceAll(quoted, "p ", `printf %s\\174 `))
		run.Env = []string{"R=" + root, "PATH=/usr/bin:/bin"}
		output, err := run.CombinedOutput()
		if got := strings.ReplaceAll(strings.TrimSpace(string(output)), root, "R"); err != nil || got != want+"|" {
			t.Errorf("%s\nbecame %s\nprinted %s (%v), want %s|", script, quoted, got, err, want)
		}
	}
}

func TestReplaceWords(t *testing.T) {
	var words []string
	got := ReplaceWords(`A=a "./my a" 'a' "${R:-.}"/b\ c <a;a && sh -c "a $X" # a`, func(word Word) string {
		if word.IsProgram {
			words = append(words, "run "+word.Text)
		} else if strings.Contains(word.Text, "/") {
			words = append(words, word.Text)
		}
		if word.Text == "a" {
			return Quote("it's")
		}
		return word.Source
	})
	const want = `A=a "./my a" 'it'\''s' "${R:-.}"/b\ c <'it'\''s';'it'\''s' && sh -c ''\''it'\''\'\'''\''s'\'' '"$X"'' # a`
	if got != want || !slices.Equal(words, []string{"run ./my a", "${R}/b c", "run a", "run sh", "run a"}) {
		t.Errorf("got %s\nwith %q", got, words)
	}
}

func FuzzQuoting(f *testing.F) {
	for script := range printed {
		f.Add(script)
	}
	for script := range placed {
		f.Add(script[:min(len(script), 200)])
	}
	isValid := func(script string) bool {
		_, err := syntax.NewParser().Parse(strings.NewReader(script), "")
		return err == nil
	}
	f.Fuzz(func(t *testing.T, script string) {
		Places(script, offsetsOf(script, "@"))
		if same := ReplaceWords(script, func(word Word) string { return word.Source }); same != script {
			t.Fatalf("no word changed, and the script became %q", same)
		}
		quoted := QuoteVariables(script, []string{"R"})
		if !strings.Contains(script, "R") && quoted != script {
			t.Fatalf("without the variable, the script became %q", quoted)
		}
		if isPlain := !strings.ContainsAny(script, "\x00\r"); isPlain && isValid(script) && !isValid(quoted) {
			t.Fatalf("a valid script became %q", quoted)
		}
	})
}
