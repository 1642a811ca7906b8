package adapt

import (
	"fmt"
	"strings"
	"testing"
)

func BenchmarkRun(b *testing.B) {
	paragraph := strings.Repeat("Read the code before you change it, and write down in `notes/plan.md` what the tests show. ", 8) +
		"Then use the Task tool on /kit:tidy, as in step 7 of the guide.\n\n"
	for _, c := range []struct {
		name                      string
		rules, skills, paragraphs int
	}{{"base", 200, 100, 12}, {"rules", 2000, 100, 12}, {"documents", 200, 1000, 12}, {"size", 200, 100, 120}} {
		p := port{upstream: files{}, spec: "adapt:\n  rules:\n" +
			repeat(c.rules/2, "    - {id: f%[1]d, find: step %[1]d of the guide, replace: that step}\n") +
			repeat(c.rules/2, "    - {id: r%[1]d, regex: 'rule %[1]d \\w+', replace: that rule}\n")}
		for i := range c.skills {
			name := fmt.Sprintf("skill-%d", i)
			p.upstream["skills/"+name+"/SKILL.md"] = skillText(name, strings.Repeat(paragraph, c.paragraphs))
		}
		b.Run(c.name, func(b *testing.B) {
			in := p.input(b)
			for b.Loop() {
				if _, problems := Run(in); problems.Failed() {
					b.Fatal(problems)
				}
			}
		})
	}
}
