package setup

import (
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/fileset"
	"dshgen/generator/internal/privacy"
	"dshgen/generator/internal/secret"
	"dshgen/generator/internal/shell"
	"dshgen/generator/internal/source"
)

// takeHooks joins the hooks of all settings in one file, as a plugin has them.
func (g *gathering) takeHooks() {
	events, cleaner := table{}, &hookCleaner{gathering: g, credentials: secret.Variables{Owner: g.item.Name}}
	for _, file := range g.read(g.places().Hooks) {
		declared, left := g.item.Disabled.enabledHooks(file.name, asTable(file.get("hooks")))
		if left > 0 {
			g.leaveOut(Identity{}, "a hook in "+withTilde(file.name), "it is disabled")
		}
		if len(declared) > 0 && g.item.Disabled.AllHooks() {
			g.leaveOut(Identity{}, "the hooks in "+withTilde(file.name), "it is disabled")
			continue
		}
		for _, event := range declared.keys() {
			if groups := cleaner.cleanHooks(file.name, asList(declared[event])); len(groups) > 0 {
				events[event] = append(asList(events[event]), groups...)
			}
		}
	}
	if len(events) > 0 {
		g.addJSON(g.host.Layout.Hooks[0], table{"hooks": events})
	}
}

// hookCleaner makes a place's hooks fit to leave it.
type hookCleaner struct {
	*gathering
	credentials secret.Variables
}

// cleanHooks copies a list of handlers, or of groups of them, without those whose script is gone.
func (g *hookCleaner) cleanHooks(file string, items []any) (kept []any) {
	for _, item := range items {
		hook := maps.Clone(asTable(item))
		if hook == nil {
			continue
		}
		if handlers, isGroup := hook["hooks"]; isGroup {
			handlers := g.cleanHooks(file, asList(handlers))
			if hook["hooks"] = handlers; len(handlers) == 0 {
				continue
			}
		} else if !g.cleanHandler(file, hook) {
			continue
		}
		kept = append(kept, map[string]any(hook))
	}
	return kept
}

// cleanHandler reports false if the hook's script is gone.
func (g *hookCleaner) cleanHandler(file string, hook table) bool {
	// Only a lone command is sure to need its script: a longer line may test for it first.
	gone, seen, isLone := "", 0, !strings.ContainsAny(hook.text("command"), ";&|>\n")
	anchor := func(word string) string {
		if seen++; isLone && seen <= 2 && g.isMissingScript(word) {
			gone = word
		}
		return g.anchor(word)
	}
	if args, isExec := hook["args"]; isExec {
		words := append([]string{hook.text("command")}, asTexts(args)...)
		for i, word := range words {
			words[i] = g.withoutCredentials(secret.FlagBefore(words, i), anchor(word))
		}
		hook["command"], hook["args"] = words[0], words[1:]
	} else if command := hook.text("command"); command != "" {
		hook["command"] = shell.ReplaceWords(command, func(word shell.Word) string {
			anchored := anchor(word.Text)
			if clean := g.withoutCredentials("", anchored); clean != word.Text && !strings.Contains(word.Text, "$(") {
				return quoteAroundVariables(clean)
			}
			return word.Source
		})
		// What is left has a flag before it, or is in an assignment.
		hook["command"] = g.withoutCredentials("", hook.text("command"))
	}
	g.cleanSettings(hook)
	if gone != "" {
		g.problems.Add(diag.Warnf(diag.ImportMissing, diag.Pos{File: file}, "a hook is left out, as its script %s is gone", gone).
			WithHint("bring the script back and run gen import again, or remove the hook"))
	}
	return gone == ""
}

// cleanSettings takes the credentials out of a hook's address, headers and variables.
func (g *hookCleaner) cleanSettings(hook table) {
	clean := func(name, text string) string {
		_, found := secret.Remove(name, text, secret.VariableName)
		for _, one := range found {
			if !one.IsUnmistakable() || one.IsStub() {
				continue
			}
			name := g.variableFor(one)
			text = strings.ReplaceAll(text, one.Value, "${"+name+"}")
			// A request gets only the variables that its hook lists.
			if allowed := asTexts(hook["allowedEnvVars"]); hook["url"] != nil && !slices.Contains(allowed, name) {
				hook["allowedEnvVars"] = append(slices.Clone(asList(hook["allowedEnvVars"])), name)
			}
		}
		return text
	}
	if url := hook.text("url"); url != "" {
		hook["url"] = clean("url", url)
	}
	for _, key := range []string{"headers", "env"} {
		values := maps.Clone(asTable(hook[key]))
		for _, name := range values.keys() {
			if value, isText := values[name].(string); isText {
				values[name], hook[key] = clean(name, value), values
			}
		}
	}
}

