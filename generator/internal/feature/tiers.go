package feature

import (
	"maps"
	"slices"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/parallel"
	"dshgen/generator/internal/spec"
)

var tiers = []struct {
	tier                             dialect.Tier
	setting, label, labelZh, example string
}{
	{dialect.Fast, "agentModelFast", "Fast model for agents", "子智能体的快速模型", "Haiku"},
	{dialect.Standard, "agentModelStandard", "Standard model for agents", "子智能体的标准模型", "Sonnet"},
	{dialect.Strong, "agentModelStrong", "Strong model for agents", "子智能体的高能力模型", "Opus"},
}

// tierSettings gives the setting of each tier, by the tier's name, and their fields.
func tierSettings() (settings map[string]string, fields spec.Map[spec.ConfigField]) {
	settings = map[string]string{}
	for _, t := range tiers {
		settings[string(t.tier)] = t.setting
		fields = append(fields, spec.Map[spec.ConfigField]{{Key: t.setting, Value: spec.ConfigField{
			Type: "string", Default: "", Live: true, Label: spec.Localized{En: t.label, Zh: t.labelZh},
			Description: spec.Localized{
				En: "Runs the subagents for which the plugin asks for a model like " + t.example + ". Write a model's id, or provider/model. Empty keeps the session's model.",
				Zh: "插件要求 " + t.example + " 一级的模型时，子智能体使用此模型。填写模型 ID 或 provider/model。留空则使用会话的模型。",
			},
		}}}...)
	}
	return settings, fields
}

// choosesModels reports whether any text tells the model to pick a model for a subagent.
func (in *Input) choosesModels() bool {
	texts := slices.Collect(maps.Values(in.Adapted.Files))
	for _, d := range in.Adapted.Documents {
		texts = append(texts, d.Text, d.Body)
	}
	return slices.Contains(parallel.Map(texts, dialect.ChoosesModel), true)
}
