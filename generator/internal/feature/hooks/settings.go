package hooks

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/shell"
)

var settingReference = regexp.MustCompile(`\$\{user_config\.[^{}]*\}`)

// placeSettings makes a hook take each setting that it names from its variable, so that no value is read as code.
func placeSettings(in *feature.Input, hook *hookData) error {
	var variables, texts []string
	place := func(text string) string {
		for _, setting := range in.Inventory.Settings {
			if strings.Contains(text, setting.Reference) {
				text = strings.ReplaceAll(text, setting.Reference, "${"+setting.Export+"}")
				variables = append(variables, setting.Export)
			}
		}
		texts = append(texts, text)
		return text
	}
	placeAll := func(values map[string]string) {
		for _, name := range slices.Sorted(maps.Keys(values)) {
			values[name] = place(values[name])
		}
	}
	switch {
	case hook.Request != nil:
		placeAll(hook.Request.Headers)
		hook.Request.Variables = append(hook.Request.Variables, variables...)
		texts = append(texts, hook.Request.URL)
	case hook.Question != nil:
		texts = append(texts, hook.Question.Prompt)
	case hook.Args == nil:
		hook.Command = place(hook.Command)
		hook.Command = shell.QuoteVariables(hook.Command, variables)
	default:
		hook.Command = place(hook.Command)
		for i, arg := range hook.Args {
			hook.Args[i] = place(arg)
		}
	}
	placeAll(hook.Env)
	if left := settingReference.FindString(strings.Join(texts, " ")); left != "" {
		return fmt.Errorf("it needs %s, and only a setting that the manifest declares is filled in, in a command or a header", left)
	}
	return nil
}