// withoutCredentials takes the credentials out of shell code.
func (g *hookCleaner) withoutCredentials(name, text string) string {
	for _, one := range secret.CertainIn(name, text) {
		text = strings.ReplaceAll(text, one.Value, "${"+g.variableFor(one)+"}")
	}
	return text
}

// variableFor names the variable that the user must set to a credential.
func (g *hookCleaner) variableFor(credential secret.Found) string {
	name := g.credentials.For(credential)
	if g.keys = g.keys.With(g.dir, credential); !slices.Contains(g.item.Env.Pass, name) {
		g.item.Env.Pass = append(g.item.Env.Pass, name)
	}
	g.review("set " + name)
	return name
}

var (
	homeStart = regexp.MustCompile(`^(?:~|\$\{HOME\})/`)
	variable  = regexp.MustCompile(`\$\{\w+\}`)
)

// anchor makes one word of a command work from a package. The user's scripts come along. A project's stay where they
// are, so that a hook runs them as they are at that moment.
func (g *gathering) anchor(word string) string {
	workspace := "${" + g.host.Variables.Workspace[0] + "}"
	if g.project {
		if !path.IsAbs(word) && strings.Contains(word, "/") && g.host.Hooks.Forms[0].RelativePaths && exists(filepath.Join(g.parent(), word)) {
			return workspace + "/" + path.Clean(word)
		}
		return portable(g.place, word, workspace)
	}
	if name, isInside := g.ownPath(word); isInside && g.takeScript(name) {
		return "${" + g.host.Variables.Root[0] + "}/" + name
	}
	return portable(g.place, word, workspace)
}

func (g *gathering) isMissingScript(word string) bool {
	file := expandTilde(homeStart.ReplaceAllString(word, "~/"))
	if name, isInside := g.ownPath(word); isInside && !g.project {
		file = g.path(name)
	}
	return filepath.IsAbs(file) && privacy.IsScript(file) && !strings.ContainsAny(file, "$*") && !exists(file)
}

// ownPath reads a word as a path in the source host's folder.
func (g *gathering) ownPath(word string) (string, bool) {
	for _, start := range []string{"${" + g.host.Home.Variable + "}/", "~/" + g.host.Layout.Project + "/"} {
		if name, ok := strings.CutPrefix(homeStart.ReplaceAllString(word, "~/"), start); ok {
			return under(g.dir, g.path(name))
		}
	}
	if !filepath.IsAbs(word) && g.host.Hooks.Forms[0].RelativePaths && strings.Contains(word, "/") && exists(g.path(word)) {
		return under(g.dir, g.path(word))
	}
	return under(g.dir, expandTilde(homeStart.ReplaceAllString(word, "~/")))
}

// takeScript adds a program and what it needs of its folder. One that has installed packages beside it cannot move.
func (g *gathering) takeScript(name string) bool {
	script, ok := diskFile(name, g.path(name))
	top, _, isBelow := strings.Cut(name, "/")
	if !ok || !privacy.IsScript(name) && (!script.Executable || path.Ext(name) != "") || strings.HasPrefix(g.host.Home.Plugins.Cache, top+"/") {
		return false
	}
	for _, packages := range []string{"node_modules", ".venv", "venv"} {
		if isBelow && (exists(g.path(path.Join(top, packages))) || exists(g.path(path.Join(path.Dir(name), packages)))) {
			return false
		}
	}
	var around fileset.Set
	if tree, err := source.Dir(g.path(top)); isBelow && err == nil {
		around = moved(top, tree.Files)
	}
	g.add(privacy.NeededBy(withFile(around, script), name)...)
	return true
}

// quoteAroundVariables writes a word as shell code in which only its variables expand.
func quoteAroundVariables(word string) string {
	var code strings.Builder
	from := 0
	for _, at := range append(variable.FindAllStringIndex(word, -1), []int{len(word), len(word)}) {
		if at[0] > from {
			code.WriteString(shell.Quote(word[from:at[0]]))
		}
		if from = at[1]; at[0] < at[1] {
			code.WriteString(`"` + word[at[0]:at[1]] + `"`)
		}
	}
	return code.String()
}
