package dialect

import (
	"fmt"
	"strings"

	"dshgen/generator/internal/frontmatter"
)

// readRule follows Cursor: a rule is always on, offered by its description or its files, or asked for by name.
func (g *reading) readRule() {
	d := &g.document
	if g.flag("alwaysApply", false, false) {
		d.Kind = Instruction
		return
	}
	d.Kind, d.UserInvocable, d.ModelInvocable = Skill, true, g.fields.Text("description") != ""
	g.readFiles("globs")
}

// readFiles makes a rule that names files a skill, which comes by itself once the model has used such a file. The model
// is also offered it, since it may start by writing a new one.
func (g *reading) readFiles(key string) {
	d := &g.document
	field, _ := g.take(key)
	if d.Files = globsIn(field); d.Files == nil {
		return
	}
	d.Kind, d.ModelInvocable, d.UserInvocable = Skill, true, true
	d.Description = fmt.Sprintf("%s. Load it before working on files that match %s.", strings.TrimSuffix(d.Description, "."), strings.Join(d.Files, ", "))
	d.Invocation.NoShell = true
}

// globsIn splits a list, or a string, at the commas outside braces.
func globsIn(field frontmatter.Field) (globs []string) {
	text := field.Text
	// [*.ts, *.tsx] is no valid YAML, so it arrives as a string.
	if field.Items == nil && strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") {
		text = text[1 : len(text)-1]
	}
	depth := 0
	separates := func(r rune) bool {
		switch r {
		case '{':
			depth++
		case '}':
			depth = max(depth-1, 0)
		}
		return r == '\n' || depth == 0 && (r == ',' || r == '，')
	}
	for piece := range strings.FieldsFuncSeq(text, separates) {
		if glob := strings.Trim(strings.TrimPrefix(strings.TrimSpace(piece), "- "), `"' `); glob != "" {
			globs = append(globs, glob)
		}
	}
	return globs
}
