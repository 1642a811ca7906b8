package feature

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/fileset"
)

// pathVariables name folders to upstream's hooks and servers.
type pathVariables struct {
	Root      []string `json:"rootVariables"`
	Data      []string `json:"dataVariables"`
	Workspace []string `json:"workspaceVariables"`
}

// pathVariables gives only those of the plugin's own host, as scripts tell hosts apart by them.
func (in *Input) pathVariables() pathVariables {
	v := pathVariables{Root: []string{"CLAUDE_PLUGIN_ROOT"}, Data: []string{"CLAUDE_PLUGIN_DATA"}, Workspace: []string{"CLAUDE_PROJECT_DIR"}}
	switch in.Inventory.Dialect {
	case dialect.Cursor:
		v.Root, v.Workspace = append(v.Root, "CURSOR_PLUGIN_ROOT"), append(v.Workspace, "CURSOR_PROJECT_DIR", "workspaceFolder")
	case dialect.Codex:
		v.Root, v.Data = append(v.Root, "PLUGIN_ROOT", "CODEX_PLUGIN_ROOT"), append(v.Data, "PLUGIN_DATA")
	case dialect.Gemini:
		v.Root, v.Workspace = append(v.Root, "extensionPath"), append(v.Workspace, "GEMINI_PROJECT_DIR", "GEMINI_CWD", "workspacePath")
	}
	return v
}

func (v pathVariables) all() []string { return slices.Concat(v.Root, v.Data, v.Workspace) }

// variablePattern matches $NAME, ${NAME} and ${NAME:-default}.
func variablePattern(names []string) string {
	choice := "(?:" + strings.Join(names, "|") + ")"
	return `\$(?:\{` + choice + `(?::?-[^{}]*)?\}|` + choice + `\b)`
}

var (
	geminiSeparator = regexp.MustCompile(`\$\{(?:/|pathSeparator)\}`)
	relativeWord    = regexp.MustCompile(`(^|\s)("?)((?:\./)?[\w.-]+(?:/[\w.@-]+)*)`)
	scriptEnding    = regexp.MustCompile(`\.(?:[cm]?[jt]s|py|rb|sh|bash|cmd)$`)
	plainShebang    = regexp.MustCompile(`^#! ?([\w/ .-]+)\r?\n`)
)

// setCommand makes upstream's command work from the installed payload, and checks that its script ships.
func (in *Input) setCommand(hook *hookData) error {
	if strings.Contains(hook.Label, "${user_config.") {
		return errors.New("it needs a user_config value, which DSH does not ask for")
	}
	variables := in.pathVariables()
	hook.Command = geminiSeparator.ReplaceAllString(hook.Command, "/")
	if hook.Args == nil && (hook.Form == dialect.Cursor || in.Inventory.Dialect == dialect.Codex) {
		hook.Command = in.anchored(hook.Command)
	}
	if missing := in.missingScript(append([]string{hook.Command}, hook.Args...), variables.Root); missing != "" {
		return fmt.Errorf("its script %s is not in the payload", missing)
	}
	if hook.Args == nil {
		hook.Command = in.interpreterFor(hook.Command) + quoteVariables(hook.Command, variables.all())
	}
	return nil
}

// anchored puts the root before the paths that Cursor and Codex read from the plugin's folder.
func (in *Input) anchored(command string) string {
	return relativeWord.ReplaceAllStringFunc(command, func(match string) string {
		parts := relativeWord.FindStringSubmatch(match)
		word := parts[3]
		_, ships := in.Payload.Find(path.Clean(word))
		isScript := strings.HasPrefix(word, "./") && (scriptEnding.MatchString(word) || strings.HasPrefix(command, match))
		if !isScript && (!ships || !strings.Contains(word, "/")) {
			return match
		}
		return parts[1] + parts[2] + "${CLAUDE_PLUGIN_ROOT}/" + path.Clean(word)
	})
}

func payloadReference(roots []string) *regexp.Regexp {
	return regexp.MustCompile(variablePattern(roots) + `["']?/([^\s"';&|<>()]+)`)
}

// missingScript gives the first program or script that the words name in the payload and that does not ship.
// Other paths may be ones that the script makes.
func (in *Input) missingScript(words, roots []string) string {
	line := strings.Join(words, " ")
	for _, at := range payloadReference(roots).FindAllStringSubmatchIndex(line, -1) {
		name, leads := path.Clean(line[at[2]:at[3]]), at[0] <= 1
		if strings.ContainsAny(name, "$*?`\\") || !leads && !scriptEnding.MatchString(name) {
			continue
		}
		// A name with a space in it has been cut short.
		if !slices.ContainsFunc(in.Payload, func(file fileset.File) bool { return file.Path == name || strings.HasPrefix(file.Path, name+" ") }) {
			return name
		}
	}
	return ""
}

// interpreterFor gives the #! line of a script that the command starts and that has lost its executable bit.
func (in *Input) interpreterFor(command string) string {
	at := payloadReference(in.pathVariables().Root).FindStringSubmatchIndex(command)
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
	token := regexp.MustCompile(`(?s)` + variablePattern(names) + `|\\[^']|\$\(|.`)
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
