package adapt

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"dshgen/generator/internal/markdown"
)

// withoutUnusedScripts drops the built-in findings in shell scripts that nothing in the plugin names, such as those with
// which its author makes a release. Other languages are left alone, as they load files without naming them.
func (a *adapter) withoutUnusedScripts(findings []finding) []finding {
	if a.Spec.Scripts.On || a.Spec.Host != nil {
		return findings // The port itself may run any script.
	}
	callers := sync.OnceValue(a.possibleCallers)
	return slices.DeleteFunc(findings, func(found finding) bool {
		top, _, _ := strings.Cut(found.file, "/")
		if !found.inScript || found.own || path.Ext(found.file) != ".sh" || slices.Contains([]string{"skills", "hooks", "bin"}, top) {
			return false
		}
		name := strings.TrimSuffix(path.Base(found.file), ".sh")
		for file, text := range callers() {
			if file != found.file && strings.Contains(text, name) {
				return false
			}
		}
		return true
	})
}

// possibleCallers gives the texts that could lead to a script, by their files.
func (a *adapter) possibleCallers() map[string]string {
	var commands strings.Builder
	for _, hook := range a.Inventory.Hooks {
		fmt.Fprintf(&commands, "%s %s\n", hook.Command, hook.Options["args"])
	}
	for _, server := range a.Inventory.Servers {
		fmt.Fprintln(&commands, server.Command, server.Args)
	}
	texts := map[string]string{"": commands.String()}
	for _, document := range a.Inventory.Documents {
		texts[document.Path] = document.Body
	}
	for _, file := range a.Payload {
		// The pages at the top and under docs are for people.
		isPage := markdown.IsFile(file.Path) && strings.Contains(file.Path, "/") && !strings.HasPrefix(file.Path, "docs/")
		if isScript(file) || isPage && !neverRun.MatchString(file.Path) {
			texts[file.Path], _, _ = a.readText(file) // What is not text names nothing.
		}
	}
	return texts
}
