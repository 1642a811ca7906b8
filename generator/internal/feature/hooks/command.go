package hooks

import (
	"fmt"
	"path"
	"regexp"
	"strings"

	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/shell"
	"dshgen/generator/internal/sourcehost"
)

var (
	relativePath = regexp.MustCompile(`^\./[^$*?\x00` + "`]+$")
	plainShebang = regexp.MustCompile(`^#! ?([\w/ .-]+)\r?\n`)
)

// setCommand makes upstream's command work from the installed payload, and checks that its script ships.
func setCommand(in *feature.Input, hook *hookData) error {
	variables := in.Inventory.Host().Variables
	for _, host := range sourcehost.All() { // One hooks file may serve several source hosts.
		hook.Command = host.Variables.WithSlashes(hook.Command)
	}
	hook.Owner.anchor(in, hook)
	words := append([]string{hook.Command}, hook.Args...)
	if hook.Args == nil {
		hook.Command = shell.QuoteVariables(hook.Command, variables.Paths())
		if hook.form.RelativePaths {
			hook.Command = shell.ReplaceWords(hook.Command, func(word shell.Word) string { return anchored(in, word) })
		}
		words = nil
		hook.Command = shell.ReplaceWords(hook.Command, func(word shell.Word) string {
			word.Text = hook.Owner.fromRoot(in, word.Text)
			words = append(words, word.Text)
			return interpreterFor(in, word) + word.Source
		})
	}
	if missing := in.MissingScript(words, variables.Root); missing != "" {
		return fmt.Errorf("its script %s is not in the payload", missing)
	}
	return nil
}

// anchored prefixes the root variable to a relative path that the source host would resolve from the plugin's folder.
func anchored(in *feature.Input, word shell.Word) string {
	name := path.Clean(word.Text)
	_, ships := in.Payload.Find(name)
	isScript := relativePath.MatchString(word.Text) && (word.IsProgram || feature.ScriptEnding.MatchString(name))
	if !isScript && (!ships || !strings.Contains(word.Text, "/")) {
		return word.Source
	}
	return `"${` + in.Inventory.Host().Variables.Root[0] + `}"/` + shell.Quote(name)
}

// interpreterFor gives the #! line of a script that the command starts and that has lost its executable bit.
func interpreterFor(in *feature.Input, word shell.Word) string {
	for _, root := range in.Inventory.Host().Variables.Root {
		name, isOurs := strings.CutPrefix(word.Text, "${"+root+"}/")
		if file, ships := in.Payload.Find(path.Clean(name)); word.IsProgram && isOurs && ships && !file.Executable {
			content, _ := file.Read() // The payload stage reports a file that cannot be read.
			if line := plainShebang.FindSubmatch(content); line != nil {
				return string(line[1]) + " "
			}
		}
	}
	return ""
}
