package hooks

import (
	"path"
	"slices"
	"strings"

	"dshgen/generator/internal/dialect"
	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/shell"
	"dshgen/generator/internal/sourcehost"
)

// hookOwner is the document in whose header a hook is.
type hookOwner struct {
	Name string `json:"name"`
	// An agent's hooks hold while it runs. Those of a skill or a command hold from when it loads.
	IsAgent bool `json:"isAgent,omitempty"`
	// Dir is its folder in the payload, which hooks get in Variable.
	Dir      string `json:"dir"`
	Variable string `json:"variable"`
	// Once reports that the hook runs only once in a session.
	Once bool `json:"once,omitempty"`
}

// ownerOf gives the document of a hook in a header, and the event that the hook then has.
func ownerOf(in *feature.Input, hook dialect.Hook) (owner *hookOwner, event string, err error) {
	i := slices.IndexFunc(in.Inventory.Documents, func(d dialect.Document) bool { return hook.Owner != "" && d.Path == hook.Owner })
	if i < 0 {
		return nil, hook.Event, nil
	}
	document := in.Inventory.Documents[i]
	owner = &hookOwner{Name: document.Name, IsAgent: document.Kind == dialect.Agent, Dir: document.Dir, Variable: sourcehost.SkillVariable}
	switch {
	case owner.IsAgent && !in.Spec.Agents.Delegate:
		return owner, hook.Event, errNotDelegated
	case owner.IsAgent && hook.Event == "Stop":
		return owner, "SubagentStop", nil
	}
	return owner, hook.Event, nil
}

// anchor makes a command find the scripts in its document's folder, by the variable or by a relative path.
func (o *hookOwner) anchor(in *feature.Input, hook *hookData) {
	if o == nil || hook.Args != nil {
		return
	}
	hook.Command = shell.ReplaceWords(shell.QuoteVariables(hook.Command, []string{o.Variable}), func(word shell.Word) string {
		name := path.Clean(word.Text)
		_, ships := in.Payload.Find(path.Join(o.Dir, name))
		if !ships || path.IsAbs(name) || !strings.Contains(word.Text, "/") || !word.IsProgram && !feature.ScriptEnding.MatchString(name) {
			return word.Source
		}
		return `"${` + o.Variable + `}"/` + shell.Quote(name)
	})
}

// fromRoot respells a path in the document's folder as one in the plugin's, so that its file can be looked up.
func (o *hookOwner) fromRoot(in *feature.Input, word string) string {
	if o == nil {
		return word
	}
	root := "${" + in.Inventory.Host().Variables.Root[0] + "}"
	return strings.ReplaceAll(word, "${"+o.Variable+"}", path.Join(root, o.Dir))
}
