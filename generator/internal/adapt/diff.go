package adapt

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/adapt/rewrite"
	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/visible"
)

const diffContext = 1

// change is one range of an upstream file with its adapted text, before long documents are split.
type change struct {
	before     original
	after      string
	edits      []rewrite.Edit
	hasPrelude bool
}

// Diff shows upstream against adapted text, for one upstream file, or for all when file is "".
// It is in unified form, and each hunk is headed by the rules that made it. Characters that could hide text are spelled out.
func (r *Result) Diff(file string) string {
	changes := slices.Clone(r.changes)
	slices.SortStableFunc(changes, func(a, b change) int { return strings.Compare(a.before.Path, b.before.Path) })
	var out strings.Builder
	headed := ""
	for _, c := range changes {
		if file != "" && c.before.Path != file || c.before.text == c.after {
			continue
		}
		if headed != c.before.Path {
			headed = c.before.Path
			fmt.Fprintf(&out, "--- upstream/%s\n+++ adapted/%s\n", visible.Line(headed), visible.Line(headed))
		}
		c.writeHunks(&out)
	}
	return visible.Text(out.String())
}

func (c change) writeHunks(out *strings.Builder) {
	before, after := c.before.text, mark.ForPeople(c.after)
	// The edits come from the same two texts, so they cannot be inconsistent.
	unified, _ := udiff.ToUnifiedDiff("", "", before, udiff.Lines(before, after), diffContext)
	lines := diag.NewLines("", before)
	edits, shift := c.edits, c.before.line-1
	for i, hunk := range unified.Hunks {
		var body strings.Builder
		counts := map[udiff.OpKind]int{}
		for _, line := range hunk.Lines {
			counts[line.Kind]++
			sign := map[udiff.OpKind]string{udiff.Delete: "-", udiff.Insert: "+", udiff.Equal: " "}[line.Kind]
			body.WriteString(sign + strings.TrimSuffix(line.Content, "\n") + "\n")
		}
		removed, added := counts[udiff.Delete]+counts[udiff.Equal], counts[udiff.Insert]+counts[udiff.Equal]
		for len(edits) > 0 && lines.Offset(edits[0].End).Line < hunk.FromLine {
			edits = edits[1:]
		}
		causes := c.causes(i == 0, edits, func(edit rewrite.Edit) bool { return lines.Offset(edit.Start).Line < hunk.FromLine+removed })
		fmt.Fprintf(out, "@@ -%d,%d +%d,%d @@ %s\n%s", hunk.FromLine+shift, removed, hunk.ToLine+shift, added, causes, &body)
	}
}

// causes names the rules behind the edits, at the start of the list, that fall in a hunk.
func (c change) causes(isFirst bool, edits []rewrite.Edit, inHunk func(rewrite.Edit) bool) string {
	var causes []string
	if c.before.Description {
		causes = append(causes, "description")
	}
	if isFirst && c.hasPrelude {
		causes = append(causes, "prelude")
	}
	for ; len(edits) > 0 && inHunk(edits[0]); edits = edits[1:] {
		if !slices.Contains(causes, edits[0].By) {
			causes = append(causes, edits[0].By)
		}
	}
	if causes == nil {
		return "long line"
	}
	return strings.Join(causes, ", ")
}
