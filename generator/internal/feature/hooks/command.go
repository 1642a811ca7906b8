package hooks

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"strings"

	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/sourcehost"
)

var (
	relativeWord = regexp.MustCompile(`(^|\s)("?)((?:\./)?[\w.-]+(?:/[\w.@-]+)*)`)
	plainShebang = regexp.MustCompile(`^#! ?([\w/ .-]+)\r?\n`)
)

// setCommand makes upstream's command work from the installed payload, and checks that its script ships.
func setCommand(in *feature.Input, hook *hookData) error {
	if strings.Contains(hook.Label, "${user_config.") {
		return errors.New("it needs a user_config value, which DSH does not ask for")
	}
	variables := in.Inventory.Host().Variables
	for _, host := range sourcehost.All() { // One hooks file may serve several hosts.
		hook.Command = host.Variables.WithSlashes(hook.Command)
	}
	if hook.Args == nil && hook.form.RelativePaths {
		hook.Command = anchored(in, hook.Command)
	}
	if missing := in.MissingScript(append([]string{hook.Command}, hook.Args...), variables.Root); missing != "" {
		return fmt.Errorf("its script %s is not in the payload", missing)
	}
	if hook.Args == nil {
		hook.Command = interpreterFor(in, hook.Command) + quoteVariables(hook.Command, variables.Paths())
	}
	return nil
}

// anchored puts the root before the paths that the host would read from the plugin's folder.
func anchored(in *feature.Input, command string) string {
	return relativeWord.ReplaceAllStringFunc(command, func(match string) string {
		parts := relativeWord.FindStringSubmatch(match)
		word := parts[3]
		_, ships := in.Payload.Find(path.Clean(word))
		isScript := strings.HasPrefix(word, "./") && (feature.ScriptEnding.MatchString(word) || strings.HasPrefix(command, match))
		if !isScript && (!ships || !strings.Contains(word, "/")) {
			return match
		}
		return parts[1] + parts[2] + "${" + in.Inventory.Host().Variables.Root[0] + "}/" + path.Clean(word)
	})
}

// interpreterFor gives the #! line of a script that the command starts and that has lost its executable bit.
func interpreterFor(in *feature.Input, command string) string {
	at := feature.PayloadReference(in.Inventory.Host().Variables.Root).FindStringSubmatchIndex(command)
	if at == nil || at[0] > 1 {
		return ""
	}
	file, ok := in.Payload.Find(path.Clean(command[at[2]:at[3]]))
	if !ok || file.Executable {
		return ""
	}
	content, _ := file.Read() // The payload stage reports a file that cannot be read.
	if line := plainShebang.FindSubmatch(content); line != nil {
		return string(line[1]) + " "
	}
	return ""
}

// quoteVariables puts each of these variables in double quotes, so that a space in a path does not split it.
// Upstream's hosts paste ${NAME} in before the shell reads the line, so it also works between single quotes.
func quoteVariables(command string, names []string) string {
	token := regexp.MustCompile(`(?s)` + feature.VariablePattern(names) + `|\\[^']|\$\(|.`)
	open := []string{""} // The quotes and parentheses that are open, innermost last.
	escaped := false     // A backslash escapes a single quote, except between single quotes.
	return token.ReplaceAllStringFunc(command, func(text string) string {
		inside := open[len(open)-1]
		quoted := inside == `"` || inside == "'"
		switch isVariable := len(text) > 1 && text[0] == '$' && text != "$("; {
		case escaped, text == `\` && inside != "'":
			escaped = !escaped
		case isVariable && inside == "'" && text[1] == '{':
			return `'"` + text + `"'`
		case isVariable && !quoted:
			return `"` + text + `"`
		case quoted && text == inside, inside == "(" && text == ")":
			open = open[:len(open)-1]
		case text == "$(" && inside != "'", text == "(" && !quoted:
			open = append(open, "(")
		case !quoted && (text == `"` || text == "'"):
			open = append(open, text)
		}
		return text
	})
}
