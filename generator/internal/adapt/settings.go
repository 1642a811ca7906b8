package adapt

import (
	"fmt"
	"strings"

	"dshgen/generator/internal/adapt/mark"
	"dshgen/generator/internal/adapt/rewrite"
	"dshgen/generator/internal/adapt/ruleset"
	"dshgen/generator/internal/spec"
)

// claimSettings has the runtime fill in each of upstream's settings that a document names, unless a rule has claimed it.
// A secret stays as it is written, for lint to find.
func (a *adapter) claimSettings(source original, editor *rewrite.Editor) {
	if source.Kind == ruleset.File {
		return
	}
	for _, setting := range a.Inventory.Settings {
		declared, isDeclared := a.Spec.Config.Get(setting.Key)
		if setting.Sensitive || declared.Type == spec.SecretField || !isDeclared && setting.Field.Type == spec.SecretField {
			continue
		}
		end := 0
		pieces := strings.Split(source.text, setting.Reference)
		for _, before := range pieces[:len(pieces)-1] {
			start := end + len(before)
			end = start + len(setting.Reference)
			editor.Claim(rewrite.Edit{Start: start, End: end, Text: mark.Setting(setting.Field.Variable), By: "settings"})
		}
	}
}

// notesOnSettings gives the values of the settings in a text that the model reads from disk.
func notesOnSettings(text string) (notes []string) {
	for _, variable := range mark.SettingsIn(text) {
		notes = append(notes, fmt.Sprintf("`%s` stands for `%s`.", mark.ForPeople(mark.Setting(variable)), mark.Setting(variable)))
	}
	return notes
}
