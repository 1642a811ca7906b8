package mark

import (
	"regexp"
	"slices"
)

var setting = regexp.MustCompile(`\x00\x06setting(?:-[a-z]+)?=([^\x07]*)\x07`)

// settingInWords is what a reader sees in place of a setting's mark.
const settingInWords = "<setting $1>"

// Setting is the value of the setting that has this variable.
func Setting(variable string) string { return named + "setting=" + variable + nameEnd }

// SettingsIn lists the variables of the settings that text places.
func SettingsIn(text string) (variables []string) {
	for _, found := range setting.FindAllStringSubmatch(text, -1) {
		variables = append(variables, found[1])
	}
	slices.Sort(variables)
	return slices.Compact(variables)
}
