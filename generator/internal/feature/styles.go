package feature

import (
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/render"
	"dshgen/generator/internal/spec"
)

const (
	styleField = "outputStyle"
	noStyle    = "none"
	// styleOrder is after all of DSH's own sections, as a style ends the prompt in the source host.
	styleOrder = 100_000
)

type stylesData struct {
	Section string      `json:"section"`
	Order   int         `json:"order"`
	Field   string      `json:"field"`
	Styles  []styleData `json:"styles"`
}

type styleData struct {
	// Choice is the setting's value that picks it.
	Choice string `json:"choice"`
	File   string `json:"file"`
}

// Styles adds a setting that picks one of upstream's output styles, and the prompt section that holds it.
func Styles(in *Input) (Part, diag.List) {
	part := Part{Name: "styles"}
	data := stylesData{Section: in.Spec.Package.Name + ":output_style", Order: styleOrder, Field: styleField}
	choices, usual := []string{noStyle}, noStyle
	var rows [][]string
	for _, d := range in.Documents(dialect.Instruction) {
		if !d.Style {
			continue
		}
		choice := d.Upstream[0]
		if slices.Contains(choices, choice) {
			choice = d.Path
		}
		if choices = append(choices, choice); d.Forced && usual == noStyle {
			usual = choice
			part.Promises.Sections = []promise.Section{{Name: data.Section, Text: strings.TrimSpace(d.Text)}}
		} else {
			part.Promises.Untried = append(part.Promises.Untried, promise.Untried{Check: "prompt", Name: "the style " + choice, Reason: "it is off by default"})
		}
		data.Styles = append(data.Styles, styleData{Choice: choice, File: d.File})
		part.Files = append(part.Files, filesOf(d)...)
		rows = append(rows, []string{render.Text(choice), render.Text(strings.Join(strings.Fields(d.Description), " "))})
	}
	if rows == nil {
		return Part{}, nil
	}
	part.Host = &Code{Module: "host/features/styles.ts", Inject: []string{"systemPrompt"}, Data: data}
	part.Config = spec.Map[spec.ConfigField]{{Key: styleField, Value: spec.ConfigField{
		Type: spec.EnumField, Values: choices, Default: usual, Live: true,
		Label:       spec.Localized{En: "Output style", Zh: "输出风格"},
		Description: spec.Localized{En: "How the model writes its replies. Subagents are not affected.", Zh: "模型撰写回复的方式。不影响子智能体。"},
	}}}
	part.Readme = []Section{{Title: "Output styles", Body: "The setting `" + styleField + "` picks one.\n\n" + render.Table([]string{"Style", "Description"}, rows)}}
	return part, nil
}
