package config

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/render"
	"dshgen/generator/internal/spec"
)

func settingsSection(in *feature.Input, fields []feature.Field) feature.Section {
	rows := make([][]string, len(fields))
	for i, field := range fields {
		rows[i] = []string{
			render.Cell(field.Name), typeCell(&field), render.Cell(literal(field.Default)), changeCell(&field),
			render.Text(cmp.Or(field.Description.En, field.Label.En)),
		}
	}
	paragraphs := []string{render.Table([]string{"Setting", "Type", "Default", "Changes", "What it does"}, rows)}
	if plain := slices.DeleteFunc(slices.Clone(fields), isSecret); len(plain) > 0 {
		paragraphs = append(paragraphs,
			"Give settings in the profile's `cordis.patch.yml` (for the web profile, in `~/.dsh/profiles/web/`), then restart DSH:",
			fmt.Sprintf("```yaml\n- id: %s\n  config:\n    %s: %s\n```", literal(in.Spec.Package.Name), plain[0].Name, literal(plain[0].Default)))
		if hasCard(in, fields) {
			paragraphs = append(paragraphs, "They are also on the plugin's card, in DSH's Plugins page. "+
				"What you save there is kept across restarts, and a live setting applies at once.")
		}
	}
	if slices.ContainsFunc(fields, isSecret) {
		paragraphs = append(paragraphs, "A secret never goes in the patch. Save it on the plugin's card, in DSH's Plugins page, "+
			"which keeps it in DSH's credential store. The headless profile of DSH 0.2.1 and later does not read that store: "+
			"use a variable there, or add `- {id: credentials, disabled: false}` to its patch.")
	}
	if rows := variableRows(in, fields); len(rows) > 0 {
		paragraphs = append(paragraphs, "While you give a setting no value, it is taken from DSH's environment:",
			render.Table([]string{"Setting", "Variable"}, rows))
	}
	return feature.Section{Title: "Settings", Body: strings.Join(paragraphs, "\n\n")}
}

func variableRows(in *feature.Input, fields []feature.Field) (rows [][]string) {
	for _, field := range fields {
		var variables []string
		if isSecret(field) {
			variables = append(variables, render.Cell(storedName(in, field)))
		}
		if hasVariable(field) {
			variables = append(variables, render.Cell(field.Variable))
		}
		if variables != nil {
			rows = append(rows, []string{render.Cell(field.Name), strings.Join(variables, " or ")})
		}
	}
	return rows
}

func typeCell(f *feature.Field) string {
	switch {
	case f.Type == spec.EnumField:
		choices := make([]string, len(f.Values))
		for i, value := range f.Values {
			choices[i] = render.Cell(value)
		}
		return strings.Join(choices, ", ")
	case bounds(f) != "":
		return f.Type + ", " + bounds(f)
	default:
		return f.Type
	}
}

func changeCell(f *feature.Field) string {
	switch {
	case f.Command != "":
		return "live; " + render.Cell("/"+f.Command+" on|off|status")
	case f.Restarts != nil:
		return "live; the plugin's servers restart"
	case f.Live:
		return "live"
	default:
		return "on restart"
	}
}

// literal writes a value as JSON, which YAML reads too.
func literal(value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return "" // Only a default that has been refused fails to encode.
	}
	return strings.TrimSpace(text.String())
}
