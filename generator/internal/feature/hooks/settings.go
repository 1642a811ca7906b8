package hooks

import (
	"fmt"
	"regexp"
	"strings"

	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/shell"
)

// placeSettings makes a command take each setting that it names from its variable, so that no value is read as code.
func placeSettings(in *feature.Input, hook *hookData) error {
	var variables []string
	place := func(text string) string {
		for _, setting := range in.Inventory.Settings {
			if strings.Contains(text, setting.Reference) {
				text = strings.ReplaceAll(text, setting.Reference, "${"+setting.Export+"}")
				variables = append(variables, setting.Export)
			}
		}
		return text
	}
	hook.Command = place(hook.Command)
	if hook.Args == nil {
		hook.Command = shell.QuoteVariables(hook.Command, variables)
	}
	for i, arg := range hook.Args {
		hook.Args[i] = place(arg)
	}
	if left := undeclaredSetting.FindString(hook.Command + strings.Join(hook.Args, " ")); left != "" {
		return fmt.Errorf("it needs %s, which the manifest does not declare", left)
	}
	return nil
}

var undeclaredSetting = regexp.MustCompile(`\$\{user_config\.[^{}]*\}`)
