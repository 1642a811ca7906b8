//go:build unix

package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// capped allows 400 MB of data, thread stacks included, and 10 s of CPU, which a busy machine does not use up.
const capped = "export GOMAXPROCS=2; ulimit -t 10; [ $(uname) != Linux ] || ulimit -d 400000"

func withSpec(more string) func(workspace) {
	return func(w workspace) { w.write("port.yaml", kitSpec+more) }
}

func withTemplate(text string) func(workspace) {
	return withSpec(fmt.Sprintf("announce: {text: %q}\n", text))
}

func withSparseFile(name string, size int64) func(workspace) {
	return func(w workspace) {
		w.write(name, kitSkill)
		w.check(os.Truncate(w.path(name), size))
	}
}

// laughs returns a "billion laughs" attack: YAML keys whose aliases expand to a billion values.
func laughs() string {
	var text strings.Builder
	text.WriteString("a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n")
	for i := 1; i < 9; i++ {
		fmt.Fprintf(&text, "a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
	}
	return text.String()
}

// linkFiles makes 125,000 files out of 50, by two levels of links to folders.
func linkFiles(w workspace) {
	for i := range 50 {
		w.write(fmt.Sprintf("plugin/c/%d", i), "")
		for dir, target := range map[string]string{"a": "../b", "b": "../c"} {
			w.check(os.MkdirAll(w.path("plugin/"+dir), 0o755))
			w.check(os.Symlink(target, w.path(fmt.Sprintf("plugin/%s/%d", dir, i))))
		}
	}
}

func TestInputPastALimitIsRefusedCheaply(t *testing.T) {
	for name, test := range map[string]struct {
		code    string
		prepare func(workspace)
	}{
		"spec size":         {"limit-spec", withSparseFile("port.yaml", 4<<30)},
		"flow nesting":      {"limit-nesting", withSpec("requires: " + strings.Repeat("[", 100_000))},
		"brackets":          {"limit-spec", withSpec("requires: " + strings.Repeat("[", 1_000_000))},
		"block nesting":     {"limit-nesting", withSpec("requires:\n" + strings.Repeat("- ", 100_000) + "x\n")},
		"aliases":           {"limit-aliases", withSpec(laughs())},
		"document size":     {"limit-document", withSparseFile("plugin/skills/draft/SKILL.md", 100<<20)},
		"file count":        {"limit-files", linkFiles},
		"payload size":      {"limit-payload", withSparseFile("plugin/model.bin", 50<<30)},
		"template output":   {"limit-template", withTemplate("{{range 100000000}}0123456789{{end}}")},
		"template repeat":   {"limit-template", withTemplate(`{{repeat 2000000000 "ab"}}`)},
		"template list":     {"limit-template", withTemplate(`{{until 2000000000 | len}}`)},
		"template doubling": {"limit-template", withTemplate(`{{$a := "ab"}}{{range 60}}{{$a = print $a $a}}{{end}}`)},
		"template loop":     {"limit-template", withTemplate(`{{range 1000000000000}}{{end}}`)},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorkspace(t)
			test.prepare(w)
			output := w.gen(1, capped, "build")
			if !strings.Contains(output, "["+test.code+"]") || len(output) > 2000 {
				t.Errorf("want a short %s, got %d bytes:\n%.2000s", test.code, len(output), output)
			}
			if _, err := os.Stat(w.path("out")); err == nil {
				t.Error("something was written")
			}
		})
	}
}

// An upstream's frontmatter is read leniently, so the build may pass; it must not expand the aliases.
func TestFrontmatterCannotExhaustMemory(t *testing.T) {
	for _, keys := range []string{laughs(), "deep: " + strings.Repeat("[", 1_000_000) + "\n"} {
		w := newWorkspace(t)
		w.write("plugin/skills/draft/SKILL.md", strings.Replace(kitSkill, "name:", keys+"name:", 1))
		command, output := w.command(capped, "build")
		if err := command.Run(); err != nil && command.ProcessState.ExitCode() != 1 {
			t.Errorf("%v:\n%.500s", err, output)
		}
	}
}

func TestManyBrokenLinksOnOneLineAreCheap(t *testing.T) {
	const links = 30_000
	var line strings.Builder
	for i := range links {
		fmt.Fprintf(&line, "[é](gone/%05d.md) ", i)
	}
	w := newWorkspace(t)
	w.write("plugin/skills/draft/SKILL.md", kitSkill+line.String())
	lastColumn := (links-1)*len("[e](gone/00000.md) ") + len("[e](g")
	if output := w.gen(1, capped, "check"); !strings.Contains(output, fmt.Sprintf("SKILL.md:6:%d: warning[lint-reference]", lastColumn)) {
		t.Errorf("the last link is not reported at column %d:\n%s", lastColumn, output[max(len(output)-500, 0):])
	}
	if output := w.gen(1, capped, "check", "--json"); len(output) > 100*line.Len() {
		t.Errorf("a line of %d bytes gave %d", line.Len(), len(output))
	}
}
